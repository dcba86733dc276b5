"""Learns when one confusion is an error: the pairs say which, and correct text says when.

Errors are the teacher's sentences, and correct ones that have the right wording with the edit
reversed. Against them stand the correct sentences that have the wrong wording.
"""

import statistics
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from itertools import islice
from typing import NamedTuple

import numpy as np

from app.correction.context import Context, Sighting
from app.japanese.analysis import Analysis
from app.japanese.confusions import ConfusionIndex
from app.japanese.cues import is_telling, name_of, word_of
from app.model.lessons import Reader, Sight
from app.neural.graph import Floats
from app.smt.fluency import Fluency
from app.training.teaching.correct_text import Shelf, Use, shipped
from app.training.teaching.readers import fit_reader
from app.training.teaching.states import States
from app.training.teaching.topics import Case, Topic

FEW_USES = 5

# A wording in more of all correct sentences than this is divided into lessons by its cues.
_COMMON = 0.02
_RARE_CUE = 0.03
_MOST_CASES, _CASES_A_CUE, _USES_A_CUE = 60, 8, 40
_MOST_CUES = 16
_USES_FOR_EACH_READ = 5
_REVERSED_WEIGHT = 0.3
_HARMFUL_GAIN = -1.0
_QUOTED = 3


class Role(Enum):
    TAUGHT = 1
    REVERSED = 2
    CORRECT = 3


class Sample(NamedTuple):
    role: Role
    use: Use
    sighting: Sighting
    case: Case | None = None


class Region(NamedTuple):
    """The sites of one lesson: those with its cue, or else all that have no other lesson's."""

    cue: str
    taught: list[Sample]
    correct: list[Sample]
    sentences_searched: int

    @property
    def cue_word(self) -> str:
        words = (word for each in self.taught for word in each.use.parsed.words)
        return next((word.base for word in words if name_of(word) == word_of(self.cue)), "")


