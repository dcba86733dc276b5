"""What a retrain or a comparison found. It is stored, so fields may only be added."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Literal, Self

from pydantic import BaseModel, Field

from app.evaluation.comparing import Difference, SideBySide
from app.jobs.marks import Mark, marks_between

MOST_LISTED = 200


class LearntLesson(BaseModel):
    id: str
    name: str
    pairs: int = Field(description="How many taught it.")


class SetAsideLesson(BaseModel):
    name: str
    pairs: int
    reason: str
    cause: Literal["harmful", "indistinct"] | None = Field(
        default=None, description="`reason`, for programs. Earlier releases stored none."
    )
    correct_sentences: list[str] = Field(description="Some that it would put at risk.")


class HeldBackPair(BaseModel):
    source: str
    target: str
    corpus_id: str
    changes: list[Mark] = marks_between("source", "target")


class MarkedDifference(Difference):
    expected_changes: list[Mark] = marks_between("sentence", "expected")
    before_changes: list[Mark] = marks_between("sentence", "before")
    after_changes: list[Mark] = marks_between("sentence", "after")


class Totals(BaseModel):
    tried: int = Field(default=0, description="Sentences that both models corrected.")
    better: int = 0
    worse: int = 0
    lessons: int | None = Field(default=None, description="Empty where none were looked for.")
    set_aside: int = 0
    terms: int = Field(default=0, description="Lessons that wait to be switched on.")
    swapped: int = 0
    remembered: int = Field(default=0, description="Sentences whose answer the model keeps.")
    disputed: int = Field(default=0, description="Sentences on which the teachers disagree.")


class Report(BaseModel):
    """Each list has its first 200 entries, and `totals` counts them all."""

    summary: list[str] = Field(description="For people to read; the wording may change.")
    totals: Totals | None = Field(default=None, description="Earlier releases stored none.")
    lessons: list[LearntLesson] = []
    terms: list[LearntLesson] = Field(
        default=[], description="House terms, which are off until an admin switches them on."
    )
    set_aside: list[SetAsideLesson] = []
    swapped: list[HeldBackPair] = Field(
        default=[], description="Pairs whose correction is worse Japanese than their source."
    )
    better: list[MarkedDifference] = []
    worse: list[MarkedDifference] = []

    @classmethod
    def of_differences(cls, runs: Sequence[SideBySide], tried: int, baseline: str) -> Self:
        better = {each.sentence: each for run in runs for each in run.better}
        worse = {each.sentence: each for run in runs for each in run.worse}
        summary = (
            f"Of {counted(tried, 'sentence')} tried, {len(better):,} got better and "
            f"{len(worse):,} got worse than with {baseline}."
        )
        return cls(
            summary=[summary],
            totals=Totals(tried=tried, better=len(better), worse=len(worse)),
            better=_listed(better.values()),
            worse=_listed(worse.values()),
        )


def _listed(differences: Iterable[Difference]) -> list[MarkedDifference]:
    return [MarkedDifference(**dict(each)) for each in islice(differences, MOST_LISTED)]


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
