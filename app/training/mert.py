"""Minimum error rate training (Och 2003): exact line searches over n-best lists."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Score = Callable[[Floats], Floats]
"""A corpus metric from summed sentence statistics, which lie along the last axis."""

_RESTARTS = 2
_LEAST_GAIN = 1e-5
_EPSILON = 1e-7


class Candidates:
    """Each sentence's candidates, as rows of feature values and of metric statistics."""

    def __init__(self, features: Sequence[Floats], statistics: Sequence[Floats]) -> None:
        sizes = [len(rows) for rows in features]
        self.features = np.concatenate(features)
        self.statistics = np.concatenate(statistics)
        self.sentence = np.repeat(np.arange(len(sizes)), sizes)

    def totals(self, weights: Floats) -> Floats:
        """The summed statistics of the candidates that these weights choose."""
        chosen = _first_maxima(self.features @ weights, self.sentence)
        return np.asarray(self.statistics[chosen].sum(axis=0))


def optimise(
    candidates: Candidates, score: Score, start: Floats, generator: np.random.Generator
) -> Floats:
    """The best weights found from `start` and from some points near it; their sizes sum to 1."""
    starts = [start, *(start * generator.lognormal(0, 0.5, len(start)) for _ in range(_RESTARTS))]
    climbs = [_climb(candidates, score, point, generator) for point in starts]
    return max(climbs, key=lambda climb: climb[0])[1]


def line_search(
    candidates: Candidates, score: Score, weights: Floats, direction: Floats
) -> tuple[float, float]:
    """The best score along `weights + step * direction`, and a step that reaches it."""
    steps, changes = map(
        np.concatenate, zip(*_envelope(candidates, weights, direction), strict=True)
    )
    in_order = np.argsort(steps, kind="stable")
    lows = steps[in_order]
    highs = np.append(lows[1:], np.inf)
    real = np.flatnonzero(highs > lows + _EPSILON)
    scores = score(np.cumsum(changes[in_order], axis=0)[real])
    best = real[scores == scores.max()]
    lows, highs = lows[best], highs[best]
    nearest = np.argmin(np.abs(np.clip(0, lows, highs)))
    low, high = lows[nearest], highs[nearest]
    if np.isinf(low) or np.isinf(high):
        return float(scores.max()), float(np.clip(0, low + 0.1, high - 0.1))
    return float(scores.max()), float(low + high) / 2


def _climb(
    candidates: Candidates, score: Score, weights: Floats, generator: np.random.Generator
) -> tuple[float, Floats]:
    weights = weights / np.abs(weights).sum()
    reached = float(score(candidates.totals(weights)))
    improved = True
    while improved:
        improved = False
        size = len(weights)
        for direction in (*np.eye(size), *generator.normal(size=(size, size)) / size):
            value, step = line_search(candidates, score, weights, direction)
            if value > reached + _LEAST_GAIN:
                weights = weights + step * direction
                weights, reached, improved = weights / np.abs(weights).sum(), value, True
    return reached, weights


def _envelope(
    candidates: Candidates, weights: Floats, direction: Floats
) -> Iterator[tuple[Floats, Floats]]:
    """The steps at which a sentence's best candidate changes, and what that adds to the totals.

    Each candidate's score is a line. All sentences walk their upper envelopes together.
    """
    statistics, sentence = candidates.statistics, candidates.sentence
    heights = candidates.features @ weights
    slopes = candidates.features @ direction
    flattest = slopes[_first_maxima(-slopes, sentence)][sentence]
    top = _first_maxima(np.where(slopes <= flattest + _EPSILON, heights, -np.inf), sentence)
    yield np.array([-np.inf]), statistics[top].sum(axis=0, keepdims=True)
    rows = np.arange(len(sentence))
    while len(rows := rows[slopes[rows] > slopes[top[sentence[rows]]] + _EPSILON]):
        leader = top[sentence[rows]]
        crossings = (heights[leader] - heights[rows]) / (slopes[rows] - slopes[leader])
        first = _first_maxima(-crossings, sentence[rows])
        yield crossings[first], statistics[rows[first]] - statistics[leader[first]]
        top[sentence[rows[first]]] = rows[first]


def _first_maxima(values: Floats, groups: NDArray[np.intp]) -> NDArray[np.intp]:
    """The index of the largest value in each run of equal `groups`."""
    starts = np.flatnonzero(np.diff(groups, prepend=-1))
    maxima = np.maximum.reduceat(values, starts).repeat(np.diff(starts, append=len(values)))
    hits = np.flatnonzero(values == maxima)
    return hits[np.searchsorted(hits, starts)]
