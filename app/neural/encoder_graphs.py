"""The encoder's layers at 8 bits. `app.training.encoder.network` is the same in PyTorch."""

import numpy as np

from app.neural.encoder_files import MIXING_LAYERS, Weights
from app.neural.graph import Function, Graph

_ZERO_POINT = np.array(128, np.uint8)
_LAST_AXIS = np.array([-1])


class EncoderGraph(Graph):
    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self._weights = weights

    def linear(self, name: str, inputs: str) -> str:
        return self("Add", self.product(name, inputs), self._weights[f"{name}.bias"])

    def product(self, name: str, inputs: str) -> str:
        """Each row is scaled by itself, so that no sentence depends on others in its batch."""
        weight, scales, smoothing = (
            self._weights[f"{name}.{array}"] for array in ("weight", "scales", "smoothing")
        )
        smoothed = self("Mul", inputs, smoothing)
        peaks = self("ReduceMax", self("Abs", smoothed), _LAST_AXIS)
        peaks = self("Add", peaks, np.array(1e-9, np.float32))
        step = np.array(1 / 127, np.float32)
        as_bytes = self("QuantizeLinear", self("Div", smoothed, peaks), step, _ZERO_POINT)
        product = self(".MatMulIntegerToFloat", as_bytes, weight.T, step, scales, _ZERO_POINT)
        return self("Mul", product, peaks)

    def norm(self, name: str, inputs: str) -> str:
        weight, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return self("LayerNormalization", inputs, weight, bias)

    def feed_forward(self, name: str, inputs: str, residual: str) -> str:
        wide = self("Gelu", self.linear(f"{name}.widen", inputs))
        return self("Add", residual, self.linear(f"{name}.narrow", wide))


def transformer_layer(weights: Weights, number: int, heads: int) -> Function:
    """From states to states, as (sentence, piece, size). The first layer takes embeddings."""
    graph, name = EncoderGraph(weights), f"layers.{number}"
    states = graph.input() if number else graph.norm("norm", graph.input())
    projected = graph.linear(f"{name}.attend", states)
    query_key_value = graph.several(3, "Split", projected, axis=-1, num_outputs=3)
    mixed = graph(".MultiHeadAttention", *query_key_value, num_heads=heads)
    states = graph("Add", states, graph.linear(f"{name}.attended", mixed))
    states = graph.norm(f"{name}.attended_norm", states)
    return graph.compile(graph.norm(f"{name}.norm", graph.feed_forward(name, states, states)))


def character_head(weights: Weights) -> Function:
    """From one sentence's characters and their places, to states, detection and removals."""
    graph = EncoderGraph(weights)
    states = graph("Add", graph.linear("edits.read", graph.input()), graph.input())
    for number in range(MIXING_LAYERS):
        previous, following = (graph("Pad", states, np.array([by, 0, -by, 0])) for by in (1, -1))
        around, name = (
            graph("Concat", previous, states, following, axis=1),
            f"edits.mixers.{number}",
        )
        states = graph.norm(f"{name}.norm", graph.feed_forward(name, around, states))
    detected = graph("Sigmoid", graph.linear("edits.detect", states))
    return graph.compile(states, detected, graph("Softmax", graph.linear("edits.removed", states)))


def replacement_head(weights: Weights) -> Function:
    """From the ends and the lengths of spans, to the probability of each replacement."""
    graph = EncoderGraph(weights)
    span = graph("Gelu", graph("Add", graph.linear("edits.span", graph.input()), graph.input()))
    logits = graph.linear("edits.replacement", graph.linear("edits.summary", span))
    return graph.compile(graph("Softmax", logits))


def next_piece(weights: Weights) -> Function:
    """From the states of gaps, to the log probability of each piece."""
    graph = EncoderGraph(weights)
    states = graph.norm("filler.norm", graph("Gelu", graph.linear("filler.dense", graph.input())))
    return graph.compile(graph("LogSoftmax", graph.linear("pieces", states)))


def after_piece(weights: Weights) -> Function:
    """From the states of gaps and a piece for each, to their states after it."""
    graph = EncoderGraph(weights)
    states, piece = graph.input(), graph.input()
    return graph.compile(
        graph.feed_forward("filler", graph("Concat", states, piece, axis=1), states)
    )
