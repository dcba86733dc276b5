"""Respells correct sentences in kana, as beginners write them."""

import random
from collections.abc import Sequence

from app.grammar.readings import sure_reading
from app.grammar.tokens import Token
from app.japanese.lexicon import COUNTED
from app.text.script import to_hiragana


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
        elif reading := sure_reading(before, token, after):
            respelt[i] = _spelt(token, reading)
    return respelt


def _spelt(token: Token, kana: str) -> Token:
    is_inflected = token.word.surface != token.word.base
    base = to_hiragana(token.word.base_reading) if is_inflected else kana
    return Token(token.word._replace(surface=kana, base=base), token.native, token.tags)
