"""Factors, as Moses calls them: ways to read a sentence, each with a language model of its own.

Stored models were counted with these tokens, so the word lists here are theirs and not the
lexicon's. A change needs a new version of the part.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from app.japanese.morphology import CACHED_WORDS, Word
from app.text.escaping import escape
from app.text.script import has_japanese, has_kanji, to_hiragana

Factor = Literal["lemmas", "grammar", "arguments", "sounds"]

_FUNCTION_WORDS = {"助詞", "助動詞", "補助記号", "連体詞"}
_PREDICATES = {"動詞", "形容詞", "形状詞"}
_FORMAL_NOUNS = {"事", "物", "時", "為", "方", "前", "後", "積もり", "筈", "訳", "所", "中", "侭"}
_HONORIFIC = "御"
_NOMINALS = {"名詞", "代名詞", "接尾辞"}
_MARKERS = {"格助詞", "係助詞"}
_VOICES = {"れる", "られる", "せる", "させる", "たい"}
# Wide enough that no 3-gram reaches from one argument to the next.
_GAP = ("/", "/")


class _Tokens(NamedTuple):
    lemma: str
    grammar: str
    sounds: str


def lemmas(words: Sequence[Word]) -> list[str]:
    """Words however they are spelt, so that kana text profits from what kanji text taught."""
    return [_tokens(word).lemma for word in words]


def grammar(words: Sequence[Word]) -> list[str]:
    """Parts of speech and conjugation forms, with function words as they are."""
    return [_tokens(word).grammar for word in words]


def arguments(words: Sequence[Word]) -> list[str]:
    """Each noun and its particle beside their predicate, however far apart they stand."""
    tokens: list[str] = []
    nearest = main = voice = ""
    for index in range(len(words) - 1, 0, -1):
        word, previous = words[index], words[index - 1]
        if word.lemma in _VOICES:
            voice = word.lemma[-2:]
        elif predicate := _predicate(previous, word):
            nearest, voice = predicate + voice, ""
            main = main or nearest
        elif word.pos2 in _MARKERS and word.surface != "の" and previous.pos in _NOMINALS:
            governor = main if word.surface == "は" else nearest
            tokens[:0] = [_tokens(previous).lemma, word.surface, governor or "#", *_GAP]
    return tokens


def sounds(words: Sequence[Word]) -> list[str]:
    """The sentence in hiragana."""
    return list("".join([_tokens(word).sounds for word in words]))


FACTORS: dict[Factor, Callable[[Sequence[Word]], list[str]]] = {
    "lemmas": lemmas,
    "grammar": grammar,
    "arguments": arguments,
    "sounds": sounds,
}


def _predicate(previous: Word, word: Word) -> str | None:
    if word.lemma == "為る" and previous.pos3.startswith("サ変"):
        return _tokens(previous).lemma + "する"
    if word.pos in _PREDICATES:
        is_helper = word.pos2 == "非自立可能" and previous.pos2 == "接続助詞"
        return None if is_helper else escape(word.lemma) + word.conjugation[:2]
    return "だ" if word.lemma in {"だ", "です"} and previous.pos in _NOMINALS else None


@lru_cache(maxsize=CACHED_WORDS)
def _tokens(word: Word) -> _Tokens:
    if word.pos2 == "数詞":
        return _Tokens("0", "0", "0")
    if not has_japanese(word.surface):
        symbol = word.surface if word.surface in {"、", "。", "！", "？", "「", "」"} else "#"
        return _Tokens(symbol, symbol, symbol)
    spoken = to_hiragana(word.reading if word.reading and has_kanji(word.surface) else word.surface)
    spoken = "".join(character if escape(character) == character else "#" for character in spoken)
    if word.pos in _FUNCTION_WORDS:
        surface = escape(word.lemma if word.pos == "連体詞" else word.surface)
        return _Tokens(surface, f"{surface}/{word.pos2 or word.form[:3]}", spoken)
    # UniDic files 書ける under 書く; the class keeps them apart.
    lemma = escape(word.lemma) + word.conjugation[:2]
    form = word.form.replace("連体形", "終止形")
    ending = word.surface[-1] if form.startswith("連用形") and word.pos == "形容詞" else ""
    if word.pos2 == "非自立可能" or word.lemma in _FORMAL_NOUNS or word.lemma == _HONORIFIC:
        category = lemma
    else:
        category = f"{word.pos}{word.pos2}{word.pos3}{word.conjugation}{'' if word.known else '?'}"
    return _Tokens(lemma + form + ending, category + form, spoken)
