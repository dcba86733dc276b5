"""Finds the pairs whose correction is clearly worse Japanese than their source."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from app.corpus.records import Pair
from app.correction.readings import Readings, suspicion
from app.model.loading import LoadedModel
from app.text.changes import difference
from app.text.folding import fold_text
from app.text.sentences import LONGEST_SENTENCE, with_stop
from app.training.progress import Progress, track

# The language model picks the suspects, by log10 of their probability, and the networks decide.
_SUSPECT_GAIN = -0.5
_MOST_CHECKS, _BATCH = 1500, 50
# How much likelier they must find an error after the edit than before it: in one pair, and on
# average in several with the same edit or in a corpus.
_CLEARLY_WORSE, _WORSE_ON_AVERAGE = 0.5, 0.3
_SEVERAL = 4
# A corpus is judged as a whole if it has this many kinds of edit, and this share of suspects.
_VARIED, _MOSTLY = 30, 0.7

_Sides = tuple[str, str]


@dataclass
class Swapped:
    pairs: set[_Sides] = field(default_factory=set)
    corpora: set[str] = field(default_factory=set)
    """The provenances whose columns are the wrong way round."""

    def __bool__(self) -> bool:
        return bool(self.pairs or self.corpora)

    def __contains__(self, pair: Pair) -> bool:
        return pair.provenance in self.corpora or pair[:2] in self.pairs


class _Suspect(NamedTuple):
    gain: float
    sides: _Sides
    provenance: str
    edit: tuple[str, str, str]
    """What goes, what comes, and the character after it."""


def find_swapped(pairs: Iterable[Pair], judge: LoadedModel, progress: Progress) -> Swapped:
    sizes: Counter[str] = Counter()
    suspects, fluency = [], judge.fluency
    for pair in track(pairs, "looking for swapped pairs", progress):
        source, target = fold_text(pair.source), fold_text(pair.target)
        sizes[pair.provenance] += 1
        if (gain := fluency.of(target) - fluency.of(source)) < _SUSPECT_GAIN:
            start, end, new = difference(source, target)
            edit = source[start:end], new, source[end : end + 1]
            suspects.append(_Suspect(gain, pair[:2], pair.provenance, edit))

    harms = dict(_harms(_worth_checking(suspects), judge, progress))
    by_edit, by_corpus = defaultdict(list), defaultdict(list)
    for suspect in suspects:
        by_edit[suspect.edit].append(suspect)
        by_corpus[suspect.provenance].append(suspect)

    def are_worse(some: Iterable[_Suspect]) -> bool:
        found = [harms[sides] for sides in {each.sides for each in some} if sides in harms]
        return len(found) >= _SEVERAL and fmean(found) > _WORSE_ON_AVERAGE

    swapped = Swapped({sides for sides, harm in harms.items() if harm > _CLEARLY_WORSE})
    for alike in filter(are_worse, by_edit.values()):
        swapped.pairs.update(each.sides for each in alike)
    for provenance, own in by_corpus.items():
        is_varied = len({each.edit for each in own}) >= _VARIED
        if is_varied and len(own) >= _MOSTLY * sizes[provenance] and are_worse(own):
            swapped.corpora.add(provenance)
    return swapped


def _worth_checking(suspects: Iterable[_Suspect]) -> list[_Sides]:
    """From each provenance in turn, the least fluent first."""
    taken: Counter[str] = Counter()
    ranked = []
    for suspect in sorted(suspects):
        if max(map(len, suspect.sides)) <= LONGEST_SENTENCE:
            taken[suspect.provenance] += 1
            ranked.append((taken[suspect.provenance], suspect.sides))
    return list(dict.fromkeys(sides for _, sides in sorted(ranked)))[:_MOST_CHECKS]


def _harms(
    pairs: Sequence[_Sides], judge: LoadedModel, progress: Progress
) -> Iterator[tuple[_Sides, float]]:
    for first in track(range(0, len(pairs), _BATCH), "checking doubtful pairs", progress, every=1):
        batch = pairs[first : first + _BATCH]
        folded = {text: with_stop(fold_text(text)) for sides in batch for text in sides}
        readings = Readings(judge)
        readings.encode(list(folded.values()))
        readings.tag(list(folded.values()))
        for sides in batch:
            source, target = (folded[text] for text in sides)
            yield sides, _doubt(readings, target, source) - _doubt(readings, source, target)


def _doubt(readings: Readings, sentence: str, other: str) -> float:
    """Of the place where the two differ."""
    return suspicion(readings.faulty(sentence), difference(sentence, other))
