"""Arithmetic on sufficient statistics.

Every metric gives a row of counts for each sentence, and a score for any sum of such rows. The
last axis holds the counts and other axes are kept, so a whole bootstrap or line search is one call.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]


def columns(totals: ArrayLike) -> Floats:
    return np.moveaxis(np.asarray(totals, dtype=np.float64), -1, 0)


def ratio(part: ArrayLike, whole: ArrayLike) -> Floats:
    """`part / whole`, and 0 where there is no whole."""
    zeros = np.zeros(np.broadcast(part, whole).shape)
    return np.asarray(np.divide(part, whole, out=zeros, where=np.not_equal(whole, 0)))
