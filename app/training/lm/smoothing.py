"""Interpolated modified Kneser-Ney smoothing (Chen and Goodman 1998), with count pruning."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from app.training.lm.counting import END, START, UNKNOWN, Ints, NgramCounts

Floats = NDArray[np.float64]

_FALLBACK_DISCOUNTS = (0.0, 0.5, 1.0, 1.5)


@dataclass(frozen=True, slots=True)
class SmoothedOrder:
    """The kept n-grams of one order. `context` is a row of the order below."""

    context: Ints
    last: Ints
    probability: Floats
    backoff: Floats


@dataclass(frozen=True, slots=True)
class NgramModel:
    vocabulary: list[str]
    orders: list[SmoothedOrder]


def smooth(counts: NgramCounts, prune: Sequence[int] = ()) -> NgramModel:
    """Drops the n-grams seen at most `prune[n - 1]` times, and all that contain one.

    The last threshold holds for all higher orders. What is dropped goes to the back-off.
    """
    orders: list[SmoothedOrder] = []
    # Below the unigrams lies one empty n-gram, which predicts every word alike.
    kept_below = np.ones(1, dtype=bool)
    opens_sentence = np.zeros(1, dtype=bool)
    last_rows = np.zeros(1, dtype=np.intp)
    for index, ngrams in enumerate(counts.orders):
        threshold = prune[min(index, len(prune) - 1)] if prune else 0
        kept = (ngrams.count > threshold) & kept_below[ngrams.context] & kept_below[ngrams.suffix]
        opens_sentence = opens_sentence[ngrams.context]
        adjusted = _adjusted_counts(counts, index, opens_sentence)
        if index == 0:
            kept[[UNKNOWN, START, END]] = opens_sentence[START] = True
        # lmplz tallies its last n-gram of each order by the plain count, and we match it.
        last_rows = np.flatnonzero(np.isin(ngrams.suffix, last_rows))[-1:]
        tallied = adjusted.copy()
        tallied[last_rows] = ngrams.count[last_rows]
        discounts = _discounts(tallied)
        totals = np.bincount(ngrams.context, adjusted, len(kept_below))[kept_below]
        totals = np.maximum(totals, 1)
        row_below = np.cumsum(kept_below, dtype=np.int32) - 1
        context = row_below[ngrams.context[kept]]
        adjusted = adjusted[kept]
        probability = (adjusted - discounts[np.minimum(adjusted, 3)]) / totals[context]
        backoff = 1 - np.bincount(context, probability, len(totals))
        if index == 0:
            probability += backoff[0] / (len(probability) - 1)
            probability[START] = 1
        else:
            orders[-1].backoff[:] = backoff
            probability += backoff[context] * orders[-1].probability[row_below[ngrams.suffix[kept]]]
        orders.append(SmoothedOrder(context, ngrams.last[kept], probability, np.ones(len(context))))
        kept_below = kept
    return NgramModel(counts.vocabulary, orders)


def _adjusted_counts(counts: NgramCounts, index: int, opens_sentence: NDArray[np.bool_]) -> Ints:
    """How many different words precede each n-gram; the plain count where that is unknown."""
    plain = counts.orders[index].count
    if index + 1 == len(counts.orders):
        adjusted = plain.copy()
    else:
        adjusted = np.bincount(counts.orders[index + 1].suffix, None, len(plain)).astype(np.int32)
        adjusted[opens_sentence] = plain[opens_sentence]
    if index == 0:
        adjusted[START] = 0
    return adjusted


def _discounts(adjusted: Ints) -> Floats:
    """What is taken from a count of 0, 1, 2 and more; fixed values where the data is too thin."""
    seen = [np.count_nonzero(adjusted == times) for times in range(5)]
    if all(seen[1:4]):
        scale = seen[1] / (seen[1] + 2 * seen[2])
        discounts = [k - (k + 1) * scale * seen[k + 1] / seen[k] for k in (1, 2, 3)]
        if min(discounts) > 0:
            return np.array([0.0, *discounts])
    return np.array(_FALLBACK_DISCOUNTS)
