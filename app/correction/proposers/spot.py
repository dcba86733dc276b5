"""A run of suspicious characters in its sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from app.japanese.morphology import Word
from app.japanese.vocabulary import Vocabulary
from app.text.changes import Change, difference


@dataclass(frozen=True)
class Spot:
    sentence: str
    words: Sequence[Word]
    vocabulary: Vocabulary
    start: int
    end: int

    @cached_property
    def touched(self) -> list[tuple[int, int]]:
        """The index and offset of each word that has a suspicious character."""
        touched = []
        offset = 0
        for index, word in enumerate(self.words):
            if offset >= self.end:
                break
            if offset + len(word.surface) > self.start:
                touched.append((index, offset))
            offset += len(word.surface)
        return touched

    @cached_property
    def word_starts(self) -> frozenset[int]:
        return frozenset(accumulate((len(word.surface) for word in self.words), initial=0))

    def word(self, index: int) -> Word | None:
        return self.words[index] if 0 <= index < len(self.words) else None

    def trimmed(self, change: Change) -> Change:
        inner = difference(self.sentence[change.start : change.end], change.replacement)
        return Change(change.start + inner.start, change.start + inner.end, inner.replacement)

    def misfit(self, change: Change) -> int:
        """How many characters the change and the suspicion disagree about."""
        start, end, _ = self.trimmed(change)
        return abs(start - self.start) + abs(max(end, start + 1) - self.end)

    def is_near(self, change: Change) -> bool:
        return change.start <= self.end + 1 and self.start - 1 <= change.end
