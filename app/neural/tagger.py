"""The tagger: a bidirectional LSTM over characters, run with NumPy alone."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from app.neural.encoding import encode
from app.text.changes import Change

Floats = NDArray[np.float32]
Label = tuple[int, str]
"""How many characters an edit removes, and what it puts there."""

UNLISTED = 0
"""The label of every edit too rare to have its own."""

_BATCH_CHARACTERS = 1500
_CACHE_LINE = 64
# Where an edit is less likely than this, which edit it would be is not worked out.
_LOWEST_START = 0.002


class Tagging(NamedTuple):
    """What the tagger makes of one sentence."""

    starts: Floats
    """For each character, the probability that an edit starts there."""
    faulty: Floats
    """For each character, the probability that it is in an edit or follows a gap."""
    labels: dict[int, Floats]
    """For the likelier starts, the probability of each label if an edit does start there."""


class Tagger:
    def __init__(self, weights: Mapping[str, NDArray[Any]]) -> None:
        # The matrices are small: more threads only get in the way of other requests.
        threadpool_limits(1, user_api="blas")
        self._embeddings = weights["embeddings"]
        self._scales = weights["embedding_scales"].astype(np.float32)
        self._layers = [_Layer(weights, layer) for layer in range(int(weights["layers"]))]
        self._heads = {
            name: (_matrix(weights[f"{name}.weight"]), weights[f"{name}.bias"].astype(np.float32))
            for name in ("detect", "summarise", "label")
        }
        self.labels: list[Label] = list(
            zip(weights["removed"].tolist(), weights["inserted"].tolist(), strict=True)
        )
        self._label_ids = {label: index for index, label in enumerate(self.labels) if index}

    @classmethod
    def load(cls, path: Path) -> "Tagger":
        with np.load(path, allow_pickle=False) as weights:
            return cls(weights)

    def label_id(self, change: Change) -> int:
        return self._label_ids.get((change.end - change.start, change.replacement), UNLISTED)

    def tag(self, sentences: Sequence[str]) -> dict[str, Tagging]:
        taggings: dict[str, Tagging] = {}
        for batch in _batches(sorted(dict.fromkeys(sentences), key=len, reverse=True)):
            taggings.update(zip(batch, self._tag_batch(batch), strict=True))
        return taggings

    def _tag_batch(self, sentences: Sequence[str]) -> Iterator[Tagging]:
        rows = encode(sentences)
        vectors = self._embeddings[rows] * self._scales[rows, np.newaxis]
        states = (vectors[:, 0::2] + vectors[:, 1::2]).reshape(len(rows), -1)
        schedule = _Schedule.of([len(sentence) for sentence in sentences])
        for layer in self._layers:
            states = layer(states, schedule)
        starts, faulty = (0.5 + 0.5 * np.tanh(0.5 * self._head("detect", states))).T
        likely = np.flatnonzero(starts >= _LOWEST_START)
        logits = self._head("label", np.maximum(self._head("summarise", states[likely]), 0))
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        labels = dict(zip(likely.tolist(), odds / odds.sum(axis=1, keepdims=True), strict=True))
        for left, right in pairwise(schedule.offsets):
            own = {at - left: labels[at] for at in range(left, right) if at in labels}
            yield Tagging(starts[left:right], faulty[left:right], own)

    def _head(self, name: str, states: Floats) -> Floats:
        weight, bias = self._heads[name]
        return np.asarray(states @ weight + bias)


class _Schedule(NamedTuple):
    """The order in which both directions visit the characters of sentences, longest first."""

    offsets: list[int]
    steps: list[int]
    order: NDArray[np.intp]

    @classmethod
    def of(cls, lengths: Sequence[int]) -> "_Schedule":
        offsets = np.cumsum([0, *lengths])
        step, sentence = np.nonzero(np.arange(lengths[0])[:, np.newaxis] < np.array(lengths))
        order = np.stack([offsets[sentence] + step, offsets[sentence + 1] - 1 - step])
        return cls(offsets.tolist(), [0, *np.cumsum(np.bincount(step)).tolist()], order)


class _Layer:
    """One LSTM layer from PyTorch's weights, with both directions side by side."""

    def __init__(self, weights: Mapping[str, NDArray[Any]], layer: int) -> None:
        def both(name: str) -> Floats:
            directions = [weights[f"lstm.{name}_l{layer}{side}"] for side in ("", "_reverse")]
            return np.stack([_matrix(matrix) for matrix in directions])

        self._size = both("weight_hh").shape[1]
        # sigmoid(x) = (1 + tanh(x / 2)) / 2, so that one tanh serves all four gates.
        halve = np.repeat(np.array([0.5, 0.5, 1, 0.5], np.float32), self._size)
        self._input = both("weight_ih") * halve
        self._recurrent = _aligned(both("weight_hh") * halve)
        self._bias = ((both("bias_ih") + both("bias_hh")) * halve)[:, np.newaxis]
        self._scale, self._shift = halve, 1 - halve

    def __call__(self, inputs: Floats, schedule: _Schedule) -> Floats:
        size = self._size
        from_inputs = inputs[schedule.order] @ self._input
        from_inputs += self._bias
        outputs = np.empty((2, len(inputs), size), np.float32)
        hidden = np.zeros((2, schedule.steps[1], size), np.float32)
        cell = hidden.copy()
        for left, right in pairwise(schedule.steps):
            gates = hidden[:, : right - left] @ self._recurrent
            gates += from_inputs[:, left:right]
            np.tanh(gates, out=gates)
            gates *= self._scale
            gates += self._shift
            cell = cell[:, : right - left] * gates[..., size : 2 * size]
            cell += gates[..., :size] * gates[..., 2 * size : 3 * size]
            hidden = np.multiply(np.tanh(cell), gates[..., 3 * size :], out=outputs[:, left:right])
        states = np.empty((len(inputs), 2 * size), np.float32)
        states[schedule.order[0], :size], states[schedule.order[1], size:] = outputs
        return states


def _matrix(stored: NDArray[Any]) -> Floats:
    return np.ascontiguousarray(stored.T, np.float32)


def _aligned(matrix: Floats) -> Floats:
    """A copy that starts on a cache line, which doubles BLAS's speed for a few rows."""
    room = np.empty(matrix.size + _CACHE_LINE // matrix.itemsize, np.float32)
    skip = -room.ctypes.data % _CACHE_LINE // matrix.itemsize
    aligned = room[skip : skip + matrix.size].reshape(matrix.shape)
    aligned[:] = matrix
    return aligned


def _batches(sentences: Sequence[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    characters = 0
    for sentence in sentences:
        batch.append(sentence)
        characters += len(sentence)
        if characters >= _BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch
