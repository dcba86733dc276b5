"""What a retrain or a comparison found. It is stored, so fields may only be added."""

from collections.abc import Sequence
from typing import Self

from pydantic import BaseModel, Field

from app.evaluation.comparing import Difference, SideBySide

MOST_LISTED = 200


class LearntLesson(BaseModel):
    id: str
    name: str
    pairs: int = Field(description="How many taught it.")


class SetAsideLesson(BaseModel):
    name: str
    pairs: int
    reason: str
    correct_sentences: list[str] = Field(description="Some that it would put at risk.")


class HeldBackPair(BaseModel):
    source: str
    target: str
    corpus_id: str


class Report(BaseModel):
    """Each list has its first 200 entries, and the summary counts them all."""

    summary: list[str] = Field(description="For people to read; the wording may change.")
    lessons: list[LearntLesson] = []
    set_aside: list[SetAsideLesson] = []
    swapped: list[HeldBackPair] = Field(
        default=[], description="Pairs whose correction is worse Japanese than their source."
    )
    better: list[Difference] = []
    worse: list[Difference] = []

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
            better=list(better.values())[:MOST_LISTED],
            worse=list(worse.values())[:MOST_LISTED],
        )


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
