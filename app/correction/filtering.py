"""Drops candidates that would alter what the learner meant or chose, however natural."""

import re
from collections.abc import Callable, Collection, Iterable

from app.correction import meaning
from app.correction.candidates import Candidate
from app.correction.fix import Fix
from app.grammar.kind import Trait
from app.japanese.analysis import Analysis
from app.japanese.factors import sounds
from app.japanese.lexicon import usual_readings
from app.text.script import JAPANESE, STOPS, has_kanji

_POLITE = re.compile("です|でし[たょ]|ま[すせ]|まし[たょて]|ください|下さい|なさい")
_SURELY_POLITE = re.compile(f"(?:です|でした|ます|ません|ました){meaning.CLOSE}")
_ANY_POLITENESS = re.compile("[でて][すし]|ま|[くぐ]だ|くた|下さ")
_PROSE = re.compile(f"[{JAPANESE}、{STOPS}]+")


def faithful(
    sentence: Analysis, candidates: Iterable[Candidate], may_change: Collection[Trait] = ()
) -> list[Candidate]:
    """Leave to change a trait comes from the request, or from the candidate's kind or source."""
    return [c for c in candidates if _keeps(Fix(sentence, c), c.may_change.union(may_change))]


def _keeps(fix: Fix, may_change: Collection[Trait]) -> bool:
    return bool(_PROSE.fullmatch(fix.old + fix.new)) and not any(
        shifts(fix) for trait, shifts in SHIFTS.items() if trait not in may_change
    )


def _shifts_politeness(fix: Fix) -> bool:
    sentence, result = fix.before.text, fix.after.text
    if _SURELY_POLITE.search(sentence):
        return not _POLITE.search(result)
    return bool(_SURELY_POLITE.search(result)) and not _ANY_POLITENESS.search(sentence)


def _respells(fix: Fix) -> bool:
    """Kana for kanji or the reverse. One kanji for another of the same sound is a real fix."""
    if not fix.old or not fix.new or has_kanji(fix.old) == has_kanji(fix.new):
        return False
    return _heard(fix.before) == _heard(fix.after)


def _heard(parsed: Analysis) -> str:
    heard = "".join(sounds(parsed.words))
    for rare, usual in usual_readings().items():
        heard = heard.replace(rare, usual)
    return heard


SHIFTS: dict[Trait, Callable[[Fix], bool]] = {
    "commas": lambda fix: not (fix.old + fix.new).strip("、"),
    "stops": lambda fix: any(stop in fix.old + fix.new for stop in STOPS),
    "tense": meaning.shifts_tense,
    "aspect": meaning.shifts_aspect,
    "polarity": meaning.shifts_polarity,
    "voice": meaning.shifts_voice,
    "roles": meaning.shifts_roles,
    "politeness": _shifts_politeness,
    "script": _respells,
}
