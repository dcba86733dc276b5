"""Precision, recall and F0.5 of edits, an edit being a maximal changed span of characters."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from app.corpus.examples import Example
from app.evaluation.counts import Floats, columns, ratio
from app.text.changes import Change
from app.text.folding import fold_text


class EditStatistics(NamedTuple):
    right: int
    proposed: int
    wanted: int
    correct: int  # 1 if the sentence needed no correction
    harmed: int  # 1 if it needed none and got one that no reference has


@dataclass(frozen=True, slots=True)
class EditScores:
    sentences: int
    precision: float
    recall: float
    f05: float
    changed: float


@lru_cache(maxsize=4096)
def changed_spans(source: str, target: str) -> frozenset[Change]:
    """The edits between two folded sentences."""
    if source == target:
        return frozenset()
    spans = []
    source_end = target_end = 0
    for block in SequenceMatcher(a=source, b=target, autojunk=False).get_matching_blocks():
        if (block.a, block.b) != (source_end, target_end):
            spans.append(Change(source_end, block.a, target[target_end : block.b]))
        source_end, target_end = block.a + block.size, block.b + block.size
    return frozenset(spans)


def closest_reference(source: str, output: str, references: Sequence[str]) -> str:
    """Of folded references, the one that shares most edits with the output and asks for fewest."""
    made = changed_spans(source, output)

    def misfit(reference: str) -> tuple[int, int]:
        wanted = changed_spans(source, reference)
        return -len(wanted & made), len(wanted)

    return min(references, key=misfit)


def statistics(source: str, output: str, references: Sequence[str]) -> EditStatistics:
    source, output = fold_text(source), fold_text(output)
    references = [fold_text(reference) for reference in references] or [source]
    made = changed_spans(source, output)
    wanted = changed_spans(source, closest_reference(source, output, references))
    correct = source in references
    harmed = correct and output not in references
    return EditStatistics(len(made & wanted), len(made), len(wanted), int(correct), int(harmed))


def precision(totals: ArrayLike) -> Floats:
    right, proposed, *_ = columns(totals)
    return ratio(right, proposed)


def recall(totals: ArrayLike) -> Floats:
    right, _, wanted, *_ = columns(totals)
    return ratio(right, wanted)


def f05(totals: ArrayLike) -> Floats:
    right, proposed, wanted, *_ = columns(totals)
    return ratio(1.25 * right, proposed + 0.25 * wanted)


def changed(totals: ArrayLike) -> Floats:
    """The share of correct sentences that were changed."""
    *_, correct, harmed = columns(totals)
    return ratio(harmed, correct)


def score_outputs(examples: Sequence[Example], outputs: Sequence[str]) -> EditScores:
    rows = [
        statistics(source, output, references)
        for (source, references), output in zip(examples, outputs, strict=True)
    ]
    totals = np.reshape(rows, (-1, len(EditStatistics._fields))).sum(axis=0)
    scores = (float(metric(totals)) for metric in (precision, recall, f05, changed))
    return EditScores(len(examples), *scores)
