"""Sentences with their edits, as the arrays that the tagger learns from."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from app.neural.encoding import encode
from app.neural.tagger import UNLISTED, Label
from app.text.changes import Edited

NO_EDIT = -1


@dataclass(frozen=True)
class Tagged:
    lengths: NDArray[np.int64]
    rows: NDArray[np.int32]
    labels: NDArray[np.int16]
    faulty: NDArray[np.bool_]

    @classmethod
    def of(cls, examples: Sequence[Edited], labels: Sequence[Label]) -> "Tagged":
        label_ids = {label: index for index, label in enumerate(labels)}
        rows = encode([sentence for sentence, _ in examples])
        tags = np.full(len(rows), NO_EDIT, np.int16)
        faulty = np.zeros(len(rows), np.bool_)
        offset = 0
        for example in examples:
            for start, end, replacement in example.minimal():
                tags[offset + start] = label_ids.get((end - start, replacement), UNLISTED)
                faulty[offset + start : offset + max(end, start + 1)] = True
            offset += len(example.text)
        return cls(np.array([len(sentence) for sentence, _ in examples]), rows, tags, faulty)

    def batches(self, characters: int, rng: np.random.Generator) -> list[NDArray[np.int64]]:
        """Shuffled batches of about that many characters, as (step, sentence) grids of indices.

        The sentences of a batch have one length, so none is padded.
        """
        offsets = np.cumsum(self.lengths) - self.lengths
        batches = []
        for length in np.unique(self.lengths).tolist():
            starts = rng.permutation(offsets[self.lengths == length])
            # PyTorch compiles a kernel for every new shape, so sizes come in steps of eight.
            size = max(round(characters / length / 8), 1) * 8
            for part in np.split(starts, range(size, len(starts), size)):
                filled = np.resize(part, -(-len(part) // 8) * 8)
                batches.append(filled + np.arange(length)[:, np.newaxis])
        return [batches[index] for index in rng.permutation(len(batches))]


def commonest_labels(examples: Iterable[Edited], size: int) -> list[Label]:
    counts = Counter(
        (end - start, replacement)
        for example in examples
        for start, end, replacement in example.minimal()
    )
    return [(0, ""), *(label for label, _ in counts.most_common(size - 1))]
