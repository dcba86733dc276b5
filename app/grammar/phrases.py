"""Finds the listed phrase that an edit falls within, in whichever script and form."""

from collections.abc import Iterable
from functools import cache

from app.grammar.edit_context import EditContext
from app.japanese.morphology import Word, analyse
from app.text.script import has_kanji


def phrase_around(edit: EditContext, phrases: Iterable[str]) -> str | None:
    """The longest that holds the word of the edit."""
    index = edit.index - (edit.at_word_start and not edit.new)
    found = [
        phrase
        for phrase in phrases
        for at, word in enumerate(_words(phrase))
        if _is_same(word, edit.word(index)) and _stands_at(edit, index - at, phrase)
    ]
    return max(found, key=len, default=None)


def _stands_at(edit: EditContext, first: int, phrase: str) -> bool:
    words = _words(phrase)
    # 先生についていく follows the teacher.
    if phrase.endswith("て") and edit.word(first + len(words)).lemma in ("行く", "来る"):
        return False
    return all(_is_same(word, edit.word(first + at)) for at, word in enumerate(words))


def _is_same(listed: Word, word: Word) -> bool:
    if listed.surface == word.surface:
        return True
    if listed.lemma in ("ない", "無い"):
        return word.lemma in ("ない", "無い", "有る") or word.surface == "ませ"
    if listed.pos in ("助詞", "助動詞") or listed.pos != word.pos:
        return False
    # In kana, the dictionary may take the かく of 汗をかく for any verb of that sound.
    is_in_kana = not has_kanji(word.surface) and len(word.base) > 1
    sounds_alike = (
        listed.base_reading == word.base_reading
        if word.conjugation
        else listed.reading == word.reading
    )
    return sounds_alike and (is_in_kana or listed.lemma == word.lemma)


@cache
def _words(phrase: str) -> list[Word]:
    # After a noun, the particle that opens a phrase is read as one.
    return (
        analyse(f"猫{phrase}。")[1:-1] if phrase[0] in "にをとで" else analyse(phrase + "。")[:-1]
    )
