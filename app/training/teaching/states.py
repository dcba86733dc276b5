"""The encoder's states of the sentences that it has read, for every lesson and every build."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from app.correction.context import site_states
from app.neural.encoder import Encoder
from app.neural.graph import Floats
from app.training.teaching.correct_text import Use

_READ_AT_ONCE, _THREADS = 32, 2


class States:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        # A row for each piece, and the pieces' lengths: half the memory of a row a character.
        self._read: dict[str, tuple[Floats, list[int]]] = {}

    def of_sites(self, uses: Sequence[Use]) -> Floats:
        self.read(parsed.text for parsed, _ in uses)
        return np.array([site_states(p, site, self.of_sentence(p.text)) for p, site in uses])

    def of_sentence(self, sentence: str) -> Floats:
        if sentence not in self._read:
            self.read([sentence])
        of_pieces, lengths = self._read[sentence]
        return of_pieces.repeat(lengths, axis=0)

    def forget(self) -> None:
        self._read.clear()

    def read(self, sentences: Iterable[str]) -> None:
        new = sorted(set(sentences) - self._read.keys(), key=lambda each: (len(each), each))
        batches = [new[at : at + _READ_AT_ONCE] for at in range(0, len(new), _READ_AT_ONCE)]
        with ThreadPoolExecutor(_THREADS) as threads:
            for readings in threads.map(self._encoder.read, batches):
                for sentence, reading in readings.items():
                    lengths = self._encoder.subwords.split(sentence).lengths
                    firsts = np.cumsum([0, *lengths[:-1]])
                    self._read[sentence] = reading.context[firsts].astype(np.float16), lengths
