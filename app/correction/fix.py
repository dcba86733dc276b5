"""A sentence before and after a candidate, word by word."""

from functools import cached_property

from app.correction.candidates import Candidate
from app.japanese.analysis import Analysis
from app.japanese.morphology import Word
from app.text.changes import common_ends


class Fix:
    """The words that differ start at `index` in both."""

    def __init__(self, before: Analysis, candidate: Candidate) -> None:
        self.before, self.after, self.change = (
            before,
            candidate.result(before.text),
            candidate.change,
        )
        old, new = before.words, self.after.words
        self.index, tail = common_ends([w.surface for w in old], [w.surface for w in new])
        self._old_stop, self._new_stop = len(old) - tail, len(new) - tail
        self.old, self.new = (
            before.text[self.change.start : self.change.end],
            self.change.replacement,
        )

    @cached_property
    def written(self) -> list[Word]:
        """The words that were changed, with those beside them and their endings."""
        return _phrase(self.before, self.index, self._old_stop)

    @cached_property
    def fixed(self) -> list[Word]:
        return _phrase(self.after, self.index, self._new_stop)

    def predicate(self, *, following: bool = False) -> int | None:
        """In the result: the predicate that the change is part of, or the one that follows it."""
        if following:
            return next((at for at in self.after.predicates if at >= self.index), None)
        return max((at for at in self.after.predicates if at <= self.index), default=None)

    def marked(self, predicate: int | None, *particles: str) -> list[Word]:
        """The nouns of the result that these particles tie to a predicate."""
        found = () if predicate is None else self.after.marked(predicate)
        return [self.after.word(noun) for noun, marker in found if marker in particles]


def _phrase(parsed: Analysis, first: int, stop: int) -> list[Word]:
    return parsed.words[max(first - 1, 0) : parsed.past_endings(stop + 1)]
