"""Respells correct sentences in kana, as beginners write them."""

import random
from collections.abc import Sequence

from app.grammar.corruption import WordTest
from app.grammar.tokens import Token
from app.japanese.lexicon import COUNTED, read_table
from app.text.script import has_kanji, is_hiragana, to_hiragana


def _readings() -> dict[str, list[tuple[WordTest, WordTest, str]]]:
    readings: dict[str, list[tuple[WordTest, WordTest, str]]] = {}
    for before, surfaces, after, reading in read_table("readings"):
        for surface in surfaces.split():
            readings.setdefault(surface, []).append((WordTest(before), WordTest(after), reading))
    return readings


_READINGS = _readings()


def respell(tokens: Sequence[Token], share: float, rng: random.Random) -> list[Token]:
    """Puts about `share` of the words in kana. A word whose reading is in doubt stays."""
    respelt = list(tokens)
    chosen = False
    for i in range(1, len(tokens) - 1):
        before, token, after = tokens[i - 1 : i + 2]
        if not token.has("@kanji") or respelt[i] is not token:
            continue
        # The parts of a compound go into kana together.
        if not (before.has("@kanji") and before.has("@noun", "#接頭辞") and token.has("@noun")):
            chosen = rng.random() < share
        if not chosen:
            continue
        counted = COUNTED.get(token.word.surface + after.word.surface)
        if counted and token.has("#数詞") and not before.has("#数詞"):
            respelt[i], respelt[i + 1] = _spelt(token, counted), _spelt(after, "")
        elif reading := _reading(before, token, after):
            respelt[i] = _spelt(token, reading)
    return respelt


def _reading(before: Token, token: Token, after: Token) -> str | None:
    word = token.word
    for test_before, test_after, reading in _READINGS.get(word.surface, ()):
        if test_before.passes(before.tags) and test_after.passes(after.tags):
            return None if reading == "-" else reading
    if token.has("#数詞", "#人名") or (before.has("#数詞") and token.has("@noun")):
        return None
    # The dictionary misreads many lone kanji in compounds, and misses their voicing.
    in_compound = token.has("@noun") and (before.has("@noun") or after.has("#名詞"))
    if in_compound and len(word.surface) == 1 and not token.has("@steady_reading"):
        return None
    if not all(has_kanji(character) or is_hiragana(character) for character in word.surface):
        return None
    return None if "ー" in word.reading else to_hiragana(word.reading)


def _spelt(token: Token, kana: str) -> Token:
    is_inflected = token.word.surface != token.word.base
    base = to_hiragana(token.word.base_reading) if is_inflected else kana
    return Token(token.word._replace(surface=kana, base=base), token.native, token.tags)
