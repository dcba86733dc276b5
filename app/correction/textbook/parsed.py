"""A sentence as the rules see it."""

import tomllib
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

from app.correction.explaining.word_classes import NO_WORD, hangs_on, is_noun
from app.correction.proposers.tables import dictionary_word
from app.japanese.conjugation import in_same_form
from app.japanese.morphology import Word, analyse
from app.text.changes import Change
from app.text.script import has_kanji, to_hiragana

KNOWLEDGE = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
_CLASSES = {name: frozenset(words.split()) for name, words in KNOWLEDGE["classes"].items()}


def is_a(word: Word, *classes: str) -> bool:
    return any(word.lemma in _CLASSES[name] or word.base in _CLASSES[name] for name in classes)


class Parsed:
    def __init__(self, text: str) -> None:
        self.words = analyse(text)
        self._text = text
        self._starts = [0, *accumulate(len(word.surface) for word in self.words)]
        self.predicates = [i for i in range(len(self.words)) if self._is_predicate(i)]
        """Verbs, adjectives and copulas that head a clause."""

    def __getitem__(self, index: int) -> Word:
        return self.words[index] if 0 <= index < len(self.words) else NO_WORD

    def rest(self, index: int) -> str:
        return self._text[self._starts[min(index, len(self.words))] :]

    def marked(self, predicate: int) -> Iterator[tuple[int, str]]:
        """The nouns since the previous predicate, nearest first, each with its particles."""
        previous = max((i for i in self.predicates if i < predicate), default=-1)
        for index in range(predicate - 2, previous, -1):
            if is_noun(self[index]) and self[index + 1].pos == "助詞":
                second = self[index + 2].surface if self[index + 2].pos == "助詞" else ""
                yield index, self[index + 1].surface + second

    def action(self, predicate: int) -> Word:
        """The verb, or the noun that する makes a verb of."""
        if self[predicate].lemma != "為る":
            return self[predicate]
        return self[predicate - 1 - (self[predicate - 1].surface == "を")]

    def stands_alone(self, index: int) -> bool:
        """Whether the noun is no part of a compound."""
        return not is_noun(self[index - 1]) or self[index - 1].pos3 == "副詞可能"

    def change(self, first: int, stop: int, text: str) -> Change:
        return Change(self._starts[first], self._starts[min(stop, len(self.words))], text)

    def swap_verb(self, index: int, base: str) -> Iterator[Change]:
        other = dictionary_word(base)
        if not has_kanji(self[index].surface):
            base = to_hiragana(other.base_reading)
        if text := in_same_form(self[index], self[index + 1], base, other.conjugation):
            yield self.change(index, index + 2, text)

    def _is_predicate(self, index: int) -> bool:
        word, before = self[index], self[index - 1]
        if word.pos == "動詞":
            return not hangs_on(before, word)
        if word.pos == "形容詞":
            return not hangs_on(before, word) and not (
                word.form.startswith("連体形") and is_noun(self[index + 1])
            )
        is_copula = word.lemma in ("だ", "です") and not before.conjugation
        return is_copula and (word.surface not in ("な", "に") or self[index + 1].pos == "助詞")
