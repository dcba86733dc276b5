"""Sets sentences aside for tuning, so that the weights suit text that the model has not seen."""

import heapq
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

from app.corpus.examples import Example
from app.corpus.records import Pair

T = TypeVar("T")

# Neighbouring rows are often variants of one sentence, so they are taken together.
_RUN = 10
_LARGEST_SHARE = 0.3


def hold_out(pairs: Sequence[Pair], size: int, seed: int) -> tuple[list[Pair], list[Example]]:
    """The pairs left to learn from, and about `size` sources with all their corrections."""
    sources = list(dict.fromkeys(pair.source for pair in pairs))
    runs = range(0, len(sources), _RUN)
    chosen = random.Random(seed).sample(runs, int(min(size, len(sources) * _LARGEST_SHARE)) // _RUN)
    held: dict[str, list[str]] = {s: [] for at in sorted(chosen) for s in sources[at : at + _RUN]}
    for pair in pairs:
        if pair.source in held:
            held[pair.source].append(pair.target)
    answers = {target for targets in held.values() for target in targets}
    kept = [pair for pair in pairs if pair.target not in answers]
    if all(pair.source == pair.target for pair in kept):
        return list(pairs), []
    return kept, [Example(source, tuple(dict.fromkeys(held[source]))) for source in held]


def sample(items: Iterable[T], size: int, seed: int) -> list[T]:
    """A random sample in random order, in one pass."""
    draw = random.Random(seed).random
    return heapq.nsmallest(size, items, key=lambda _: draw()) if size else []
