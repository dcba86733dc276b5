"""The part that a noun and its particle play for their predicate."""

from functools import cache

from app.grammar.kinds.particles.governing import is_adjacent
from app.japanese.conjugation import is_potential
from app.japanese.lexicon import CLASSES, FRAMES, VERB_PAIRS, CaseFrame, in_kana, is_a
from app.japanese.syntax import ANIMATE, NOUN_KINDS, Noun, Predicate
from app.text.script import is_hiragana

_INTRANSITIVE = frozenset(pair[0] for pair in VERB_PAIRS)
_TRANSITIVE = frozenset(pair[1] for pair in VERB_PAIRS)
_ARGUMENTS = frozenset([*ANIMATE, "place", "event", "tool", "vehicle", "thing", "activity"])
_VOICES = frozenset(["れる", "られる", "せる", "させる"])
_LEXICAL = ("governed", "partner", "staying", "route", "placing")
_ADVERBIAL = (
    "ため",
    "為",
    "よう",
    "一緒",
    "いっしょ",
    "本当",
    "実際",
    "絶対",
    "代わり",
    "うち",
    "的",
)
# In the passive, these may still give に to the receiver.
_HANDING = ("渡す", "送る", "返す", "貸す", "紹介", "配る", "払う")


def role_of(old: str, new: str, noun: Noun, predicate: Predicate) -> str | None:
    endings, word = predicate.endings, predicate.word
    if new == "に" and noun.kind in ANIMATE:
        if endings & {"せる", "させる"}:
            return None if endings & {"られる"} else "causee"
        if endings & {"貰う", "頂く"}:
            return "favour"
        if endings & {"れる", "られる"}:
            # 見せられる may be a potential, and keep the に of 見せる.
            is_sure = "れる" in endings and predicate.key not in _HANDING
            return "agent" if is_sure or (new, predicate.key) not in FRAMES else None
    if endings & _VOICES:
        is_agent = new == "に" and old == "が" and not endings & {"せる", "させる"}
        return "agent" if is_agent and noun.kind != "place" else None
    if {"て", "有る"} <= endings and new == "が" and word.pos == "動詞":
        return "te_aru"
    return _by_frame(old, new, noun, predicate) or _by_verb_class(old, new, noun, predicate)


def _by_frame(old: str, new: str, noun: Noun, predicate: Predicate) -> str | None:
    frames = FRAMES.get((new, predicate.key), [])
    # In kana, かえる may be 帰る or 変える: a noun of known kind must vouch for the frame.
    if not frames and noun.kind not in ("thing", "activity", "unsure"):
        frames = _frames_by_kana().get((new, predicate.name), [])
    for role, kinds in frames:
        fits = noun.kind in (kinds or _ARGUMENTS) or ("adjacent" in kinds and not predicate.between)
        fits |= role in _LEXICAL and _is_surely_governed(noun, predicate)
        if fits and not _is_doubtful(role, noun, predicate) and _may_be_object(old, new, noun):
            return role
    return None


def _is_surely_governed(noun: Noun, predicate: Predicate) -> bool:
    """A word of any kind straight before the predicate is its own, but for ために and such."""
    is_adverbial = noun.kind == "time" or noun.text.endswith(_ADVERBIAL)
    return is_adjacent(predicate) and not is_adverbial


def _may_be_object(old: str, new: str, noun: Noun) -> bool:
    """The が of 妹が好きな店 may mark the one who likes."""
    return new != "が" or old == "を" or noun.kind not in ANIMATE


def _is_doubtful(role: str, noun: Noun, predicate: Predicate) -> bool:
    match role:
        case "event_place":
            return all(NOUN_KINDS.get(word.lemma) != "event" for word in predicate.between)
        case "destination":
            return noun.kind == "thing" and is_hiragana(noun.text[-1])
        case "existence":
            # In 日本語に自信がある, に marks no place.
            if any(is_a(word, "attitude") for word in predicate.between):
                return True
            is_topic = [word.surface for word in predicate.between[:1]] in (["は"], ["も"])
            return noun.kind != "place" and not (is_topic or is_adjacent(predicate))
        case "impression":
            return bool(predicate.between) and not is_adjacent(predicate)
        case "entering":
            return any(word.surface == "が" for word in predicate.between)
        case "leaving":
            return noun.text in CLASSES["path"]
        case "material":
            return "居る" not in predicate.endings
        case "becoming":
            return predicate.name == "なれる"  # may be 慣れる
        case "liking" | "ability" | "perception":
            return any(word.pos == "助詞" for word in predicate.between)
    return False


@cache
def _frames_by_kana() -> dict[tuple[str, str], list[CaseFrame]]:
    return {(particle, in_kana(verb)): frames for (particle, verb), frames in FRAMES.items()}


def _by_verb_class(old: str, new: str, noun: Noun, predicate: Predicate) -> str | None:
    word = predicate.word
    if noun.kind not in _ARGUMENTS and (predicate.between or noun.kind == "quantity"):
        return None
    if _is_ki_ni(predicate):
        return None
    if new == "が" and old in ("を", "") and "たい" not in predicate.endings:
        if word.base in _INTRANSITIVE or is_a(word, "intransitive"):
            return "subject" if old or not predicate.between else None
        if word.pos != "動詞":
            # In 女が大きい声で叫ぶ, the adjective belongs to the next noun.
            return "described" if old and not predicate.describes_noun else None
        return "potential" if is_potential(word) and noun.kind not in ANIMATE else None
    if word.pos != "動詞":
        return None
    if new == "を" and noun.kind != "time" and not is_potential(word):
        return (
            "object" if word.base in _TRANSITIVE or predicate.key in CLASSES["transitive"] else None
        )
    is_action = predicate.key not in CLASSES["no_action"] and predicate.name != "する"
    is_place = new == "で" and old in ("に", "へ") and noun.kind == "place"
    return "place_of_action" if is_place and is_action and not predicate.describes_noun else None


def broad_role(old: str, new: str, noun: Noun, predicate: Predicate) -> str | None:
    """What the particle means to any predicate, where the lexicon does not know this one."""
    word, adjacent = predicate.word, is_adjacent(predicate)
    if _is_ki_ni(predicate) or (predicate.describes_noun and not adjacent):
        return None
    is_active = not predicate.endings & _VOICES
    if new == "が":
        takes_object = is_potential(word) or predicate.endings & {"たい", "られる"}
        is_sure = not takes_object and predicate.name not in ("する", "できる", "出来る")
        return "is_subject" if is_sure and predicate.key not in CLASSES["ga_object"] else None
    if word.pos != "動詞" or noun.kind == "time":
        return None
    if new == "を":
        is_intransitive = word.base in _INTRANSITIVE or is_a(word, "intransitive", "path_verb")
        return "object" if is_active and not is_intransitive and noun.kind != "quantity" else None
    if new != "に" or noun.kind not in _ARGUMENTS:
        return None
    if predicate.name == "する":
        return "making" if not predicate.between and noun.kind not in ANIMATE else None
    if predicate.key in ("有る", "居る", "出来る", "見える") or not (is_active or adjacent):
        return None
    if old == "で":
        return "endpoint" if predicate.key in CLASSES["with_endpoint"] else None
    return "target" if old == "を" else None


def _is_ki_ni(predicate: Predicate) -> bool:
    """気に入る and 気になる take other particles than their verbs do."""
    return [word.surface for word in predicate.between[-2:]] == ["気", "に"]
