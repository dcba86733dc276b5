"""What the networks make of the sentences of a batch, kept from one round to the next."""

from collections.abc import Collection, Sequence

import numpy as np

from app.model.loading import LoadedModel
from app.neural.encoder import Reading
from app.neural.graph import Floats
from app.neural.tagger import Tagging
from app.text.changes import Change


class Readings:
    """A model that lacks a network has nothing from it."""

    def __init__(self, model: LoadedModel) -> None:
        self._model = model
        self.tagged: dict[str, Tagging] = {}
        self.encoded: dict[str, Reading] = {}

    def tag(self, sentences: Sequence[str]) -> None:
        if tagger := self._model.tagger:
            self.tagged |= tagger.tag([each for each in sentences if each not in self.tagged])

    def encode(self, sentences: Sequence[str]) -> None:
        if encoder := self._model.encoder:
            self.encoded |= encoder.read([each for each in sentences if each not in self.encoded])

    def keep_only(self, sentences: Collection[str]) -> None:
        self.tagged = {each: self.tagged[each] for each in sentences if each in self.tagged}
        self.encoded = {each: self.encoded[each] for each in sentences if each in self.encoded}

    def context(self, sentence: str) -> Floats | None:
        return self.encoded[sentence].context if sentence in self.encoded else None

    def faulty(self, sentence: str) -> Floats | None:
        """For each character, the mean of the networks that have read the sentence."""
        read = [each[sentence].faulty for each in (self.encoded, self.tagged) if sentence in each]
        return np.mean(read, axis=0, dtype=np.float32) if read else None


def suspicion(faulty: Floats | None, change: Change) -> float:
    """How likely an error is at the change. With no network, no place can be ruled out."""
    return 1.0 if faulty is None else float(faulty[max(change.start - 1, 0) : change.end + 1].max())
