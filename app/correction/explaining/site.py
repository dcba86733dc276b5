"""An edit among the words of the corrected sentence, whose analysis can be trusted."""

import re
from bisect import bisect_left, bisect_right
from itertools import accumulate

from app.correction.explaining.reason import Reason
from app.correction.explaining.word_classes import NO_WORD, hangs_on, is_ending, is_scrap
from app.japanese.morphology import Word, analyse
from app.text.changes import Change, difference

_MOST_SCRAPS = 2
_UNANALYSABLE = re.compile(r"[\s\x00\ud800-\udfff]")


def words_of(text: str) -> list[Word]:
    return analyse(_UNANALYSABLE.sub("〓", text))


class Site:
    """`old` became `new`, which is `corrected[start:end]`.

    Word `index` holds `start`, and word `after` is the first that lies wholly past the edit.
    """

    def __init__(self, sentence: str, change: Change) -> None:
        self.sentence = sentence
        self.corrected = change.apply(sentence)
        self.words = words_of(self.corrected)
        self._starts = [0, *accumulate(len(word.surface) for word in self.words)]
        start, end, new = difference(sentence, self.corrected)
        # Of two like characters either may be the one added or dropped: prefer a word's edge.
        if start not in self._starts and start - 1 in self._starts:
            moved = sentence[start:end] + new
            if sentence[start - 1] == moved:
                start, end = start - 1, end - 1
        self.start, self.end = start, start + len(new)
        self.old, self.new = sentence[start:end], self.corrected[self.start : self.end]
        self.index = bisect_right(self._starts, self.start) - 1
        self.after = bisect_left(self._starts, self.end)
        self.at_word_start = self.offset(self.index) == self.start
        self.whole_words = self.at_word_start and self.offset(self.after) == self.end
        self.previous, self.following = self.word(self.index - 1), self.word(self.after)
        self.rest = self.corrected[self.end :]

    def word(self, index: int) -> Word:
        return self.words[index] if 0 <= index < len(self.words) else NO_WORD

    def offset(self, index: int) -> int:
        return self._starts[max(0, min(index, len(self.words)))]

    def is_boundary(self, position: int) -> bool:
        return position in self._starts

    def right(self, first: int, stop: int) -> str:
        return self.corrected[self.offset(first) : self.offset(stop)]

    def wrong(self, first: int, stop: int) -> str:
        """What the learner wrote for these words, which must cover the edit."""
        before = self.corrected[self.offset(first) : self.start]
        return before + self.old + self.corrected[self.end : self.offset(stop)]

    def was(self, first: int, stop: int, text: str) -> bool:
        """Whether the whole error is `text` in the place of these words."""
        before, after = self.corrected[: self.offset(first)], self.corrected[self.offset(stop) :]
        return self.sentence == before + text + after

    def swap_position(self, wrong: str, right: str) -> int | None:
        """Where `right` stands, if the whole error is `wrong` in its place."""
        if len(wrong) - len(right) == len(self.old) - len(self.new):
            for start in range(max(0, self.end - len(right) - 1), self.start + 1):
                if self.corrected.startswith(right, start) and self.sentence == (
                    self.corrected[:start] + wrong + self.corrected[start + len(right) :]
                ):
                    return start
        return None

    def head(self, index: int) -> int:
        """The word that the endings at `index` hang on: 勉強 for the た of 勉強しました."""
        while index > 0 and hangs_on(self.word(index - 1), self.word(index)):
            index -= 1
        word, before = self.word(index), self.word(index - 1)
        if word.lemma in ("為る", "出来る") and before.pos3.startswith("サ変"):
            return index - 1
        return index

    def past_endings(self, stop: int) -> int:
        while is_ending(self.word(stop)):
            stop += 1
        return stop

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
        return Reason(key, **{"old": self.old, "new": self.new, **phrases, **values})
