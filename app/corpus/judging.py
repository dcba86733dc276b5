"""Asks the starter model whether a file holds what it seems to.

It is always the starter: a model that had learnt from a misread file would approve of the next.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from functools import cache
from statistics import fmean
from typing import TYPE_CHECKING

from app.corpus.mining.resemblance import resemblance
from app.corpus.records import Basis
from app.resources import STARTER_MODEL
from app.text.changes import difference
from app.text.folding import fold_text
from app.text.sentences import LONGEST_SENTENCE, with_stop

if TYPE_CHECKING:
    from app.neural.tagger import Tagger
    from app.smt.fluency import Fluency

# A pair's lead is how much less likely an error is after its edit than before, plus a share of
# its gain in fluency. Teachers' pairs lead by 0.9 on average.
_FLUENCY_WEIGHT, _MOST_GAIN = 0.15, 3
_PER_CHARACTER = 0.5  # a longer sentence is less likely, though no worse
_CLEARLY, _PROBABLY, _SOMEWHAT = 0.65, 0.5, 0.2
_SEVERAL, _A_PART = 3, 0.15
_ALIKE = 0.4
_SURE_OF_AN_ERROR = 0.9


class Direction(Enum):
    FORWARD = auto()
    ODD = auto()
    """It is read as the file says, with a warning."""
    IN_DOUBT = auto()
    BACKWARD = auto()


def direction(pairs: Sequence[tuple[str, str]], basis: Basis) -> Direction:
    """The less the file says about its sides, the more the model must."""
    folded = {(_folded(source), _folded(target)) for source, target in pairs}
    if not (usable := [pair for pair in folded if _can_be_judged(*pair)]):
        return Direction.IN_DOUBT if pairs and basis == "nothing" else Direction.FORWARD
    gains = {pair: _FLUENCY_WEIGHT * _gain(*pair) for pair in usable}
    if basis in ("user", "header") and fmean(gains.values()) > _SOMEWHAT:
        return Direction.FORWARD
    mendings = {(a, b): _suspicion(a, b) - _suspicion(b, a) for a, b in usable}
    leads = {pair: gains[pair] + mendings[pair] for pair in usable}
    lead = _mean_of_edits(leads)
    # A house term may be less fluent than what it replaces, so fluency alone refuses nothing.
    adds_errors = _mean_of_edits(mendings) < -_SOMEWHAT
    is_clear = adds_errors and lead < -_CLEARLY and len(usable) >= _SEVERAL
    if basis in ("order", "nothing") and is_clear and not _are_some_beyond(leads.values()):
        return Direction.BACKWARD
    if basis == "nothing" and lead <= _SOMEWHAT:
        return Direction.IN_DOUBT
    if (basis == "header" and is_clear) or (basis == "order" and adds_errors and lead < -_PROBABLY):
        return Direction.IN_DOUBT
    is_odd = lead < -_SOMEWHAT or _are_some_beyond([-each for each in leads.values()])
    return Direction.ODD if is_odd else Direction.FORWARD


def faulty_among(sentences: Sequence[str]) -> list[str]:
    """Those that surely have an error. In native text, about 2 in 100 are taken for such."""
    folded = {_folded(each)[:LONGEST_SENTENCE]: each for each in sentences}
    tagged = _tagger().tag(list(folded))
    return [each for key, each in folded.items() if tagged[key].faulty.max() > _SURE_OF_AN_ERROR]


def _can_be_judged(source: str, target: str) -> bool:
    """Between a sentence and a free rewriting of it, there is no one place to compare."""
    is_short = max(len(source), len(target)) <= LONGEST_SENTENCE
    return is_short and source != target and resemblance(source, target) >= _ALIKE


def _mean_of_edits(scores: Mapping[tuple[str, str], float]) -> float:
    """A drill of one edit does not outvote the rest of a file."""
    by_edit = defaultdict(list)
    for (source, target), score in scores.items():
        start, end, replacement = difference(source, target)
        by_edit[source[start:end], replacement].append(score)
    return fmean(map(fmean, by_edit.values()))


def _are_some_beyond(leads: Collection[float]) -> bool:
    """Whether a part of the file clearly goes this way."""
    return sum(lead > _CLEARLY for lead in leads) >= max(2, _A_PART * len(leads))


def _folded(text: str) -> str:
    return with_stop(fold_text(text))


def _gain(source: str, target: str) -> float:
    gain = (
        _fluency().of(target) - _fluency().of(source) + _PER_CHARACTER * (len(target) - len(source))
    )
    return max(-_MOST_GAIN, min(gain, _MOST_GAIN))


def _suspicion(sentence: str, other: str) -> float:
    from app.correction.readings import suspicion

    return suspicion(_tagger().tag([sentence])[sentence].faulty, difference(sentence, other))


# Both are slow to import, and many commands that read a file never ask them.
@cache
def _tagger() -> "Tagger":
    from app.model.parts import path_of
    from app.neural.tagger import Tagger

    return Tagger.load(path_of("tagger", STARTER_MODEL))


@cache
def _fluency() -> "Fluency":
    from app.smt.fluency import Fluency
    from app.smt.language_model import LanguageModel

    return Fluency(LanguageModel(STARTER_MODEL / "lm0.bin"), "characters")
