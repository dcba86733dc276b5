"""Words with their UniDic features."""

import csv
import shlex
import sys
import threading
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import fugashi
import unidic_lite

DICTIONARY = f"unidic-lite {version('unidic-lite')}"
# Enough for nearly every word of running text, at about a kilobyte each.
CACHED_WORDS = 20_000

_UNIDIC_FIELDS = 26
_FAR_RARER = 3300  # in the dictionary's costs
_BEST_PATH = r'-F "%m\t%H\n" -U "%m\t%H\n" -E "%pc"'
_EVERY_ENTRY = r'-a -F "%c\t%m\t%H\n" -U "\n" -E "\n"'
_tagger_lock = threading.Lock()


class Word(NamedTuple):
    """One short-unit word. A feature that does not apply is empty."""

    surface: str
    pos: str  # 動詞
    pos2: str  # 非自立可能
    pos3: str
    conjugation: str  # 五段-カ行
    form: str  # 連用形-促音便
    lemma: str  # 行く, however it was spelt
    base: str  # the dictionary form as it was spelt: いく
    reading: str  # of the surface, in katakana: イッ
    base_reading: str  # イク
    origin: str  # 和, 漢, 外, 固, 混 or 記号
    known: bool


def analyse(folded: str) -> list[Word]:
    """The words of folded text; their surfaces add up to it."""
    return analyse_with_cost(folded)[0]


def analyse_with_cost(folded: str) -> tuple[list[Word], int]:
    """The words, and MeCab's cost of that analysis: the higher, the less likely."""
    # One tagger serves all threads: it holds the GIL while it works, so more would gain nothing.
    with _tagger_lock:
        *lines, cost = _tagger(_BEST_PATH).parse(folded).split("\n")
    return list(map(_word, lines)), int(cost)


@lru_cache(maxsize=CACHED_WORDS)
def homographs(surface: str) -> tuple[tuple[Word, int], ...]:
    """Every word of the dictionary that is spelt so, with its cost: the commonest first."""
    with _tagger_lock:
        lines = _tagger(_EVERY_ENTRY).parse(surface).split("\n")
    entries = (line.partition("\t") for line in lines)
    found = {
        (_word(word), int(cost)) for cost, _, word in entries if word.startswith(f"{surface}\t")
    }
    return tuple(sorted(found, key=lambda entry: entry[::-1]))


def likely_homographs(word: Word) -> list[Word]:
    """Those of its kind and in its form that are not far rarer than the commonest."""

    def kind(each: Word) -> tuple[str, bool, str]:
        form = each.form.partition("-")[0].replace("連体形", "終止形")
        return each.pos, each.pos2 == "固有名詞", form

    rivals = [
        (other, cost) for other, cost in homographs(word.surface) if kind(other) == kind(word)
    ]
    return [other for other, cost in rivals if cost < rivals[0][1] + _FAR_RARER]


@cache
def _tagger(output: str) -> Any:
    folder = Path(unidic_lite.DICDIR)
    files = shlex.join(["-r", str(folder / "mecabrc"), "-d", str(folder)])
    return fugashi.GenericTagger(f'{files} -O "" {output}')


@lru_cache(maxsize=CACHED_WORDS)
def _word(line: str) -> Word:
    surface, _, features = line.partition("\t")
    field = ["" if value == "*" else sys.intern(value) for value in next(csv.reader([features]))]
    pos, pos2, pos3, _, conjugation, form = field[:6]
    if len(field) < _UNIDIC_FIELDS:
        return Word(surface, pos, pos2, pos3, "", "", surface, surface, "", "", "", known=False)
    lemma = field[7].partition("-")[0] or surface
    base, origin, reading, base_reading = field[10], field[12], field[17], field[18]
    return Word(
        surface,
        pos,
        pos2,
        pos3,
        conjugation,
        form,
        lemma,
        base,
        reading,
        base_reading,
        origin,
        True,
    )
