"""Shows a model's trees the features that they name."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from app.correction.candidates import Candidate
from app.correction.scoring.evidence import gather
from app.correction.scoring.features import FEATURES
from app.japanese.analysis import Analysis
from app.model.loading import LoadedModel
from app.model.parts import require_known
from app.neural.tagger import Tagging


class Judge:
    def __init__(self, model: LoadedModel) -> None:
        assert model.trees
        names = model.manifest.parts["trees"].uses
        require_known("features", names, FEATURES)
        self._model, self._trees = model, model.trees
        self._columns = [FEATURES.index(name) for name in names]

    def score(
        self,
        sentences: Sequence[Analysis],
        candidates: Sequence[Sequence[Candidate]],
        taggings: dict[str, Tagging],
    ) -> None:
        """Gives its confidence to each candidate that the search found."""
        searched = [[each for each in own if each.source == "search"] for own in candidates]
        features = gather(self._model, sentences, searched, taggings)[:, self._columns]
        predicted = self._trees.predict(features, num_threads=1) if len(features) else []
        confidences = np.asarray(predicted).tolist()
        for candidate, confidence in zip(chain(*searched), confidences, strict=True):
            candidate.confidence = confidence
