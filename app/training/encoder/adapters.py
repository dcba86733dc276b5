"""A pretrained matrix that stays as it is, and learns through a small one beside it."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from app.neural.encoder_files import quantised
from app.neural.encoder_graphs import EncoderGraph
from app.neural.graph import Function

_RANK = 32


class Adapted(nn.Module):
    """Low-rank adaptation (Hu et al. 2021).

    The frozen matrix needs no gradient, and can work at 8 bits in both directions. On a processor
    that is much faster than 32.
    """

    def __init__(self, inputs: int, outputs: int, *, learns: bool = True) -> None:
        super().__init__()
        rank = _RANK if learns else 0
        self.weight = nn.Parameter(torch.zeros(outputs, inputs), requires_grad=False)
        self.bias = nn.Parameter(torch.zeros(outputs))
        self.down = nn.Parameter(torch.randn(rank, inputs) * inputs**-0.5)
        self.up = nn.Parameter(torch.zeros(outputs, rank))
        self._products: tuple[Function, Function] | None = None

    def use_8_bits(self, input_range: NDArray[np.float32] | None) -> None:
        """From now on, while training."""
        matrix = self.weight.numpy()
        self._products = _product(matrix, input_range), _product(matrix.T, None)

    def merged(self) -> Tensor:
        return self.weight + self.up @ self.down

    def forward(self, inputs: Tensor) -> Tensor:
        if self.training and self._products:
            frozen = _Frozen.apply(inputs, *self._products)  # type: ignore[no-untyped-call]
        else:
            frozen = functional.linear(inputs, self.weight)
        return torch.addmm(frozen + self.bias, inputs @ self.down.T, self.up.T)


class _Frozen(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, forwards: Function, backwards: Function) -> Tensor:
        context.backwards = backwards
        return torch.from_numpy(forwards(inputs.detach().numpy())[0])

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return torch.from_numpy(context.backwards(gradient.numpy())[0]), None, None


def _product(matrix: NDArray[np.float32], input_range: NDArray[np.float32] | None) -> Function:
    graph = EncoderGraph(quantised("matrix", matrix, input_range))
    return graph.compile(graph.product("matrix", graph.input()))
