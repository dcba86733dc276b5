"""Keeps much text in little memory, and counts many phrases in it at once."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

_BREAK = 0
_BLOCK = 1 << 20


class Stretches:
    """Weighted stretches of tokens; no phrase is found across two of them."""

    def __init__(self) -> None:
        self.vocabulary: defaultdict[str, int] = defaultdict(count(_BREAK + 1).__next__)
        self._by_weight: defaultdict[int, array[int]] = defaultdict(lambda: array("i"))

    def add(self, tokens: Iterable[str], weight: int = 1) -> None:
        self._by_weight[weight].fromlist([*map(self.vocabulary.__getitem__, tokens), _BREAK])

    def texts(self) -> Iterator[tuple[int, NDArray[np.int32]]]:
        for weight, ids in self._by_weight.items():
            yield weight, np.frombuffer(ids, dtype=np.int32)


class PhraseFinder:
    """A trie of phrases that all positions of a text walk together, one token a step."""

    def __init__(self, phrases: Iterable[Sequence[str]]) -> None:
        self._ids: defaultdict[str, int] = defaultdict(count(_BREAK + 1).__next__)
        children: defaultdict[int, int] = defaultdict(count(1).__next__)
        self._ends = []
        for phrase in phrases:
            node = 0
            for token in phrase:
                node = children[node << 32 | self._ids[token]]
            self._ends.append(node)
        # The root's entry is a guard past the last edge, which nothing matches.
        edges = np.array([np.iinfo(np.int64).max, *children], dtype=np.int64)
        self._children = np.argsort(edges)
        self._edges = edges[self._children]

    def count(self, stretches: Stretches) -> NDArray[np.int64]:
        """The weighted occurrences of each phrase."""
        totals = np.zeros(len(self._edges), dtype=np.int64)
        ours = [_BREAK, *(self._ids.get(token, _BREAK) for token in stretches.vocabulary)]
        for weight, ids in stretches.texts():
            totals += weight * self._visits(np.array(ours, dtype=np.int32)[ids])
        return totals[self._ends]

    def _visits(self, text: NDArray[np.int32]) -> NDArray[np.int64]:
        visits = np.zeros(len(self._edges), dtype=np.int64)
        for start in range(0, len(text), _BLOCK):
            positions = np.arange(start, min(start + _BLOCK, len(text)))
            nodes = np.zeros_like(positions)
            while len(positions):
                wanted = nodes << 32 | text[positions]
                # Searching in order is several times faster, the sort included.
                in_order = np.argsort(wanted)
                wanted, positions = wanted[in_order], positions[in_order]
                found = np.searchsorted(self._edges, wanted)
                matches = self._edges[found] == wanted
                nodes, positions = self._children[found[matches]], positions[matches] + 1
                visits += np.bincount(nodes, minlength=len(visits))
        return visits
