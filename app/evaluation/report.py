"""The result of an evaluation, as `--json` prints it."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel

Figure = Annotated[float, AfterValidator(lambda value: round(value, 4))]


class Estimate(BaseModel):
    """A score with its 95% bootstrap interval."""

    value: Figure
    low: Figure
    high: Figure


class Difference(Estimate):
    p: Figure


class TypeScores(BaseModel):
    right: int
    proposed: int
    wanted: int
    precision: Figure | None
    recall: Figure | None
    f05: Figure | None


class SystemScores(BaseModel):
    """A score is null where there is nothing to divide by."""

    name: str
    scores: dict[str, Estimate | None]
    types: dict[str, TypeScores]


class Comparison(BaseModel):
    """`system` less `against`."""

    system: str
    against: str
    differences: dict[str, Difference | None]


class Report(BaseModel):
    format_version: int = 1
    signature: str
    sentences: int
    correct_sentences: int
    baseline: SystemScores
    systems: list[SystemScores]
    comparisons: list[Comparison]
