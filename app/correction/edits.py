"""The few types that carry a correction."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.text.changes import Change

Locale = Literal["en", "ja"]


class Proposal(NamedTuple):
    """A change with the probability that it is right."""

    change: Change
    confidence: float


@dataclass(frozen=True, slots=True)
class Edit:
    """A change to the caller's own text, as the learner is told of it."""

    start: int
    end: int
    utf16_start: int
    utf16_end: int
    original: str
    replacement: str
    type: str
    confidence: float
    alternatives: tuple[str, ...]
    explanation: str

    @property
    def change(self) -> Change:
        return Change(self.start, self.end, self.replacement)


@dataclass(frozen=True, slots=True)
class Correction:
    text: str
    corrected: str
    model: str
    edits: tuple[Edit, ...]
