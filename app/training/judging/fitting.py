"""Fits the judge's trees on candidates whose advisers have not seen their sentences."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import lightgbm
import numpy as np
from numpy.typing import NDArray

from app.corpus.examples import Example
from app.correction.diffing import changes_between
from app.correction.judge.advisers import Advisers
from app.correction.judge.evidence import gather
from app.correction.judge.features import CATEGORICAL, NAMES
from app.training.progress import Progress, silent

_BATCH = 128
_RISING = {"joint", "gain", "overall", "errors_change", "native_change", "lemmas_change"}


class Labelled(NamedTuple):
    features: NDArray[np.float32]
    right: NDArray[np.bool_]
    weight: float


def label_candidates(
    examples: Sequence[Example], advisers: Advisers, weight: float = 1, progress: Progress = silent
) -> Labelled:
    """The candidates of folded examples; one is right if it makes an edit of any reference."""
    features = [np.empty((0, len(NAMES)), np.float32)]
    right = []
    for first in range(0, len(examples), _BATCH):
        progress("Gathering candidates", first, len(examples))
        batch = examples[first : first + _BATCH]
        cases = gather([example.source for example in batch], advisers)
        for example, case in zip(batch, cases, strict=True):
            wanted = right_results(example)
            right += [change.apply(example.source) in wanted for change in case.changes]
            features.append(case.features)
    return Labelled(np.vstack(features), np.array(right, np.bool_), weight)


def right_results(example: Example) -> set[str]:
    """What one right edit can make of the sentence."""
    return {*example.references, *_with_one_fix(*example)}


def later_passes(examples: Iterable[Example]) -> list[Example]:
    """What the judge meets after its first fix: sentences half corrected, and wholly."""
    later = []
    for source, references in examples:
        if source not in references:
            best = references[0]
            for text in dict.fromkeys([*list(_with_one_fix(source, [best]))[:1], best]):
                later.append(Example(text, (best,)))
    return later


def fit_trees(parts: Sequence[Labelled], path: Path, *, trees: int, seed: int) -> None:
    data = lightgbm.Dataset(
        np.vstack([part.features for part in parts]),
        np.concatenate([part.right for part in parts]),
        weight=np.concatenate([np.full(len(part.right), part.weight) for part in parts]),
        feature_name=list(NAMES),
        categorical_feature=CATEGORICAL,
    )
    settings = {
        "objective": "binary",
        "learning_rate": 0.04,
        "num_leaves": 31,
        "min_data_in_leaf": 40,
        "lambda_l2": 10,
        "feature_fraction": 0.4,
        "max_bin": 127,
        "cat_smooth": 30,
        "max_cat_threshold": 8,
        # Better evidence must never lower the confidence.
        "monotone_constraints": [int(name in _RISING) for name in NAMES],
        "seed": seed,
        "deterministic": True,
        "force_col_wise": True,
        "num_threads": 1,
        "verbosity": -1,
    }
    lightgbm.train(settings, data, trees).save_model(path)


def _with_one_fix(source: str, references: Iterable[str]) -> Iterator[str]:
    for reference in references:
        for change in changes_between(source, reference):
            yield change.apply(source)