class Study:
    def __init__(self, topic: Topic, own: Shelf, fluency: Fluency, quota: int, needed: int) -> None:
        """`quota` is about how many sentences the encoder may read for it."""
        self.confusion, self._own, self._fluency = topic.confusion, own, fluency
        self._quota = quota
        self.readers: dict[Sight, Reader] = {}
        self._scores: dict[Sight, dict[Use, float]] = {}

        taught = [
            self._sample(Role.TAUGHT, use, case)
            for case in topic.cases[: _MOST_CASES * _CASES_A_CUE]
            if (use := case.use(topic.confusion))
        ]
        self._sentences = {each.use.parsed.text for each in taught}
        correct, searched, self._frequency = self._correct(quota * _USES_FOR_EACH_READ)
        self.regions = list(self._regions(taught, correct, searched, needed))
        self._reversed = self._reversals(quota // 3)
        self._otherwise = list(islice(self._corrected_otherwise(topic.others), quota // 6))

    def is_broad(self, region: Region) -> bool:
        """As any を → に is."""
        return self._frequency > _COMMON and not region.cue

    @property
    def has_correct_uses(self) -> bool:
        return any(region.correct for region in self.regions) or self._frequency > 0

    def fit(self, states: States | None) -> int:
        """Returns how many sites the encoder has read. The words' reader picks the correct ones."""
        taught = [
            each
            for region in self.regions
            for each in region.taught[: _CASES_A_CUE if region.cue else _MOST_CASES]
        ]
        errors = [*taught, *self._reversed]
        correct = list({each.use: each for each in self._all_correct}.values())
        self._fit("words", [*errors, *correct, *self._otherwise], None)
        if not states:
            return 0
        chosen = [*self._all_correct[: self._quota // 4], *self._otherwise]
        chosen += self._likest_errors(correct, self._quota // 2)
        for region in self.regions:
            chosen += self._likest_errors(region.correct, _CASES_A_CUE * 2)
        samples = [*errors, *{each.use: each for each in chosen}.values()]
        self._fit("encoder", samples, states.of_sites([each.use for each in samples]))
        return len(samples)

    def is_contradicted(self, region: Region) -> bool:
        """Whether correct text has only the wording that the pairs call wrong."""
        return (
            len(region.correct) >= FEW_USES
            and statistics.median(each.sighting.gain for each in region.taught) < _HARMFUL_GAIN
            and not shipped().uses(self.confusion.reversed(), 1, region.cue)[0]
        )

    def scores(self, sight: Sight, samples: Iterable[Sample]) -> list[float]:
        """Of those that the reader has seen, each as if it had not."""
        scores = self._scores[sight]
        return [scores[each.use] for each in samples if each.use in scores]

    def at_risk(self, region: Region) -> list[str]:
        """The correct sentences that look most like its errors."""
        return [each.use.parsed.text for each in self._likest_errors(region.correct, _QUOTED)]

    def _likest_errors(self, correct: Sequence[Sample], count: int) -> list[Sample]:
        return sorted(correct, key=lambda each: -self._scores["words"][each.use])[:count]

    def _fit(self, sight: Sight, samples: Sequence[Sample], states: Floats | None) -> None:
        labels = np.array([-1.0 if each.role is Role.CORRECT else 1.0 for each in samples])
        weights = np.array([_REVERSED_WEIGHT if s.role is Role.REVERSED else 1 for s in samples])
        sightings = [each.sighting for each in samples]
        self.readers[sight], scores = fit_reader(sightings, states, labels, weights)
        self._scores[sight] = dict(
            zip((each.use for each in samples), scores.tolist(), strict=True)
        )

    def _regions(
        self, taught: list[Sample], correct: list[Sample], searched: int, needed: int
    ) -> Iterator[Region]:
        self._all_correct = list(correct)
        usual = Counter(cue for each in correct for cue in each.sighting.cues)
        is_common = self._frequency > _COMMON
        for _ in range(_MOST_CUES if is_common else 0):
            shared = Counter(cue for each in taught for cue in sorted(each.sighting.cues))
            cues = [
                cue
                for cue, count in shared.items()
                if count >= needed
                and is_telling(cue)
                and usual[cue] / len(self._all_correct) < max(_RARE_CUE, count / len(taught) / 4)
            ]
            if not cues:
                break
            cue = max(cues, key=lambda cue: (shared[cue], cue.startswith("predicate")))
            uses, cue_searched, _ = self._correct(_USES_A_CUE, cue)
            self._all_correct += uses
            yield Region(cue, [s for s in taught if cue in s.sighting.cues], uses, cue_searched)
            taught, correct = (
                [each for each in samples if cue not in each.sighting.cues]
                for samples in (taught, correct)
            )
        if len(taught) >= needed * (2 if is_common else 1):
            yield Region("", taught, correct, searched)

    def _correct(self, most: int, cue: str = "") -> tuple[list[Sample], int, float]:
        """With the sentences searched, and the uses for each of the project's own sentences."""
        own, own_searched = self._own.uses(self.confusion, most // 2, cue)
        uses, searched = shipped().uses(self.confusion, most - len(own), cue)
        samples = [self._sample(Role.CORRECT, use) for use in _mixed(own, uses)]
        return samples, max(own_searched + searched, 1), len(uses) / max(searched, 1)

    def _reversals(self, most: int) -> list[Sample]:
        wanted = [("", most), *((r.cue, _CASES_A_CUE // 2) for r in self.regions if r.cue)]
        index, samples = ConfusionIndex([self.confusion]), []
        for cue, count in wanted:
            for parsed, site in shipped().uses(self.confusion.reversed(), count, cue)[0]:
                faulty = Analysis(site.change.apply(parsed.text))
                if faulty.text not in self._sentences:
                    self._sentences.add(faulty.text)
                    back = (
                        s for s in index.find(faulty) if s.change.apply(faulty.text) == parsed.text
                    )
                    samples += [self._sample(Role.REVERSED, Use(faulty, s)) for s in back]
        return samples

    def _corrected_otherwise(self, cases: Iterable[Case]) -> Iterator[Sample]:
        """An error that needs another fix must not get this one."""
        index = ConfusionIndex([self.confusion])
        for case in cases:
            if case.slip.sentence not in self._sentences and (
                use := case.use(case.slip.confusions[0])
            ):
                sites = (s for s in index.find(use.parsed) if s.first == use.site.first)
                yield from (self._sample(Role.CORRECT, Use(use.parsed, s)) for s in sites)

    def _sample(self, role: Role, use: Use, case: Case | None = None) -> Sample:
        return Sample(role, use, Context(use.parsed, self._fluency).sighting(use.site), case)


def _mixed(first: Sequence[Use], second: Sequence[Use]) -> list[Use]:
    """Each keeps its order, and any stretch has both in proportion."""
    ranked = [(at / len(uses), use) for uses in (first, second) for at, use in enumerate(uses)]
    return [use for _, use in sorted(ranked, key=lambda each: each[0])]
