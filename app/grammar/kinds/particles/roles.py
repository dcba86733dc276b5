"""The part that a noun and its particle play for their predicate."""

from functools import cache

from app.japanese.conjugation import is_potential
from app.japanese.lexicon import CLASSES, FRAMES, VERB_PAIRS, CaseFrame, in_kana, is_a
from app.japanese.syntax import ANIMATE, NOUN_KINDS, Noun, Predicate
from app.text.script import is_hiragana

_INTRANSITIVE = frozenset(pair[0] for pair in VERB_PAIRS)
_TRANSITIVE = frozenset(pair[1] for pair in VERB_PAIRS)
_ARGUMENTS = frozenset([*ANIMATE, "place", "event", "tool", "vehicle", "thing", "activity"])


def role_of(old: str, new: str, noun: Noun, predicate: Predicate) -> str | None:
    endings, word = predicate.endings, predicate.word
    if (old, new) == ("は", "が"):
        if predicate.in_conditional:
            return "condition_subject"
        return "clause_subject" if predicate.describes_noun and noun.kind in ANIMATE else None
    if new == "に" and noun.kind in ANIMATE:
        if endings & {"せる", "させる"}:
            return None if endings & {"られる"} else "causee"
        if endings & {"貰う", "頂く"}:
            return "favour"
        if endings & {"れる", "られる"}:
            return None if (new, predicate.key) in FRAMES else "agent"
    if endings & {"れる", "られる", "せる", "させる"}:
        return None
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
        if fits and not _is_doubtful(role, noun, predicate) and (new != "が" or old == "を"):
            return role
    return None


def _is_doubtful(role: str, noun: Noun, predicate: Predicate) -> bool:
    match role:
        case "event_place":
            return all(NOUN_KINDS.get(word.lemma) != "event" for word in predicate.between)
        case "destination":
            return noun.kind == "thing" and is_hiragana(noun.text[-1])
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
    if new == "が" and old in ("を", "") and "たい" not in predicate.endings:
        if word.base in _INTRANSITIVE or is_a(word, "intransitive"):
            return "subject" if old or not predicate.between else None
        if word.pos != "動詞":
            return "described" if old else None
        return "potential" if is_potential(word) and noun.kind not in ANIMATE else None
    if word.pos != "動詞":
        return None
    if new == "を" and noun.kind != "time" and not is_potential(word):
        return (
            "object" if word.base in _TRANSITIVE or predicate.key in CLASSES["transitive"] else None
        )
    if new == "で" and old in ("に", "へ") and predicate.key not in CLASSES["no_action"]:
        if noun.kind == "place" and not predicate.describes_noun and predicate.name != "する":
            return "place_of_action"
        if noun.kind in ("thing", "activity", "event", "vehicle"):
            return "circumstance"
    return None
