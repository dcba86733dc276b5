"""Fits the judge's trees on candidates from models that have not seen their sentences."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import NamedTuple

import lightgbm
import numpy as np
from numpy.typing import NDArray

from app.corpus.examples import Example
from app.correction.filtering import faithful
from app.correction.proposing.search import search
from app.correction.readings import Readings
from app.correction.scoring.encoder_features import ENCODER_FEATURES
from app.correction.scoring.features import CATEGORICAL, FEATURES
from app.correction.scoring.judge import gather
from app.japanese.alignment import changes_between
from app.japanese.analysis import Analysis
from app.model.loading import LoadedModel, load_parts
from app.model.manifest import Effort
from app.model.parts import MOSES_INI, path_of
from app.neural.encoder import Encoder
from app.neural.tagger import Tagger
from app.smt.decoder import Decoder
from app.training.pipeline import Build, Fold
from app.training.progress import track

_BATCH = 128
_RISING = {"joint", "gain", "overall", "errors_change", "native_change", "lemmas_change"}
_RISING |= {"encoder_joint", "encoder_span", "encoder_errors_change", "infill_gain"}


class Labelled(NamedTuple):
    features: NDArray[np.float32]
    right: NDArray[np.bool_]
    weight: float


def fit_judge(trees: int, build: Build, later_weight: float = 0.5) -> None:
    """`later_weight` is what a sentence counts for once it is half or wholly corrected."""
    label = partial(label_fold, "fast", later_weight)
    labelled = list(chain(*build.map("judging unseen folds", label, build.folds)))
    build.progress("fitting the judge", 0, None)
    fit_trees(labelled, FEATURES, trees=trees, seed=build.recipe.seed).save_model(
        build.path("trees")
    )


def fit_thorough_judge(trees: int, build: Build) -> None:
    """On the first fold, which the encoder has not seen, in two halves side by side."""
    fold = build.folds[0]
    halves = [
        fold._replace(
            unseen={weight: examples[half::2] for weight, examples in fold.unseen.items()},
            correct=fold.correct[half::2],
        )
        for half in (0, 1)
    ]
    label = partial(label_fold, "thorough", 0.5)
    labelled = list(chain(*build.map("judging with the encoder", label, halves)))
    path, features = build.path("thorough_trees"), (*FEATURES, *ENCODER_FEATURES)
    fit_trees(labelled, features, trees=trees, seed=build.recipe.seed).save_model(path)


def label_fold(effort: Effort, later_weight: float, build: Build, fold: Fold) -> list[Labelled]:
    model = _model_of(fold, effort, build)
    lightest = min(fold.unseen, default=1)
    groups = [(fold.correct, 1.0)]
    for weight, examples in fold.unseen.items():
        share = weight / lightest
        groups += [(examples, share), (later_passes(examples), share * later_weight)]
    batches = [
        (examples[first : first + _BATCH], weight)
        for examples, weight in groups
        for first in range(0, len(examples), _BATCH)
    ]
    return [
        label_candidates(model, *batch)
        for batch in track(batches, "gathering candidates", build.progress, every=1)
    ]


def _model_of(fold: Fold, effort: Effort, build: Build) -> LoadedModel:
    """With the fold's own decoder and tagger."""
    manifest = build.manifest()
    shared = {name: part for name, part in manifest.parts.items() if name != "encoder"}
    decoder = Decoder.load(fold.folder / MOSES_INI)
    model = load_parts(build.folder, manifest.model_copy(update={"parts": shared}), decoder)
    return replace(
        model,
        tagger=model.tagger and Tagger.load(path_of("tagger", fold.folder)),
        encoder=Encoder(build.path("encoder")) if effort == "thorough" else None,
    )


def label_candidates(model: LoadedModel, examples: Sequence[Example], weight: float) -> Labelled:
    """The candidates of folded examples; one is right if it makes an edit of any reference."""
    sentences = [Analysis(example.source) for example in examples]
    readings = Readings(model)
    found = search(model, sentences, readings)
    candidates = list(map(faithful, sentences, found))
    right = []
    for example, own in zip(examples, candidates, strict=True):
        wanted = right_results(example)
        right += [candidate.change.apply(example.source) in wanted for candidate in own]
    return Labelled(gather(model, sentences, candidates, readings), np.array(right, bool), weight)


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


def fit_trees(
    parts: Sequence[Labelled],
    features: Sequence[str],
    *,
    trees: int,
    seed: int = 0,
    leaves: int = 31,
    after: lightgbm.Booster | None = None,
) -> lightgbm.Booster:
    """The result begins with the trees of `after`."""
    data = lightgbm.Dataset(
        np.vstack([part.features for part in parts]),
        np.concatenate([part.right for part in parts]),
        weight=np.concatenate([np.full(len(part.right), part.weight) for part in parts]),
        feature_name=list(features),
        categorical_feature=[
            features.index(FEATURES[at]) for at in CATEGORICAL if FEATURES[at] in features
        ],
        free_raw_data=False,
    )
    settings = {
        "objective": "binary",
        "learning_rate": 0.04,
        "num_leaves": leaves,
        "min_data_in_leaf": 40,
        "lambda_l2": 10,
        "feature_fraction": 0.4,
        "max_bin": 127,
        "cat_smooth": 30,
        "max_cat_threshold": 8,
        # Better evidence must never lower the confidence.
        "monotone_constraints": [int(name in _RISING) for name in features],
        "seed": seed,
        "deterministic": True,
        "force_col_wise": True,
        "num_threads": 1,
        "verbosity": -1,
    }
    return lightgbm.train(settings, data, trees, init_model=after)


def _with_one_fix(source: str, references: Iterable[str]) -> Iterator[str]:
    for reference in references:
        for change in changes_between(source, reference):
            yield change.apply(source)
