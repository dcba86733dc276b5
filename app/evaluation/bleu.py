"""Character BLEU. sacreBLEU counts the n-grams; the score is its formula, on arrays."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sacrebleu.metrics.bleu import BLEU

from app.evaluation.counts import Floats, columns, ratio
from app.text.folding import fold_text

ORDER = 4


def statistics(output: str, references: Sequence[str], order: int = ORDER) -> tuple[int, ...]:
    """The output's length, the reference's, matches for each order, n-grams for each order."""
    known = _reference_ngrams(tuple(references), order)
    return tuple(_metric(order)._compute_segment_statistics(_spaced(output), known))


def score(totals: ArrayLike) -> Floats:
    """From 0 to 1, unsmoothed."""
    counts = columns(totals)
    matches, ngrams = np.split(counts[2:], 2)
    return penalised_mean(ratio(matches, ngrams), counts[0], counts[1])


def penalised_mean(precisions: Floats, length: Floats, reference_length: Floats) -> Floats:
    """The geometric mean over the first axis, times the penalty for brevity."""
    brevity = np.exp(np.minimum(0, 1 - ratio(reference_length, length)))
    return np.asarray(brevity * precisions.prod(axis=0) ** (1 / len(precisions)))


@cache
def _metric(order: int) -> BLEU:
    return BLEU(tokenize="char", max_ngram_order=order, smooth_method="none")


@lru_cache(maxsize=256)
def _reference_ngrams(references: tuple[str, ...], order: int) -> dict[str, Any]:
    return _metric(order)._extract_reference_info([_spaced(text) for text in references])


def _spaced(text: str) -> str:
    return " ".join(fold_text(text))
