"""Why a particle is wrong, missing or needless."""

from app.grammar.edit_context import EditContext
from app.grammar.kinds.particles.roles import role_of
from app.grammar.reason import Reason
from app.japanese.lexicon import CLASSES, SET_PHRASES, is_a
from app.japanese.syntax import Noun, Predicate, governor, noun_before
from app.japanese.word_classes import is_noun, starts_noun


def particle(edit: EditContext) -> Reason | None:
    first, stop = edit.index, edit.after
    old, new = edit.wrong(first, stop), edit.right(first, stop)
    if not {old, new} <= CLASSES["particle"] | {""} or old == new:
        return None
    if new and edit.word(first).pos not in ("助詞", "助動詞"):
        return None
    if edit.previous.pos == "動詞" and not edit.previous.form.startswith(("終止形", "連体形")):
        if new == "に" and edit.following.lemma in CLASSES["motion"]:
            right = edit.right(edit.head(first - 1), stop) + edit.following.base
            return edit.reason("particle.purpose", right=right) if old else None
        if not new or edit.word(first).lemma == "て":
            return None
    noun = _what_it_follows(edit)
    values = {"old": old, "new": new, "noun": noun.text}
    values |= {"wrong": noun.text + old, "right": noun.text + new}
    if not new:
        return edit.reason(f"particle.{_why_needless(edit, old, noun)}", **values)
    for phrase, meaning in SET_PHRASES.items():
        if _is_within(edit, phrase):
            return edit.reason("particle.set_phrase", phrase=phrase, meaning=meaning)
    predicate = governor(edit, stop)
    if predicate and any(word.surface == new and word.pos == "助詞" for word in predicate.between):
        predicate = None
    name = (
        _by_neighbours(edit, old, new, noun)
        or (predicate and role_of(old, new, noun, predicate))
        or _by_noun(edit, old, new, noun, predicate)
        or ("better" if old else "missing_after")
    )
    return edit.reason(f"particle.{name}", verb=predicate.name if predicate else "", **values)


def _what_it_follows(edit: EditContext) -> Noun:
    previous = edit.previous
    if is_noun(previous):
        return noun_before(edit, edit.index)
    if previous.pos in ("補助記号", ""):
        return Noun("〜", "unsure")
    if previous.pos == "助詞" and previous.lemma != "て":
        return Noun(noun_before(edit, edit.index - 1).text + previous.surface, "unsure")
    return Noun(edit.right(edit.head(edit.index - 1), edit.index), "unsure")


def _is_within(edit: EditContext, phrase: str) -> bool:
    """The last word of the phrase may inflect."""
    if edit.new not in phrase:
        return False
    for first in (edit.index - 1, edit.index):
        for last in range(edit.index, edit.index + 5):
            text, word = edit.right(first, last), edit.word(last)
            if not phrase.startswith(text):
                break
            if phrase in (text + word.surface, text + word.base):
                return True
    return False


def _why_needless(edit: EditContext, old: str, noun: Noun) -> str:
    previous, following = edit.previous, edit.following
    neighbours = {previous.surface, following.surface}
    if old in ("に", "で") and is_a(previous, "bare_time") and following.pos != "助詞":
        return "bare_time"
    if old in neighbours and "助詞" in (previous.pos, following.pos):
        return "repeated"
    if old in ("が", "を") and neighbours & {"は", "も"}:
        return "replaced_by_topic"
    if noun.kind == "quantity" and old in ("を", "の", "が") and following.pos == "動詞":
        return "bare_quantity"
    if noun.kind == "quantity" and old == "に" and following.lemma == "掛かる":
        return "bare_quantity"
    if following.lemma == "です" and old in ("が", "を", "に"):
        return "before_desu"
    if previous.pos == "副詞" and old in ("に", "の", "で"):
        return "bare_adverb"
    return "needless" if previous.pos in ("補助記号", "") else "needless_after"


def _by_neighbours(edit: EditContext, old: str, new: str, noun: Noun) -> str | None:
    previous, following, later = edit.previous, edit.following, edit.words[edit.after :]
    asks = is_a(previous, "question_word")
    match new:
        case "が" if old == "は" and (asks or edit.word(edit.index - 2).base == "どの"):
            return "question_subject"
        case "も" if asks and any(word.lemma in ("ず", "ない", "無い") for word in later[:5]):
            return "none_at_all"
        case "と" if previous.surface == "」" and any(word.lemma == "言う" for word in later):
            return "quotation"
        case "と" if following.lemma in ("思う", "言う") and not is_noun(previous):
            return "quotation"
        case "と" if following.lemma in ("申す", "言う") and old and previous.pos3 == "人名":
            return "naming"
        case "と" if following.lemma in ("一緒", "同じ"):
            return "together" if following.lemma == "一緒" else "same"
        case "か" if not old and following.lemma in ("分かる", "知る", "教える", "聞く"):
            return "embedded_question"
        case "より" if old and any(word.pos in ("形容詞", "形状詞") for word in later):
            return "comparison"
        case "で" if noun.kind != "time" and edit.rest.startswith(("一番", "いちばん")):
            return "range"
        case "の" if is_noun(previous) and starts_noun(following):
            return "linking"
    return None


def _by_noun(
    edit: EditContext, old: str, new: str, noun: Noun, predicate: Predicate | None
) -> str | None:
    """What the noun alone makes certain, whichever predicate governs it."""
    if new == "に" and noun.kind == "time" and edit.following.lemma not in ("成る", "為る"):
        return (
            "time" if old == "で" or (not old and is_a(edit.previous, "clock_or_month")) else None
        )
    if new != "で" or old not in ("に", "を", "へ", "と", ""):
        return None
    if noun.kind == "place" and old == "に":
        return "place" if predicate and predicate.word.pos == "動詞" else None
    return {"tool": "means", "cause": "cause"}.get(noun.kind)
