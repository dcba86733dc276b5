"""Drops candidates that would alter what the learner meant or chose, however natural."""

import re
from collections.abc import Callable, Collection, Iterable

from app.correction.candidates import Candidate
from app.grammar.kind import Trait
from app.japanese.factors import sounds
from app.japanese.lexicon import is_a, mentions, usual_readings
from app.japanese.morphology import analyse
from app.text.changes import Change
from app.text.script import JAPANESE, STOPS, has_kanji

_CLOSE = r"(?:[んの](?:です|だ)|です|でしょう?|[かねよがの]|から|けど)*[。！？]*$"
_PAST = re.compile(rf"(?:た|[んい]だ){_CLOSE}")
_SURELY_PAST = re.compile(rf"(?:した|った){_CLOSE}")
_POLITE = re.compile("です|でし[たょ]|ま[すせ]|まし[たょて]|ください|下さい|なさい")
_SURELY_POLITE = re.compile(f"(?:です|でした|ます|ません|ました){_CLOSE}")
_ANY_POLITENESS = re.compile("[でて][すし]|ま|[くぐ]だ|くた|下さ")
_NEGATIVE = re.compile("ない|なか|なく|なけ|ません|ず|無[いかく]")
_SURELY_NEGATIVE = re.compile("ません|[くゃはでも]な(?:い|かった)")
_NONE_AT_ALL = re.compile("[何誰こにれ度]で?も")
_ADDS_ONGOING = re.compile("[てで]いる?$")
_PROSE = re.compile(f"[{JAPANESE}、{STOPS}]+")


def faithful(
    sentence: str, candidates: Iterable[Candidate], may_change: Collection[Trait] = ()
) -> list[Candidate]:
    """Leave to change a trait comes from the request, or from the candidate's kind or source."""
    return [c for c in candidates if _keeps(sentence, c.change, c.may_change.union(may_change))]


def _keeps(sentence: str, change: Change, may_change: Collection[Trait]) -> bool:
    result = change.apply(sentence)
    both = sentence[change.start : change.end] + change.replacement
    shifts: dict[Trait, Callable[[], bool]] = {
        "commas": lambda: not both.strip("、"),
        "stops": lambda: any(stop in both for stop in STOPS),
        "tense": lambda: _shifts_tense(sentence, result, sentence[: change.start]),
        "aspect": lambda: _shifts_aspect(sentence, result, change),
        "politeness": lambda: _shifts_politeness(sentence, result),
        "polarity": lambda: _shifts_polarity(sentence, result),
        "script": lambda: _respells(sentence, result, change),
    }
    return bool(_PROSE.fullmatch(both)) and not any(
        shifted() for trait, shifted in shifts.items() if trait not in may_change
    )


def _shifts_tense(sentence: str, result: str, before: str) -> bool:
    """Only a word of time can show that the tense itself was the error."""
    if _SURELY_PAST.search(sentence) and not _PAST.search(result):
        return not mentions(before, "future_cue")
    if _SURELY_PAST.search(result) and result.count("た") > sentence.count("た"):
        return sentence.rstrip("か。！？").endswith(("す", "ん", "る", "い")) and not (
            mentions(sentence, "past_cue")
        )
    return False


def _shifts_aspect(sentence: str, result: str, change: Change) -> bool:
    """待ちます is as right as 待っています, unless the verb or a word of time says otherwise."""
    start, end, replacement = change
    if not _ADDS_ONGOING.search(replacement) or re.search("[てで]", sentence[start:end]):
        return False
    last_words = analyse(result[: start + len(replacement)])[-4:]
    return not (mentions(sentence, "duration_cue") or any(is_a(w, "stative") for w in last_words))


def _shifts_politeness(sentence: str, result: str) -> bool:
    if _SURELY_POLITE.search(sentence):
        return not _POLITE.search(result)
    return bool(_SURELY_POLITE.search(result)) and not _ANY_POLITENESS.search(sentence)


def _shifts_polarity(sentence: str, result: str) -> bool:
    if _SURELY_NEGATIVE.search(sentence):
        return not _NEGATIVE.search(result)
    is_called_for = mentions(sentence, "negative_cue") or _NONE_AT_ALL.search(sentence)
    return bool(_SURELY_NEGATIVE.search(result)) and not is_called_for


def _respells(sentence: str, result: str, change: Change) -> bool:
    """Kana for kanji or the reverse. One kanji for another of the same sound is a real fix."""
    old, new = sentence[change.start : change.end], change.replacement
    if not old or not new or has_kanji(old) == has_kanji(new):
        return False
    return _heard(sentence) == _heard(result)


def _heard(sentence: str) -> str:
    heard = "".join(sounds(analyse(sentence)))
    for rare, usual in usual_readings().items():
        heard = heard.replace(rare, usual)
    return heard
