"""Whether confidence means what it says: how often the edits near each value are right."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure

from app.corpus.examples import Example
from app.correction.edits import Correction
from app.evaluation.edits import changed_spans
from app.japanese.alignment import changes_between
from app.text.folding import fold_text

# Most edits are confident ones, so the bands narrow towards the top.
_BOUNDS = (0.2, 0.35, 0.5, 0.65, 0.75, 0.85, 0.95)


class Band(NamedTuple):
    edits: int
    confidence: float
    right: float


def bands(examples: Sequence[Example], corrections: Sequence[Correction]) -> list[Band]:
    """The bands of confidence that hold any edit, lowest first."""
    outcomes = [
        outcome
        for example, correction in zip(examples, corrections, strict=True)
        for outcome in _outcomes(example.folded(), correction)
    ]
    table = np.reshape(outcomes, (-1, 2))
    numbers = np.digitize(table[:, 0], _BOUNDS)
    groups = (table[numbers == number] for number in np.unique(numbers))
    return [Band(len(group), *group.mean(axis=0).tolist()) for group in groups]


def plot(models: Mapping[str, Sequence[Band]], path: Path) -> None:
    figure = Figure(figsize=(5, 4.6), dpi=110, layout="constrained")
    axes = figure.add_subplot()
    axes.plot([0, 1], [0, 1], ":", color="grey", label="perfect calibration")
    for name, found in models.items():
        axes.plot([b.confidence for b in found], [b.right for b in found], "o-", label=name)
        for count, confidence, right in found:
            axes.annotate(f"{count:,}", (confidence, right), (4, -12), textcoords="offset points")
    axes.set(xlabel="Confidence (labels: number of edits)", ylabel="Share of edits that are right")
    axes.grid(alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(path, format="png")


def _outcomes(example: Example, correction: Correction) -> Iterator[tuple[float, bool]]:
    """An edit is right if any reference makes it, however the two are cut into spans."""
    source, references = example
    fixes = {change.apply(source) for ref in references for change in changes_between(source, ref)}
    for edit in correction.edits:
        result = fold_text(edit.change.apply(correction.text))
        made = changed_spans(source, result)
        within = any(made <= changed_spans(source, reference) for reference in references)
        yield edit.confidence, within or result in fixes
