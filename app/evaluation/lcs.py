"""The paper's recall and precision, by the longest common subsequence of characters.

The paper divides recall by the output's length and precision by the reference's, the reverse of
custom. So do we, to keep the figures comparable; F is the same either way.
"""

from collections.abc import Sequence

from numpy.typing import ArrayLike
from rapidfuzz.distance import Indel, LCSseq

from app.evaluation.counts import Floats, columns, ratio


def statistics(output: str, references: Sequence[str]) -> tuple[int, int, int]:
    """The lengths of the subsequence, the output, and the reference that gives the best F."""
    reference = min(references, key=lambda text: Indel.normalized_distance(output, text))
    return LCSseq.similarity(output, reference), len(output), len(reference)


def recall(totals: ArrayLike) -> Floats:
    common, output, _ = columns(totals)
    return ratio(common, output)


def precision(totals: ArrayLike) -> Floats:
    common, _, reference = columns(totals)
    return ratio(common, reference)


def f(totals: ArrayLike) -> Floats:
    common, output, reference = columns(totals)
    return ratio(2 * common, output + reference)
