"""A run of suspicious characters in its sentence: what a proposer is asked about."""

from collections.abc import Iterator, Mapping, Sequence

from app.japanese.analysis import Analysis
from app.japanese.vocabulary import Vocabulary
from app.text.changes import Change


class SuspectSpan:
    def __init__(self, parsed: Analysis, vocabulary: Vocabulary, start: int, end: int) -> None:
        self.parsed, self.sentence, self.vocabulary = parsed, parsed.text, vocabulary
        self.start, self.end = start, end
        self.touched = range(parsed.index_at(start), parsed.index_at(end - 1) + 1)
        """The words that have a suspicious character."""

    def swaps(self, others: Mapping[str, Sequence[str]]) -> Iterator[Change]:
        """Each suspicious verb replaced by those that are listed for it."""
        for index in self.touched:
            if (word := self.parsed.word(index)).pos == "動詞":
                for base in others.get(word.base) or others.get(word.lemma, ()):
                    yield from self.parsed.swap_word(index, base)

    def misfit(self, change: Change) -> int:
        """How many characters the change and the suspicion disagree about."""
        start, end, _ = change.trimmed(self.sentence)
        return abs(start - self.start) + abs(max(end, start + 1) - self.end)

    def is_near(self, change: Change) -> bool:
        return change.start <= self.end + 1 and self.start - 1 <= change.end
