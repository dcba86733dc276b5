"""The one analysed sentence: its words, where each stands, and which head a clause."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from app.japanese.conjugation import in_same_form
from app.japanese.lexicon import dictionary_word
from app.japanese.morphology import Word, analyse_with_cost
from app.japanese.word_classes import NO_WORD, hangs_on, is_ending, is_noun
from app.text.changes import Change
from app.text.script import has_kanji, to_hiragana

_UNANALYSABLE = re.compile(r"[\s\x00\ud800-\udfff]")


class Analysis:
    """Words are counted by `index`, or from `first` up to `stop`; characters by `position`."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.words, self.cost = analyse_with_cost(_UNANALYSABLE.sub("〓", text))

    @cached_property
    def boundaries(self) -> list[int]:
        """Where each word starts, and where the last one ends."""
        return [0, *accumulate(len(word.surface) for word in self.words)]

    def word(self, index: int) -> Word:
        return self.words[index] if 0 <= index < len(self.words) else NO_WORD

    def offset(self, index: int) -> int:
        return self.boundaries[max(0, min(index, len(self.words)))]

    def is_boundary(self, position: int) -> bool:
        """Whether no word goes on across it, as is so beyond the sentence's ends too."""
        return position in self.boundaries or not 0 <= position <= len(self.text)

    def index_at(self, position: int) -> int:
        return bisect_right(self.boundaries, position) - 1

    def span(self, first: int, stop: int) -> str:
        return self.text[self.offset(first) : self.offset(stop)]

    def text_from(self, index: int) -> str:
        return self.text[self.offset(index) :]

    def change(self, first: int, stop: int, text: str) -> Change:
        return Change(self.offset(first), self.offset(stop), text)

    def swap_word(self, index: int, base: str) -> Iterator[Change]:
        """Puts `base` in the word's place, in its form and its script, if it has that form."""
        word, other = self.word(index), dictionary_word(base)
        if not has_kanji(word.surface):
            base = to_hiragana(other.base_reading)
        if text := in_same_form(word, self.word(index + 1), base, other.conjugation):
            yield self.change(index, index + 2, text)

    @cached_property
    def predicates(self) -> list[int]:
        """Verbs, adjectives and copulas that head a clause."""
        return list(filter(self._is_predicate, range(len(self.words))))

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

    def marked(self, predicate: int) -> Iterator[tuple[int, str]]:
        """The nouns since the previous predicate, nearest first, each with its particles."""
        previous = max((i for i in self.predicates if i < predicate), default=-1)
        for index in range(predicate - 2, previous, -1):
            if is_noun(self.word(index)) and self.word(index + 1).pos == "助詞":
                second = self.word(index + 2).surface if self.word(index + 2).pos == "助詞" else ""
                yield index, self.word(index + 1).surface + second

    def action(self, predicate: int) -> Word:
        """The verb, or the noun that する makes a verb of."""
        if self.word(predicate).lemma != "為る":
            return self.word(predicate)
        return self.word(predicate - 1 - (self.word(predicate - 1).surface == "を"))

    def stands_alone(self, index: int) -> bool:
        """Whether the noun is no part of a compound."""
        return not is_noun(self.word(index - 1)) or self.word(index - 1).pos3 == "副詞可能"

    def _is_predicate(self, index: int) -> bool:
        word, before = self.word(index), self.word(index - 1)
        if word.pos == "動詞":
            return not hangs_on(before, word)
        if word.pos == "形容詞":
            return not hangs_on(before, word) and not (
                word.form.startswith("連体形") and is_noun(self.word(index + 1))
            )
        is_copula = word.lemma in ("だ", "です") and not before.conjugation
        return is_copula and (
            word.surface not in ("な", "に") or self.word(index + 1).pos == "助詞"
        )
