"""Correct sentences, the project's and the operator's, which show when a wording is right."""

import lzma
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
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

    def __init__(self, sentences: Iterable[str], most_looks: int | None = None) -> None:
        """A search gives up after `most_looks` sentences that have the right words."""
        self._most_looks = most_looks
        distinct = set(map(with_stop, sentences))
        self._sentences = sorted(distinct, key=lambda s: (crc32(s.encode()) * len(s) ** 2, s))

    def uses(self, confusion: Confusion, most: int, cue: str = "") -> tuple[list[Use], int]:
        """Of the wrong wording, and the number of sentences that it took to find them."""
        index = ConfusionIndex([confusion])
        found: list[Use] = []
        for looks, number in enumerate(self._candidates(confusion, cue)):
            if len(found) >= most or looks == self._most_looks:
                return found[:most], number
            parsed = self._parsed[number]
            sites = index.find(parsed)
            found += [Use(parsed, s) for s in sites if not cue or cue in Cues(parsed).of(s)]
        return found[:most], len(self._sentences)

    def _candidates(self, confusion: Confusion, cue: str) -> Iterator[int]:
        """Every sentence that may have a use, in order."""
        text, host, conjugation, lemma = confusion.wrong
        names = [lemma.partition(":")[0], text if conjugation else ""]
        words = {name[start:] for name in names for start in range(len(name))}
        if host and conjugation:
            # The form of the host may reach into the last word, as 読んで does into でる.
            words.update(word for word in self._with_word if word.endswith(text))
        with_last_word = {number for word in words for number in self._with_word.get(word, ())}
        fixed_text = None if conjugation else text.strip(EDGE)
        numbers = self._with_word.get(word_of(cue), ()) if cue else range(len(self._sentences))
        for number in numbers:
            if number in with_last_word or (
                fixed_text is not None and fixed_text in self._sentences[number]
            ):
                yield number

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
