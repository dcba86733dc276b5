"""Scores systems by every metric, beside the unchanged input."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from typing import NamedTuple

import numpy as np

from app.corpus.examples import Example
from app.evaluation import bleu, bootstrap, edits, gleu, lcs
from app.evaluation.counts import Floats
from app.evaluation.error_types import scores_by_type
from app.evaluation.report import Comparison, Difference, Estimate, Report, SystemScores
from app.text.folding import fold_text

BASELINE = "unchanged input"


class Metric(NamedTuple):
    title: str
    counts: str
    score: Callable[[Floats], Floats]
    needs: str | None = None  # the edit count without which it means nothing


METRICS = {
    "precision": Metric("Edit precision", "edits", edits.precision, needs="proposed"),
    "recall": Metric("Edit recall", "edits", edits.recall, needs="wanted"),
    "f05": Metric("Edit F0.5", "edits", edits.f05, needs="wanted"),
    "changed": Metric("Correct sentences changed", "edits", edits.changed, needs="correct"),
    "lcs_recall": Metric("LCS recall", "lcs", lcs.recall),
    "lcs_precision": Metric("LCS precision", "lcs", lcs.precision),
    "lcs_f": Metric("LCS F", "lcs", lcs.f),
    "bleu": Metric("BLEU", "bleu", bleu.score),
    "gleu": Metric("GLEU", "gleu", gleu.score),
}


@dataclass(frozen=True, slots=True)
class Scoring:
    samples: int = bootstrap.SAMPLES
    seed: int = 0
    bleu_order: int = bleu.ORDER

    @property
    def signature(self) -> str:
        return (
            f"tensaku:{version('tensaku')}|tok:char|bleu:{self.bleu_order}|gleu:{gleu.ORDER}"
            f"|bs:{self.samples}|seed:{self.seed}"
        )


class _Measured(NamedTuple):
    value: float
    resampled: Floats


def evaluate(
    examples: Sequence[Example], systems: Mapping[str, Sequence[str]], scoring: Scoring
) -> Report:
    """Each system is tested against the first; a lone one against the unchanged input."""
    examples = [example.folded() for example in examples]
    named = [(BASELINE, [example.source for example in examples])]
    named += [(name, list(map(fold_text, outputs))) for name, outputs in systems.items()]
    measured = [_measure(examples, outputs, scoring) for _, outputs in named]
    baseline, *rows = (
        SystemScores(
            name=name,
            scores={key: _estimate(*found[key]) if key in found else None for key in METRICS},
            types=scores_by_type(examples, outputs),
        )
        for (name, outputs), found in zip(named, measured, strict=True)
    )
    first = 1 if len(systems) > 1 else 0
    return Report(
        signature=scoring.signature,
        sentences=len(examples),
        correct_sentences=sum(example.is_correct for example in examples),
        baseline=baseline,
        systems=rows,
        comparisons=[
            Comparison(
                system=named[other][0],
                against=named[first][0],
                differences={
                    key: _difference(measured[other].get(key), measured[first].get(key))
                    for key in METRICS
                },
            )
            for other in range(first + 1, len(named))
        ],
    )


def _measure(
    examples: Sequence[Example], outputs: Sequence[str], scoring: Scoring
) -> dict[str, _Measured]:
    cases = [(s, output, refs) for (s, refs), output in zip(examples, outputs, strict=True)]
    rows = {
        "edits": np.array([edits.statistics(*case) for case in cases], dtype=float),
        "lcs": np.array([lcs.statistics(*case[1:]) for case in cases], dtype=float),
        "bleu": np.array([bleu.statistics(*case[1:], scoring.bleu_order) for case in cases], float),
        "gleu": np.array([gleu.statistics(*case) for case in cases]),
    }
    totals = {name: counts.sum(axis=0) for name, counts in rows.items()}
    resampled = {
        name: bootstrap.resampled_totals(counts, scoring.samples, scoring.seed)
        for name, counts in rows.items()
    }
    edit_totals = dict(zip(edits.EditStatistics._fields, totals["edits"], strict=True))
    return {
        key: _Measured(float(score(totals[counts])), score(resampled[counts]))
        for key, (_, counts, score, needs) in METRICS.items()
        if needs is None or edit_totals[needs]
    }


def _estimate(value: float, resampled: Floats) -> Estimate:
    low, high = bootstrap.interval(resampled)
    return Estimate(value=value, low=low, high=high)


def _difference(ours: _Measured | None, theirs: _Measured | None) -> Difference | None:
    if ours is None or theirs is None:
        return None
    value, resampled = ours.value - theirs.value, ours.resampled - theirs.resampled
    low, high = bootstrap.interval(resampled)
    return Difference(value=value, low=low, high=high, p=bootstrap.p_value(value, resampled))
