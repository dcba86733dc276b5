"""The ways of reading a sentence that have a language model each. Part of the model format."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from app.text.morphology import Word
from app.text.script import has_japanese, has_kanji, to_hiragana
from app.text.tokenisers import escape

_FUNCTION_WORDS = {"助詞", "助動詞", "補助記号", "連体詞"}
_PREDICATES = {"動詞", "形容詞", "形状詞"}
_FORMAL_NOUNS = {"事", "物", "時", "為", "方", "前", "後", "積もり", "筈", "訳", "所", "中", "侭"}
_HONORIFIC = "御"


class _Tokens(NamedTuple):
    lemma: str
    grammar: str
    frame: str
    sounds: str


def lemmas(words: Sequence[Word]) -> list[str]:
    """Words however they are spelt, so that kana text profits from what kanji text taught."""
    return [_tokens(word).lemma for word in words]


def grammar(words: Sequence[Word]) -> list[str]:
    """Parts of speech and conjugation forms, with function words as they are."""
    return [_tokens(word).grammar for word in words]


def frames(words: Sequence[Word]) -> list[str]:
    """Particles and predicates alone, which brings a verb next to the particles that it takes."""
    return [frame for word in words if (frame := _tokens(word).frame)]


def sounds(words: Sequence[Word]) -> list[str]:
    """The sentence in hiragana."""
    return list("".join([_tokens(word).sounds for word in words]))


VIEWS: dict[str, Callable[[Sequence[Word]], list[str]]] = {
    "lemmas": lemmas,
    "grammar": grammar,
    "frames": frames,
    "sounds": sounds,
}


@lru_cache(maxsize=50_000)
def _tokens(word: Word) -> _Tokens:
    if word.pos2 == "数詞":
        return _Tokens("0", "0", "", "0")
    if not has_japanese(word.surface):
        symbol = word.surface if word.surface in {"、", "。", "！", "？", "「", "」"} else "#"
        return _Tokens(symbol, symbol, symbol if symbol == "。" else "", symbol)
    spoken = to_hiragana(word.reading if word.reading and has_kanji(word.surface) else word.surface)
    spoken = "".join(character if escape(character) == character else "#" for character in spoken)
    if word.pos in _FUNCTION_WORDS:
        surface = escape(word.lemma if word.pos == "連体詞" else word.surface)
        in_frame = word.pos2 in {"格助詞", "係助詞"}
        in_frame |= word.lemma in {"れる", "られる", "せる", "させる", "たい"}
        tagged = f"{surface}/{word.pos2 or word.form[:3]}"
        return _Tokens(
            surface, tagged, surface if in_frame and word.surface != "の" else "", spoken
        )
    # UniDic files 書ける under 書く; the class keeps them apart.
    lemma = escape(word.lemma) + word.conjugation[:2]
    form = word.form.replace("連体形", "終止形")
    ending = word.surface[-1] if form.startswith("連用形") and word.pos == "形容詞" else ""
    if word.pos2 == "非自立可能" or word.lemma in _FORMAL_NOUNS or word.lemma == _HONORIFIC:
        category = lemma
    else:
        category = f"{word.pos}{word.pos2}{word.pos3}{word.conjugation}{'' if word.known else '?'}"
    in_frame = word.pos in _PREDICATES or word.pos3.startswith("サ変")
    return _Tokens(lemma + form + ending, category + form, lemma if in_frame else "", spoken)
