"""Adds trees to a base model's judge, fitted on an operator's pairs, which it has never seen."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from app.corpus.examples import as_examples
from app.corpus.records import Pair
from app.correction.scoring.judge import features_of
from app.model.loading import LoadedModel
from app.smt.files import replacing
from app.training.holdout import sample
from app.training.pipeline import Build
from app.training.progress import Progress, track
from app.training.stages.judge import fit_trees, label_candidates, later_passes

FAULTY_SENTENCES_TO_REFIT = 1000

_MOST_SENTENCES, _BATCH, _THREADS = 3000, 50, 2
_TREES, _LEAVES = 60, 15


class Rejudging:
    """A stage. Gathering candidates is slow, so the first build with enough pairs fits for all."""

    def __init__(self, base: LoadedModel) -> None:
        self._model = base.at("thorough")
        self._trees = ""

    def __call__(self, build: Build) -> None:
        self._trees = self._trees or self._fit(build.corpus.pairs, build.progress)
        if self._trees:
            part = "thorough_trees" if self._model.encoder else "trees"
            with replacing(build.path(part)) as draft:
                draft.write_text(self._trees, encoding="ascii")

    def _fit(self, pairs: Sequence[Pair], progress: Progress) -> str:
        sources = dict.fromkeys(pair.source for pair in pairs if pair.is_whole)
        chosen = set(sample(sources, _MOST_SENTENCES, seed=0))
        examples = as_examples(
            pair[:2] for pair in pairs if pair.is_whole and pair.source in chosen
        )
        faulty = sum(example.source not in example.references for example in examples)
        if faulty < FAULTY_SENTENCES_TO_REFIT or not (base := self._model.trees):
            return ""
        # The corrected sentences keep it from learning that nearly everything is faulty.
        examples += later_passes(examples)
        batches = [examples[first : first + _BATCH] for first in range(0, len(examples), _BATCH)]
        threads = ThreadPoolExecutor(_THREADS)
        try:
            found = threads.map(partial(label_candidates, self._model, weight=1), batches)
            labelled = [next(found) for _ in track(batches, "refitting the judge", progress, 1)]
        finally:
            threads.shutdown(cancel_futures=True)
        columns = [features_of(self._model).index(name) for name in base.feature_name()]
        labelled = [each._replace(features=each.features[:, columns]) for each in labelled]
        trees = fit_trees(labelled, base.feature_name(), trees=_TREES, leaves=_LEAVES, after=base)
        return trees.model_to_string()
