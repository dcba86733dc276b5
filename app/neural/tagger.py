"""The tagger: a bidirectional LSTM over characters, small enough for `fast` requests."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.neural.encoding import encode
from app.neural.graph import Floats, Function, Graph
from app.pacing import paced
from app.text.changes import Change

Label = tuple[int, str]
"""How many characters an edit removes, and what it puts there."""

UNLISTED = 0
"""The label of every edit too rare to have its own."""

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
        self._embeddings = weights["embeddings"]
        self._scales = weights["embedding_scales"].astype(np.float32)
        self._detect, self._label = _detector(weights), _labeller(weights)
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
        return {sentence: self._tag(sentence) for sentence in paced(dict.fromkeys(sentences))}

    def _tag(self, sentence: str) -> Tagging:
        rows = encode([sentence])
        vectors = self._embeddings[rows] * self._scales[rows, np.newaxis]
        states, detected = self._detect(
            (vectors[:, 0::2] + vectors[:, 1::2]).reshape(len(rows), 1, -1)
        )
        starts, faulty = detected[:, 0].T
        likely = np.flatnonzero(starts >= _LOWEST_START)
        (labels,) = self._label(states[likely, 0])
        return Tagging(starts, faulty, dict(zip(likely.tolist(), labels, strict=True)))


def _detector(weights: Mapping[str, NDArray[Any]]) -> Function:
    """From embeddings as (character, 1, size), to the LSTM's states and the two probabilities."""

    def both_ways(name: str) -> Floats:
        # PyTorch orders the gates input, forget, cell, output; ONNX input, output, forget, cell.
        gates = [np.split(weights[f"lstm.{name}{side}"], 4) for side in ("", "_reverse")]
        return np.stack([np.concatenate([i, o, f, c]) for i, f, c, o in gates], dtype=np.float32)

    graph = Graph()
    states = graph.input()
    for layer in range(int(weights["layers"])):
        inward, recurrent = both_ways(f"weight_ih_l{layer}"), both_ways(f"weight_hh_l{layer}")
        biases = np.hstack([both_ways(f"bias_ih_l{layer}"), both_ways(f"bias_hh_l{layer}")])
        size = recurrent.shape[2]
        states = graph(
            "LSTM", states, inward, recurrent, biases, direction="bidirectional", hidden_size=size
        )
        states = graph("Reshape", states, np.array([-1, 1, 2 * size]))
    return graph.compile(states, graph("Sigmoid", _linear(graph, weights, "detect", states)))


def _labeller(weights: Mapping[str, NDArray[Any]]) -> Function:
    graph = Graph()
    summary = graph("Relu", _linear(graph, weights, "summarise", graph.input()))
    return graph.compile(graph("Softmax", _linear(graph, weights, "label", summary)))


def _linear(graph: Graph, weights: Mapping[str, NDArray[Any]], name: str, inputs: str) -> str:
    weight, bias = (weights[f"{name}.{array}"].astype(np.float32) for array in ("weight", "bias"))
    return graph("Add", graph("MatMul", inputs, weight.T), bias)
