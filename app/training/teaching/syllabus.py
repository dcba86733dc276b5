"""The lessons that an operator's pairs have taught, and those that were set aside."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Literal, NamedTuple

from app.corpus.records import Pair
from app.model.lessons import Lesson, LessonExample, LessonFile, Reader, Sight, key_of

Cause = Literal["harmful", "indistinct"]

_EXAMPLES = 5


class SetAside(NamedTuple):
    lesson: Lesson
    cause: Cause
    at_risk: Sequence[str]
    """Correct sentences."""


@dataclass
class Syllabus:
    file: LessonFile = field(default_factory=LessonFile)
    set_aside: list[SetAside] = field(default_factory=list)
    misleading: set[tuple[str, str]] = field(default_factory=set)
    """Pairs that correct text contradicts. No other part of the model may learn them either."""

    def add(self, lesson: Lesson, readers: Mapping[Sight, Reader]) -> None:
        self.file.lessons.append(lesson)
        if lesson.sights:
            own = self.file.readers.setdefault(key_of(lesson.confusion), {})
            own.update({sight: readers[sight] for sight in lesson.sights})


def with_evidence(lesson: Lesson, taught: Sequence[Pair]) -> Lesson:
    sentences = dict(Counter(pair.provenance for pair in taught))
    return lesson.model_copy(update={"sentences": sentences, "examples": tuple(_examples(taught))})


def _examples(taught: Sequence[Pair]) -> Iterator[LessonExample]:
    """Those with a comment first, and from each provenance in turn."""
    by_provenance: dict[str, list[Pair]] = {}
    for pair in sorted(dict.fromkeys(taught), key=lambda pair: not pair.comment):
        by_provenance.setdefault(pair.provenance, []).append(pair)
    in_turn = [pair for pairs in zip_longest(*by_provenance.values()) for pair in pairs if pair]
    for pair in in_turn[:_EXAMPLES]:
        yield LessonExample.model_validate(pair, from_attributes=True)
