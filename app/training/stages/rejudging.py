"""Adds trees to a base model's judge, fitted on an operator's pairs, which it has never seen."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from lightgbm import Booster

from app.corpus.examples import Example, as_examples
from app.corpus.records import Pair
from app.correction.scoring.judge import features_of
from app.evaluation.edits import EditStatistics, f05
from app.model.loading import LoadedModel
from app.smt.files import replacing
from app.training.holdout import sample
from app.training.pipeline import Build
from app.training.progress import Progress, track
from app.training.stages.judge import Labelled, fit_trees, label_candidates, later_passes

FAULTY_SENTENCES_TO_REFIT = 1000

_MOST_SENTENCES, _BATCH, _THREADS = 3000, 50, 2
_TREES, _LEAVES = 60, 15
_MOST_LOSS = 0.01


class Rejudging:
    """A stage. Gathering candidates is slow, so the first build with enough pairs fits for all."""

    def __init__(self, base: LoadedModel, guard: Sequence[Example]) -> None:
        self._model, self._guard = base.at("thorough"), guard
        self._trees: str | None = None

    def __call__(self, build: Build) -> None:
        if self._trees is None and (base := self._model.trees):
            examples = _sample(build.corpus.pairs)
            faulty = sum(example.source not in example.references for example in examples)
            if faulty >= FAULTY_SENTENCES_TO_REFIT:
                self._trees = self._fit(base, examples, build.progress)
        if self._trees:
            part = "thorough_trees" if self._model.encoder else "trees"
            with replacing(build.path(part)) as draft:
                draft.write_text(self._trees, encoding="ascii")

    def _fit(self, base: Booster, examples: list[Example], progress: Progress) -> str:
        """Nothing, if the new trees would cost the guard set too much."""
        # The corrected sentences keep it from learning that nearly everything is faulty.
        labelled = self._label(base, [*examples, *later_passes(examples)], progress)
        trees = fit_trees(labelled, base.feature_name(), trees=_TREES, leaves=_LEAVES, after=base)
        guard = self._label(base, self._guard, progress)
        pays = self._score(trees, guard) >= self._score(base, guard) - _MOST_LOSS
        return trees.model_to_string() if pays else ""

    def _label(
        self, base: Booster, examples: Sequence[Example], progress: Progress
    ) -> list[Labelled]:
        batches = [examples[first : first + _BATCH] for first in range(0, len(examples), _BATCH)]
        threads = ThreadPoolExecutor(_THREADS)
        try:
            found = threads.map(partial(label_candidates, self._model, weight=1), batches)
            labelled = [next(found) for _ in track(batches, "refitting the judge", progress, 1)]
        finally:
            threads.shutdown(cancel_futures=True)
        columns = [features_of(self._model).index(name) for name in base.feature_name()]
        return [each._replace(features=each.features[:, columns]) for each in labelled]

    def _score(self, trees: Booster, labelled: Sequence[Labelled]) -> float:
        """F0.5 among the candidates."""
        totals = np.zeros(len(EditStatistics._fields))
        for features, right, _ in labelled:
            if len(features):
                made = np.asarray(trees.predict(features)) >= self._model.manifest.min_confidence
                totals += EditStatistics((made & right).sum(), made.sum(), right.sum(), 0, 0)
        return float(f05(totals))


def _sample(pairs: Sequence[Pair]) -> list[Example]:
    sources = dict.fromkeys(pair.source for pair in pairs if pair.is_whole)
    chosen = set(sample(sources, _MOST_SENTENCES, seed=0))
    return as_examples(pair[:2] for pair in pairs if pair.is_whole and pair.source in chosen)
