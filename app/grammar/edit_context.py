"""An edit among the words of the corrected sentence, whose analysis can be trusted."""

from bisect import bisect_left

from app.grammar.reason import Reason
from app.japanese.analysis import Analysis
from app.japanese.conjugation import current_form
from app.japanese.lexicon import dictionary_word
from app.japanese.morphology import Word, analyse
from app.japanese.word_classes import is_scrap
from app.text.changes import Change, difference
from app.text.script import is_hiragana

_MOST_SCRAPS = 2


class EditContext(Analysis):
    """`old` became `new`, which is `corrected[start:end]`.

    Word `index` holds `start`, and word `after` is the first that lies wholly past the edit.
    """

    def __init__(self, sentence: str, change: Change) -> None:
        self.sentence = sentence
        self.corrected = change.apply(sentence)
        super().__init__(self.corrected)
        start, end, new = difference(sentence, self.corrected)
        # Of two like characters either may be the one added or dropped: prefer a word's edge.
        if start not in self.boundaries and start - 1 in self.boundaries:
            moved = sentence[start:end] + new
            if sentence[start - 1] == moved:
                start, end = start - 1, end - 1
        self.start, self.end = start, start + len(new)
        self.old, self.new = sentence[start:end], self.corrected[self.start : self.end]
        self.index = self.index_at(self.start)
        self.after = bisect_left(self.boundaries, self.end)
        self.at_word_start = self.offset(self.index) == self.start
        self.whole_words = self.at_word_start and self.offset(self.after) == self.end
        self.previous, self.following = self.word(self.index - 1), self.word(self.after)
        self.rest = self.corrected[self.end :]
        self.in_hiragana = not self.old + self.new or is_hiragana(self.old + self.new)

    def right(self, first: int, stop: int) -> str:
        return self.span(first, stop)

    def wrong(self, first: int, stop: int) -> str:
        """What the learner wrote for these words, which must cover the edit."""
        before = self.corrected[self.offset(first) : self.start]
        return before + self.old + self.corrected[self.end : self.offset(stop)]

    def was(self, first: int, stop: int, text: str) -> bool:
        """Whether the whole error is `text` in the place of these words."""
        before, after = self.corrected[: self.offset(first)], self.corrected[self.offset(stop) :]
        return self.sentence == before + text + after

    def as_written(self, first: int, stop: int) -> list[Word]:
        return Analysis(self.wrong(first, stop) + "。").words[:-1] or analyse("。")

    def swap_position(self, wrong: str, right: str) -> int | None:
        """Where `right` stands, if the whole error is `wrong` in its place."""
        if len(wrong) - len(right) == len(self.old) - len(self.new):
            for start in range(max(0, self.end - len(right) - 1), self.start + 1):
                if self.corrected.startswith(right, start) and self.sentence == (
                    self.corrected[:start] + wrong + self.corrected[start + len(right) :]
                ):
                    return start
        return None

    def phrase(self) -> tuple[int, int]:
        """The words that the edit touches, with the stem before and the endings after them."""
        ends_a_word = self.at_word_start and not self.new
        first = self.head(max(self.index - ends_a_word, 0))
        for _ in range(_MOST_SCRAPS):
            word = self.word(first)
            if first and (word.pos in ("接尾辞", "助詞") or is_scrap(self.word(first - 1), word)):
                first -= 1
        return first, self.past_endings(self.after)

    def reason(self, key: str, **values: str | dict[str, str]) -> Reason:
        """Every text may name `old` and `new`, and the phrase as `wrong` and `right`."""
        first, stop = self.phrase()
        phrases = {"wrong": self.wrong(first, stop), "right": self.right(first, stop)}
        if isinstance(verb := values.get("verb"), str) and verb.endswith("ずる"):
            values["verb"] = current_form(verb, dictionary_word(verb).conjugation)
        return Reason(key, **{"old": self.old, "new": self.new, **phrases, **values})
