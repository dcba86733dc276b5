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
from app.pacing import paced
from app.text.script import JAPANESE, STOPS, has_kanji, is_katakana

_POLITE = re.compile("です|でし[たょ]|ま[すせ]|まし[たょて]|ください|下さい|なさい")
_SURELY_POLITE = re.compile(f"(?:です|でした|ます|ません|ました){meaning.CLOSE}")
_ANY_POLITENESS = re.compile("[でて][すし]|ま|[くぐ]だ|くた|下さ")
_PROSE = re.compile(f"[{JAPANESE}、{STOPS}]+")


def faithful(
    sentence: Analysis, candidates: Iterable[Candidate], may_change: Collection[Trait] = ()
) -> list[Candidate]:
    """Leave to change a trait comes from the request, or from the candidate's kind or source."""
    return [
        c for c in paced(candidates) if _keeps(Fix(sentence, c), c.may_change.union(may_change))
    ]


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


def _lengthens_a_clipped_word(fix: Fix) -> bool:
    """Two katakana are near many longer words. If the dictionary has them, they may be meant."""
    if len(fix.new) <= len(fix.old) or not is_katakana(fix.new):
        return False
    before, word, after = (fix.before.word(fix.index + step) for step in (-1, 0, 1))
    is_whole = not (is_katakana(before.surface[-1:]) or is_katakana(after.surface[:1]))
    is_listed = word.known and word.pos2 == "普通名詞" and word.lemma == word.surface
    return is_whole and is_listed and len(word.surface) == 2 and is_katakana(word.surface)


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
    "evidence": meaning.shifts_evidence,
    "politeness": _shifts_politeness,
    "script": lambda fix: _respells(fix) or _lengthens_a_clipped_word(fix),
}
