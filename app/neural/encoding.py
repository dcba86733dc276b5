"""Each character as rows of the tagger's embedding table. Part of the model format."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from app.japanese.morphology import CACHED_WORDS, Word, analyse

_KANA_BLOCK, _KANA_ROWS = 0x3000, 256
_CHARACTER_ROWS, _BIGRAM_ROWS, _TAG_ROWS, _LEMMA_ROWS = 6143, 32749, 8191, 32749
_CHARACTERS, _BIGRAMS, _TAGS, _LEMMAS, ROWS = accumulate(
    (_KANA_ROWS, _CHARACTER_ROWS, _BIGRAM_ROWS, _TAG_ROWS, _LEMMA_ROWS)
)


def encode(sentences: Sequence[str]) -> NDArray[np.int32]:
    """For all characters in turn: the character, its bigram, its word's tag and lemma."""
    codes = _code_points("".join(sentences))
    previous = _code_points("".join(f" {sentence}"[:-1] for sentence in sentences))
    rows = np.empty((len(codes), 4), np.int32)
    kana = codes - _KANA_BLOCK
    is_kana = (kana >= 0) & (kana < _KANA_ROWS)
    rows[:, 0] = np.where(is_kana, kana, _CHARACTERS + codes % _CHARACTER_ROWS)
    rows[:, 1] = _BIGRAMS + (previous * 1_000_003 + codes) % _BIGRAM_ROWS
    of_words = b"".join(_word_rows(word) for sentence in sentences for word in analyse(sentence))
    rows[:, 2:] = np.frombuffer(of_words, np.int32).reshape(-1, 2)
    return rows


def _code_points(text: str) -> NDArray[np.int64]:
    return np.frombuffer(text.encode("utf-32-le"), "<u4").astype(np.int64)


@lru_cache(maxsize=CACHED_WORDS)
def _word_rows(word: Word) -> bytes:
    tag = f"{word.pos} {word.pos2} {word.pos3} {word.conjugation} {word.form} {word.known}"
    lemma = _LEMMAS + crc32(f"{word.lemma} {word.pos}".encode()) % _LEMMA_ROWS
    last = len(word.surface) - 1
    rows = [
        (_TAGS + crc32(f"{tag} {i == 0} {i == last}".encode()) % _TAG_ROWS, lemma)
        for i in range(last + 1)
    ]
    return np.array(rows, np.int32).tobytes()
