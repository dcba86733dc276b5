"""How sure a lesson's readers must be before it edits.

A school's files can teach hundreds of lessons, and their false alarms add up. So each may raise
them only in proportion to its share of the teachers' corrections, which is also the good it does.
"""

import math

from app.model.lessons import Sight
from app.training.teaching.study import FEW_USES, Region, Study

_LEAST_SCORE: dict[Sight, float] = {"encoder": 0.05, "words": 0.25}
# Added for each tenfold by which correct uses outnumber the errors, and by which it is minor.
_FOR_BEING_OUTNUMBERED, _FOR_BEING_MINOR = 0.4, 0.15
_FAULTY_SENTENCES = 0.5
_MINOR_SHARE = 0.02
# False alarms: among the uses of its wording, and of all lessons together among all sentences.
_ALARMS_A_USE, _ALARMS_A_SENTENCE = 0.05, 0.0025
_CONFIDENCE, _MINOR_CONFIDENCE = 0.92, 0.78
_LEAST_RECALL = 0.3
_SECOND_OPINION = -0.15
_FEW_FOR_A_BROAD_LESSON = 10


def thresholds(study: Study, region: Region, share: float) -> dict[Sight, float]:
    """Of the readers that can tell the teacher's errors from correct uses."""
    found = {
        sight: threshold
        for sight in study.readers
        if (threshold := _threshold(study, sight, region, share)) is not None
    }
    if "encoder" in study.readers and (study.is_broad(region) or "encoder" not in found):
        found.pop("words", None)
    return found


def confidence(share: float) -> float:
    """The most that it can reach. A minor lesson gives way to a judge that is sure."""
    return _MINOR_CONFIDENCE if share < _MINOR_SHARE else _CONFIDENCE


def second_opinion(study: Study, region: Region, share: float) -> float | None:
    """The least score by the words alone, where the encoder's reader is not trusted by itself."""
    is_thin = study.is_broad(region) and len(region.taught) < _FEW_FOR_A_BROAD_LESSON
    return _SECOND_OPINION if share < _MINOR_SHARE or is_thin else None


def _threshold(study: Study, sight: Sight, region: Region, share: float) -> float | None:
    uses = len(region.correct)
    odds = (uses + 0.5) / region.sentences_searched / (_FAULTY_SENTENCES * share)
    least = _LEAST_SCORE[sight] + _FOR_BEING_OUTNUMBERED * math.log10(max(odds, 1))
    least += _FOR_BEING_MINOR * math.log10(max(_MINOR_SHARE / share, 1))
    if uses >= FEW_USES:
        alarms = _ALARMS_A_SENTENCE * share * region.sentences_searched
        allowed = min(math.ceil(_ALARMS_A_USE * uses), round(alarms))
        ranked = sorted(study.scores(sight, region.correct), reverse=True)
        least = max([least, *(score + 0.01 for score in ranked[allowed:][:1])])
    found = [score >= least for score in study.scores(sight, region.taught)]
    return round(least, 3) if sum(found) >= _LEAST_RECALL * len(found) > 0 else None
