"""The Muon optimiser (Jordan et al. 2024): momentum, made nearly orthogonal before each step."""

from collections.abc import Sequence

import torch

_MOMENTUM = 0.9
_WEIGHT_DECAY = 0.03
# The published Newton-Schulz iteration, and the scale that gives steps the size of AdamW's.
_ROUNDS = 5
_A, _B, _C = 3.4445, -4.775, 2.0315
_SCALE = 0.2


class Muon(torch.optim.Optimizer):
    """PyTorch's own always works in bfloat16, which most processors only emulate."""

    def __init__(self, matrices: Sequence[torch.Tensor], rate: float, dtype: torch.dtype) -> None:
        super().__init__(matrices, {"lr": rate})
        self._dtype = dtype
        self._averages = [torch.zeros_like(matrix) for matrix in matrices]

    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for matrix, average in zip(group["params"], self._averages, strict=True):
            average.lerp_(matrix.grad, 1 - _MOMENTUM)
            direction = _orthogonal(matrix.grad.lerp(average, _MOMENTUM).to(self._dtype))
            matrix.data.mul_(1 - group["lr"] * _WEIGHT_DECAY)
            matrix.data.add_(direction, alpha=-group["lr"] * _SCALE * max(matrix.shape) ** 0.5)


def _orthogonal(matrix: torch.Tensor) -> torch.Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(_ROUNDS):
        gram = matrix @ matrix.T
        matrix = matrix.addmm(gram.addmm(gram, gram, beta=_B, alpha=_C), matrix, beta=_A)
    return matrix
