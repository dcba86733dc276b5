"""Groups texts by their length."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

BATCH_CHARACTERS = 2_000
"""Enough for the networks to work at their best pace. Memory grows with it."""

_Item = TypeVar("_Item")


def batches(items: Sequence[_Item], length: Callable[[_Item], int]) -> Iterator[Sequence[_Item]]:
    """Each ends with the item that fills it."""
    start = size = 0
    for end, item in enumerate(items, 1):
        size += length(item)
        if size >= BATCH_CHARACTERS or end == len(items):
            yield items[start:end]
            start, size = end, 0
