"""Counts every n-gram of a corpus, by sorting its positions one token deeper for each order."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count, pairwise

import numpy as np
from numpy.typing import NDArray

from app.errors import InputError
from app.training.progress import Progress, silent, track

Ints = NDArray[np.int32]

MARKERS = ("<unk>", "<s>", "</s>")
UNKNOWN, START, END = range(3)

# Sorting block by block stays in the cache and needs no second copy of the corpus.
_BLOCK = 1 << 17


@dataclass(frozen=True, slots=True)
class Ngrams:
    """The n-grams of one order. `context` and `suffix` are rows of the order below."""

    context: Ints
    suffix: Ints
    last: Ints
    count: Ints


@dataclass(frozen=True, slots=True)
class NgramCounts:
    vocabulary: list[str]
    orders: list[Ngrams]


def count_ngrams(
    sentences: Iterable[Sequence[str]], order: int, progress: Progress = silent
) -> NgramCounts:
    vocabulary, text = _number(track(sentences, "reading text", progress, every=20_000))
    progress("counting n-grams", 0, order)
    words = np.arange(len(vocabulary), dtype=np.int32)
    counts = np.bincount(text, minlength=len(words)).astype(np.int32)
    orders = [Ngrams(np.zeros_like(words), np.zeros_like(words), words, counts)]
    positions = _sorting_order(text)
    row_at = text.copy()
    for length in range(2, order + 1):
        progress("counting n-grams", length - 1, order)
        ngrams, positions = _extend(orders[-1], length, text, positions, row_at)
        orders.append(ngrams)
        if length < order:
            row_at[positions] = np.repeat(
                np.arange(len(ngrams.count), dtype=np.int32), ngrams.count
            )
    progress("counting n-grams", order, order)
    return NgramCounts(vocabulary, orders)


def _number(sentences: Iterable[Sequence[str]]) -> tuple[list[str], Ints]:
    ids: defaultdict[str, int] = defaultdict(count(len(MARKERS)).__next__)
    text = array("i")
    for sentence in sentences:
        text.fromlist([START, *map(ids.__getitem__, sentence), END])
    if not ids:
        raise InputError("there is no text to build a language model from")
    for token in ids:
        if token in MARKERS or not token or not set(token).isdisjoint(" \t\r\n\0"):
            raise InputError(f"{token!r} cannot be a token of a language model")
    return [*MARKERS, *ids], np.frombuffer(text, dtype=np.int32)


def _extend(
    shorter: Ngrams, length: int, text: Ints, positions: Ints, row_at: Ints
) -> tuple[Ngrams, Ints]:
    """The n-grams of `length` and their positions in order, from those of one token less.

    `row_at` gives the row in `shorter` of the n-gram that starts at each position.
    """
    goes_on = shorter.last != END
    positions = positions[np.repeat(goes_on, shorter.count)]
    sizes = np.where(goes_on, shorter.count, 0)
    offsets = np.concatenate([[0], np.cumsum(sizes)])
    # A context that reaches over a block's end gets a block of its own, which keeps keys small.
    cuts = np.searchsorted(offsets, np.arange(0, len(positions), _BLOCK))
    cuts = np.unique([*cuts, *(cuts - 1).clip(0), len(sizes)])
    width = int(text.max()) + 1
    columns: list[list[Ints]] = [[np.empty(0, np.int32)] for _ in range(4)]
    for first, stop in pairwise(cuts):
        block = positions[offsets[first] : offsets[stop]]
        keys = np.repeat(np.arange(stop - first) * width, sizes[first:stop])
        keys += text[block + length - 1]
        by_key = _sorting_order(keys)
        block[:] = block[by_key]
        keys = keys[by_key]
        starts = np.flatnonzero(np.diff(keys, prepend=-1))
        keys = keys[starts]
        counts = np.diff(starts, append=len(block))
        values = first + keys // width, row_at[block[starts] + 1], keys % width, counts
        for column, value in zip(columns, values, strict=True):
            column.append(value.astype(np.int32))
    return Ngrams(*(np.concatenate(columns.pop(0)) for _ in range(4))), positions


def _sorting_order(keys: NDArray[np.integer]) -> Ints:
    """`argsort`, ten times as fast where many keys are equal: each key carries its index along."""
    bits = len(keys).bit_length()
    packed: NDArray[np.int64] = np.left_shift(keys, bits, dtype=np.int64)
    packed |= np.arange(len(keys), dtype=np.int32)
    packed.sort()
    packed &= (1 << bits) - 1
    return packed.astype(np.int32)
