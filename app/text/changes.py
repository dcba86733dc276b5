"""A change to a sentence."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix


class Change(NamedTuple):
    """Replaces `sentence[start:end]` of a folded sentence."""

    start: int
    end: int
    replacement: str

    @property
    def growth(self) -> int:
        return len(self.replacement) - (self.end - self.start)

    def apply(self, sentence: str) -> str:
        return sentence[: self.start] + self.replacement + sentence[self.end :]

    def trimmed(self, sentence: str) -> "Change":
        """Without what it leaves as it was at either end."""
        start, end, replacement = difference(sentence[self.start : self.end], self.replacement)
        return Change(self.start + start, self.start + end, replacement)

    def touches(self, other: "Change") -> bool:
        return self.start <= other.end and other.start <= self.end

    def collides(self, other: "Change") -> bool:
        """Two replacements may be neighbours; an insertion beside a change would be half of it."""
        if self.start == self.end or other.start == other.end:
            return self.touches(other)
        return self.start < other.end and other.start < self.end


class Edited(NamedTuple):
    """A sentence, and sorted, disjoint changes to it."""

    text: str
    changes: Sequence[Change] = ()

    def inverted(self) -> "Edited":
        """The changed sentence, and the changes that lead back."""
        back, shift = [], 0
        for start, end, replacement in self.changes:
            back.append(
                Change(start + shift, start + shift + len(replacement), self.text[start:end])
            )
            shift += len(replacement) - (end - start)
        return Edited(apply_all(self.text, self.changes), back)

    def leaving(self, change: Change) -> tuple[str, Change]:
        """The sentence with all its changes made but this one, and this one's place in that."""
        others = [other for other in self.changes if other != change]
        shift = sum(other.growth for other in others if other < change)
        start, end, replacement = change
        return apply_all(self.text, others), Change(start + shift, end + shift, replacement)

    def minimal(self) -> Iterator[Change]:
        """One spelling for each change, the same that candidates have."""
        for change in self.changes:
            minimal = difference(self.text, change.apply(self.text))
            if minimal.start < len(self.text):
                yield minimal


def apply_all(text: str, changes: Iterable[Change]) -> str:
    """Applies sorted, disjoint changes."""
    pieces = []
    position = 0
    for change in changes:
        pieces += [text[position : change.start], change.replacement]
        position = change.end
    return "".join(pieces) + text[position:]


def joined(text: str, changes: Sequence[Change]) -> Change:
    """Sorted, disjoint changes as one, which keeps what lies between them."""
    start, end = changes[0].start, changes[-1].end
    shifted = (Change(first - start, last - start, new) for first, last, new in changes)
    return Change(start, end, apply_all(text[start:end], shifted))


def difference(before: str, after: str) -> Change:
    """The one change from `before` to `after`, without their common start and end."""
    start, tail = common_ends(before, after)
    return Change(start, len(before) - tail, after[start : len(after) - tail])


def common_ends(first: Sequence[Hashable], second: Sequence[Hashable]) -> tuple[int, int]:
    """The lengths of the common start, and of the common end of what is left."""
    head = Prefix.similarity(first, second)
    return head, min(Postfix.similarity(first, second), len(first) - head, len(second) - head)
