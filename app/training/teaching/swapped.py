"""Finds the pairs whose correction is clearly worse Japanese than their source."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rapidfuzz.distance.Levenshtein import distance

from app.corpus.records import Pair
from app.correction.corrector import Corrector
from app.model.manifest import Effort
from app.text.changes import difference
from app.text.folding import fold_text
from app.training.progress import Progress, track

# The language model picks the suspects, by log10 of their probability, and the corrector decides.
_SUSPECT_GAIN = -0.5
_MOST_THOROUGH_CHECKS, _MOST_CHECKS, _BATCH = 800, 5000, 50
_MIN_CONFIDENCE = 0.7
_LEAST_ALIKE = 2
# A corpus is swapped whole if it has this many kinds of edit, and these shares speak against it.
_VARIED = 30
_SHARE_SUSPECT, _SHARE_CONFIRMED = 0.75, 0.2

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


def find_swapped(pairs: Iterable[Pair], judge: Corrector, progress: Progress) -> Swapped:
    sizes: Counter[str] = Counter()
    suspects, fluency = [], judge.model.fluency
    for pair in track(pairs, "looking for swapped pairs", progress):
        source, target = fold_text(pair.source), fold_text(pair.target)
        sizes[pair.provenance] += 1
        if (gain := fluency.of(target) - fluency.of(source)) < _SUSPECT_GAIN:
            start, end, new = difference(source, target)
            edit = source[start:end], new, source[end : end + 1]
            suspects.append(_Suspect(gain, pair[:2], pair.provenance, edit))

    verdicts = dict(_verdicts(_worth_checking(suspects), judge, progress))
    by_edit, by_corpus = defaultdict(list), defaultdict(list)
    for suspect in suspects:
        by_edit[suspect.edit].append(suspect)
        by_corpus[suspect.provenance].append(suspect)

    def checked(some: Iterable[_Suspect]) -> list[bool]:
        return [verdicts[sides] for sides in {each.sides for each in some} if sides in verdicts]

    swapped = Swapped({sides for sides, is_swapped in verdicts.items() if is_swapped})
    for alike in by_edit.values():
        if 2 * sum(found := checked(alike)) >= len(found) and sum(found) >= _LEAST_ALIKE:
            swapped.pairs.update(each.sides for each in alike)
    for provenance, own in by_corpus.items():
        is_varied, found = len({each.edit for each in own}) >= _VARIED, checked(own)
        is_suspect = is_varied and len(own) >= _SHARE_SUSPECT * sizes[provenance]
        if is_suspect and sum(found) > _SHARE_CONFIRMED * len(found):
            swapped.corpora.add(provenance)
    return swapped


def _worth_checking(suspects: Iterable[_Suspect]) -> list[_Sides]:
    """From each provenance in turn, the least fluent first."""
    taken: Counter[str] = Counter()
    ranked = []
    for suspect in sorted(suspects):
        taken[suspect.provenance] += 1
        ranked.append((taken[suspect.provenance], suspect.sides))
    return list(dict.fromkeys(sides for _, sides in sorted(ranked)))[:_MOST_CHECKS]


def _verdicts(
    pairs: Sequence[_Sides], judge: Corrector, progress: Progress
) -> Iterator[tuple[_Sides, bool]]:
    """A pair is swapped if the judge undoes the teacher's edit, or the greater part of it."""
    for first in track(range(0, len(pairs), _BATCH), "checking doubtful pairs", progress, every=1):
        effort: Effort = "thorough" if first < _MOST_THOROUGH_CHECKS else "fast"
        batch = pairs[first : first + _BATCH]
        targets = [target for _, target in batch]
        results = judge.correct_many(targets, effort=effort, min_confidence=_MIN_CONFIDENCE)
        for (source, target), result in zip(batch, results, strict=True):
            goal = fold_text(source)
            before, after = (distance(fold_text(t), goal) for t in (target, result.corrected))
            yield (source, target), 2 * after <= before
