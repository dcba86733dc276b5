"""Recognises one listed word in the place of another, in whichever form and script."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from app.grammar.edit_context import EditContext
from app.japanese.conjugation import in_same_form
from app.japanese.lexicon import dictionary_word, in_kana
from app.text.script import has_kanji


class Swap(NamedTuple):
    """Word `at` of the corrected sentence is `right`; the learner spelt `wrong` as `written`."""

    at: int
    right: str
    wrong: str
    written: str


class Confusables:
    def __init__(self, pairs: Iterable[tuple[str, str]]) -> None:
        """Each pair is a right word and a wrong one, in their dictionary forms."""
        self._pairs = list(pairs)

    def swaps(self, edit: EditContext) -> Iterator[Swap]:
        for index in (edit.index, edit.index - 1):
            word = edit.word(index)
            for spelling in (word.base, word.lemma):
                for right, wrong in self._by_spelling.get(spelling, ()):
                    if written := _written(edit, index, right, wrong):
                        yield Swap(index, right, wrong, written)

    @cached_property
    def _by_spelling(self) -> dict[str, list[tuple[str, str]]]:
        found = defaultdict(list)
        for right, wrong in self._pairs:
            for spelling in {right, in_kana(right)}:
                found[spelling].append((right, wrong))
        return found


def is_helping_verb(edit: EditContext, index: int) -> bool:
    """After て, verbs such as ある, いる and くれる mean something else."""
    before = edit.word(index - 1)
    return (before.lemma, before.pos2, edit.word(index).pos2) == ("て", "接続助詞", "非自立可能")


def _written(edit: EditContext, index: int, right: str, wrong: str) -> str | None:
    """The wrong word as the learner spells it, if that is what they wrote."""
    word, following = edit.word(index), edit.word(index + 1)
    other = dictionary_word(wrong)
    # The いる of お金がいります is not the いる of 猫がいます.
    if word.conjugation.startswith("五段") and right in ("いる", "着る", "変える"):
        return None
    kana = not has_kanji(word.surface) or not has_kanji(edit.wrong(index, index + 1))
    for base in (wrong, in_kana(wrong))[: 1 + kana]:
        if not word.conjugation and edit.was(index, index + 1, base):
            return base
        text = in_same_form(word, following, base, other.conjugation)
        if word.conjugation and text and edit.was(index, index + 2, text):
            return base
    return None
