"""Correct sentences, the project's and the operator's, which show when a wording is right."""

import lzma
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from app.japanese.analysis import Analysis
from app.japanese.confusions import Confusion, ConfusionIndex, Site
from app.japanese.cues import Cues, name_of, word_of
from app.resources import STARTER_MODEL
from app.text.folding import fold_text
from app.text.sentences import EDGE, with_stop

_WRITTEN_FOR_LESSONS = Path(__file__).parent / "sentences"
_WRITTEN_FOR_THE_STARTER = STARTER_MODEL / "written"


class Use(NamedTuple):
    parsed: Analysis
    site: Site


class Shelf:
    """Sentences in a fixed order: random, but the short ones, which are quick to read, early."""

    def __init__(self, sentences: Iterable[str]) -> None:
        distinct = set(map(with_stop, sentences))
        self._sentences = sorted(distinct, key=lambda s: (crc32(s.encode()) * len(s) ** 2, s))

    def uses(self, confusion: Confusion, most: int, cue: str = "") -> tuple[list[Use], int]:
        """Of the wrong wording, and the number of sentences that it took to find them."""
        found = list(islice(self._uses(confusion, cue), most))
        searched = found[-1][0] + 1 if found and len(found) == most else len(self._sentences)
        return [use for _, use in found], searched

    def _uses(self, confusion: Confusion, cue: str) -> Iterator[tuple[int, Use]]:
        index, numbers = ConfusionIndex([confusion]), self._candidates(confusion)
        if cue:
            numbers = numbers & set(self._with_word.get(word_of(cue), ()))
        for number in sorted(numbers):
            parsed = self._parsed[number]
            for site in index.find(parsed):
                if not cue or cue in Cues(parsed).of(site):
                    yield number, Use(parsed, site)

    def _candidates(self, confusion: Confusion) -> set[int]:
        text, _, conjugation, lemma = confusion.wrong
        names = [lemma.partition(":")[0], text if conjugation else ""]
        endings = (name[start:] for name in names for start in range(len(name)))
        numbers = {number for ending in endings for number in self._with_word.get(ending, ())}
        if not text or not conjugation:
            text = text.strip(EDGE)
            numbers.update(n for n, sentence in enumerate(self._sentences) if text in sentence)
        return numbers

    @cached_property
    def _parsed(self) -> list[Analysis]:
        return list(map(Analysis, self._sentences))

    @cached_property
    def _with_word(self) -> dict[str, list[int]]:
        with_word = defaultdict(list)
        for number, parsed in enumerate(self._parsed):
            for name in {n for w in parsed.words for n in (name_of(w), w.lemma, w.base)}:
                with_word[name].append(number)
        return with_word


@cache
def shipped() -> Shelf:
    texts = [path.read_bytes() for path in _WRITTEN_FOR_LESSONS.glob("*.txt")]
    texts += [lzma.decompress(path.read_bytes()) for path in _WRITTEN_FOR_THE_STARTER.glob("*.xz")]
    lines = (line for text in texts for line in text.decode().splitlines())
    return Shelf(filter(None, (fold_text(line.rpartition("\t")[2]) for line in lines)))
