"""Text that was taken from a source, with a map back to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from app.text.changes import Change


@dataclass(frozen=True, slots=True)
class Excerpt:
    """`text[i]` stands for `source[starts[i]:ends[i]]`."""

    text: str
    starts: Sequence[int]
    ends: Sequence[int]

    @classmethod
    def whole(cls, source: str) -> "Excerpt":
        return cls(source, range(len(source)), range(1, len(source) + 1))

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch that is not empty lies in the source."""
        return self.starts[start], self.ends[end - 1]

    def part(self, start: int, end: int) -> "Excerpt":
        return Excerpt(self.text[start:end], self.starts[start:end], self.ends[start:end])

    def through(self, outer: "Excerpt") -> "Excerpt":
        """This was taken from `outer.text`. The same text, mapped to the source of that."""
        starts = [outer.starts[at] for at in self.starts]
        return Excerpt(self.text, starts, [outer.ends[at - 1] for at in self.ends])

    def replacing(self, changes: Iterable[Change]) -> "Excerpt":
        """The changes are sorted and disjoint. Each new character stands for all it replaces."""
        pieces: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        position = 0
        for start, end, stand_in in changes:
            pieces += [self.text[position:start], stand_in]
            starts += [*self.starts[position:start], *[self.starts[start]] * len(stand_in)]
            ends += [*self.ends[position:start], *[self.ends[end - 1]] * len(stand_in)]
            position = end
        if not pieces:
            return self
        rest = self.part(position, len(self.text))
        return Excerpt("".join(pieces) + rest.text, [*starts, *rest.starts], [*ends, *rest.ends])
