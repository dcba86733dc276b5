"""The few types that carry a correction."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rapidfuzz.distance import Postfix, Prefix

Locale = Literal["en", "ja"]


class Change(NamedTuple):
    """Replaces `sentence[start:end]` of a folded sentence."""

    start: int
    end: int
    replacement: str

    def apply(self, sentence: str) -> str:
        return sentence[: self.start] + self.replacement + sentence[self.end :]

    def touches(self, other: "Change") -> bool:
        return self.start <= other.end and other.start <= self.end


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


@dataclass(frozen=True, slots=True)
class Correction:
    text: str
    corrected: str
    model: str
    edits: tuple[Edit, ...]


def apply_all(text: str, changes: Iterable[Change | Edit]) -> str:
    """Applies sorted, disjoint changes."""
    pieces = []
    position = 0
    for change in changes:
        pieces += [text[position : change.start], change.replacement]
        position = change.end
    return "".join(pieces) + text[position:]


def difference(before: str, after: str) -> Change:
    """The one change from `before` to `after`, without their common start and end."""
    start, tail = common_ends(before, after)
    return Change(start, len(before) - tail, after[start : len(after) - tail])


def common_ends(first: Sequence[str], second: Sequence[str]) -> tuple[int, int]:
    """The lengths of the common start, and of the common end of what is left."""
    head = Prefix.similarity(first, second)
    return head, min(Postfix.similarity(first, second), len(first) - head, len(second) - head)
