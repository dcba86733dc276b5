"""Intervals and the paired test, by resampling sentences."""

import numpy as np

from app.evaluation.counts import Floats

SAMPLES = 1000


def resampled_totals(rows: Floats, samples: int, seed: int) -> Floats:
    """A sum of rows for each sample. One seed draws the same sentences for every system."""
    generator = np.random.default_rng(seed)
    size = len(rows)
    draws = (
        np.bincount(generator.integers(size, size=size), minlength=size) for _ in range(samples)
    )
    return np.array([times @ rows for times in draws])


def interval(resampled: Floats) -> tuple[float, float]:
    """The middle 95%."""
    low, high = np.percentile(resampled, [2.5, 97.5])
    return float(low), float(high)


def p_value(difference: float, resampled_differences: Floats) -> float:
    """Two-sided: how often chance alone, the samples less their centre, gives such a difference."""
    as_large = np.abs(resampled_differences - difference) >= abs(difference)
    return (1 + int(as_large.sum())) / (1 + len(resampled_differences))
