"""Hashes of the operator's sentences that a model has learnt.

They lie in the model's folder, so they hold when a corpus is deleted and sent again, or the model
is exported and imported. The hash and the file's layout must never change.
"""

import hashlib
from array import array
from bisect import bisect_left
from pathlib import Path

import numpy as np

from app.model.manifest import read_manifest, write_manifest

FINGERPRINTS = "fingerprints.u64"  # sorted, little-endian
_STORED = np.dtype("<u8")


def fingerprint(*texts: str) -> int:
    return int.from_bytes(hashlib.blake2b("\t".join(texts).encode(), digest_size=8).digest())


class Fingerprints:
    def __init__(self, model_folder: Path | None) -> None:
        self._sorted = array("Q")
        self._added = array("Q")
        if model_folder and (model_folder / FINGERPRINTS).is_file():
            stored = np.fromfile(model_folder / FINGERPRINTS, _STORED)
            self._sorted.frombytes(stored.astype(np.uint64).tobytes())

    def __bool__(self) -> bool:
        return bool(self._sorted)

    def __contains__(self, value: int) -> bool:
        """Looks only at those that were loaded."""
        position = bisect_left(self._sorted, value)
        return position < len(self._sorted) and self._sorted[position] == value

    def add(self, value: int) -> None:
        self._added.append(value)

    def seal_into(self, model_folder: Path) -> None:
        values = np.unique(np.frombuffer(self._sorted + self._added, np.uint64))
        values.astype(_STORED).tofile(model_folder / FINGERPRINTS)
        write_manifest(model_folder, read_manifest(model_folder))
