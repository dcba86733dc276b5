"""The part `encoder` on disk: a description, and its weights in several files."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save

Weights = dict[str, NDArray[Any]]

UNLISTED = 0
"""The number of every replacement too rare to have its own."""
LONGEST_REMOVAL = 10
"""The network has one more class, for all that are longer."""
MOST_PIECES = 256
MIXING_LAYERS = 2

_FILE_BYTES = 40_000_000
# One bit is left spare: without VNNI, a processor's sums of full bytes would overflow.
_LARGEST_WEIGHT = 63


class Description(NamedTuple):
    layers: int
    heads: int
    pieces: list[tuple[str, float]]
    replacements: list[str]


def read_encoder(path: Path) -> tuple[Description, Weights]:
    """`path` is the description's."""
    fields = json.loads(path.read_bytes())
    fields["pieces"] = list(map(tuple, fields["pieces"]))
    weights: Weights = {}
    for file in path.parent.glob("*.safetensors"):
        weights |= load_file(file)
    return Description(**fields), weights


def write_encoder(
    path: Path, description: Description, weights: Mapping[str, NDArray[Any]]
) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    files: list[Weights] = [{}]
    for name, array in weights.items():
        if sum(each.nbytes for each in files[-1].values()) + array.nbytes > _FILE_BYTES:
            files.append({})
        files[-1][name] = np.ascontiguousarray(array)
    for number, arrays in enumerate(files):
        path.with_name(f"weights-{number}.safetensors").write_bytes(save(arrays))
    path.write_text(json.dumps(description._asdict(), ensure_ascii=False), encoding="utf-8")


def quantised(name: str, matrix: NDArray[Any], input_range: NDArray[Any] | None = None) -> Weights:
    """A byte for each weight, and a scale for each row.

    A few inputs are far larger than the rest, and would leave those few bits. Given their range,
    `smoothing` moves half of that spread into the weights (Xiao et al. 2023).
    """
    smoothing = np.ones(matrix.shape[1], np.float32)
    if input_range is not None:
        smoothing = np.sqrt((np.abs(matrix).max(axis=0) + 1e-4) / (input_range + 1e-2))
    matrix = matrix / smoothing
    scales = np.abs(matrix).max(axis=1).clip(1e-8) / _LARGEST_WEIGHT
    return {
        f"{name}.weight": np.rint(matrix / scales[:, None]).astype(np.int8),
        f"{name}.scales": scales.astype(np.float32),
        f"{name}.smoothing": smoothing.astype(np.float32),
    }


def restored(name: str, weights: Weights) -> NDArray[np.float32]:
    scales, smoothing = weights[f"{name}.scales"], weights[f"{name}.smoothing"]
    return np.asarray(weights[f"{name}.weight"] * scales[:, None] * smoothing, np.float32)
