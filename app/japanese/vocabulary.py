"""The words of native text, indexed as the proposers look for them. Part of the model format.

The file is sorted text, searched where it lies: as dictionaries, the same indexes would take
seconds to build and a hundred megabytes in every process.
"""

import gzip
import re
import zlib
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, Self

from app.errors import ModelError
from app.text.script import to_katakana

Rows = Iterable[Sequence[str | int]]

_HEADER = "tensaku-vocabulary 1"
_BLOCK = re.compile(r"(?:\n.+){1,16}")
_AFTER_ANY_TEXT = "\U0010ffff"
# Learners confuse length, voicing and size far more than anything else.
_BLUR = str.maketrans(
    "ガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポヴャュョァィゥェォ",
    "カキクケコサシスセソタチステトハヒフヘホハヒフヘホフヤユヨアイウエオ",
    "ーッ",
)
_LONG_VOWEL = re.compile(
    "(?<=[ウクスツヌフムユルオコソトノホモヨロ])[ウオ]|(?<=[エケセテネヘメレ])イ"
)


class Index(StrEnum):
    """The letter that starts a line. The key follows, then a row after each tab."""

    FREQUENCY = "f"  # surface: frequency
    READING = "r"  # katakana reading: surface, lemma
    ROOT = "c"  # root: dictionary form, conjugation, frequency
    OKURIGANA = "o"  # kanji: ending, the kanji's reading
    KATAKANA = "k"  # sound key: word, frequency
    HIRAGANA = "h"  # the same


class Conjugable(NamedTuple):
    base: str
    conjugation: str
    frequency: int


class Vocabulary:
    """Every answer has the commonest words first."""

    def __init__(self, lines: str) -> None:
        """Each line begins with its line feed."""
        self._blocks: list[str] = _BLOCK.findall(lines) or [""]

    @classmethod
    def of(cls, indexes: Mapping[Index, Mapping[str, Rows]]) -> Self:
        """Keys and fields are folded text, which has no white space."""
        lines = (
            "\t".join([f"\n{index}{key}", *(" ".join(map(str, row)) for row in rows)])
            for index, entries in indexes.items()
            for key, rows in entries.items()
        )
        return cls("".join(sorted(lines)))

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            text = gzip.decompress(path.read_bytes()).decode()
        except (OSError, EOFError, ValueError, zlib.error) as error:
            raise ModelError(f"the vocabulary {path} cannot be read: {error}") from error
        if text[: len(_HEADER) + 1].rstrip("\n") != _HEADER:
            raise ModelError(f"the vocabulary {path} has another format")
        return cls(text)

    def save(self, path: Path) -> None:
        path.write_bytes(gzip.compress("".join([_HEADER, *self._blocks]).encode(), mtime=0))

    def frequency(self, surface: str) -> int:
        return sum(int(count) for (count,) in self._rows(Index.FREQUENCY, surface))

    def spelt_in_kanji(self, reading: str) -> list[tuple[str, str]]:
        """The surface and lemma of words with this katakana reading. Names are left out."""
        return [(surface, lemma) for surface, lemma in self._rows(Index.READING, reading)]

    def with_root(self, root: str) -> list[Conjugable]:
        rows = self._rows(Index.ROOT, root)
        return [Conjugable(base, conjugation, int(count)) for base, conjugation, count in rows]

    def okurigana(self, kanji: str) -> list[tuple[str, str]]:
        """The kana that follow the kanji within a word, each with how the kanji is then read."""
        return [(ending, reading) for ending, reading in self._rows(Index.OKURIGANA, kanji)]

    def sounding_like(self, script: Index, keys: Iterable[str]) -> dict[str, int]:
        """The words filed under any of these `sound_keys`, with their frequencies."""
        return {word: int(count) for key in keys for word, count in self._rows(script, key)}

    def _rows(self, index: Index, key: str) -> Iterator[list[str]]:
        start = f"\n{index}{key}\t"
        block = self._blocks[bisect_right(self._blocks, start + _AFTER_ANY_TEXT) - 1]
        if line := block.partition(start)[2].partition("\n")[0]:
            yield from (row.split(" ") for row in line.split("\t"))


def blurred(word: str) -> str:
    return _LONG_VOWEL.sub("", to_katakana(word).translate(_BLUR))


def sound_keys(word: str) -> set[str]:
    """Two words share a key if they sound alike, give or take one kana."""
    sound = blurred(word)
    return {sound, *(sound[:i] + sound[i + 1 :] for i in range(len(sound)) if len(sound) > 2)}
