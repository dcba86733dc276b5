"""A correction, as the caller is given it."""

from dataclasses import dataclass
from typing import Literal

from app.text.changes import Change

Verdict = Literal["same", "equivalent", "different"]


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
    point: str | None = None

    @property
    def change(self) -> Change:
        return Change(self.start, self.end, self.replacement)


@dataclass(frozen=True, slots=True)
class Hint:
    """A place in the caller's text that looks wrong, where no fix is sure."""

    start: int
    end: int
    utf16_start: int
    utf16_end: int
    original: str
    type: str
    confidence: float
    explanation: str
    point: str | None = None


@dataclass(frozen=True, slots=True)
class Answer:
    """How the text compares with an exercise's accepted answers."""

    verdict: Verdict
    closest: str
    edits: tuple[Edit, ...] = ()


@dataclass(frozen=True, slots=True)
class Correction:
    text: str
    corrected: str
    model: str
    edits: tuple[Edit, ...]
    hints: tuple[Hint, ...]
    answer: Answer | None = None
