"""Gathers what a model knows of some candidates, and shows its trees the features they name."""

import math
from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from app.correction.candidates import Candidate
from app.correction.readings import Readings
from app.correction.scoring.encoder_features import ENCODER_FEATURES, describe_by_encoder
from app.correction.scoring.features import FEATURES, Scored, describe
from app.japanese.analysis import Analysis
from app.model.loading import LoadedModel
from app.model.parts import require_known
from app.neural.tagger import Tagging
from app.pacing import paced

# The tagger reads a few corrected sentences too, to see whether the error has gone.
_SECOND_LOOKS = 3
_WORTH_A_SECOND_LOOK = 0.15
_BATCH_ROWS = 128


class Judge:
    def __init__(self, model: LoadedModel) -> None:
        assert model.trees
        names = model.trees.feature_name()
        require_known("features", names, known := features_of(model))
        self._model, self._trees = model, model.trees
        self._columns = [known.index(name) for name in names]

    def score(
        self,
        sentences: Sequence[Analysis],
        candidates: Sequence[Sequence[Candidate]],
        readings: Readings,
    ) -> None:
        """Gives its confidence to each candidate that the search found."""
        searched = [[each for each in own if each.source == "search"] for own in candidates]
        features = gather(self._model, sentences, searched, readings)[:, self._columns]
        confidences: list[float] = []
        for first in paced(range(0, len(features), _BATCH_ROWS)):
            predicted = self._trees.predict(features[first : first + _BATCH_ROWS], num_threads=1)
            confidences += np.asarray(predicted).tolist()
        for candidate, confidence in zip(chain(*searched), confidences, strict=True):
            candidate.confidence = confidence


def gather(
    model: LoadedModel,
    sentences: Sequence[Analysis],
    candidates: Sequence[Sequence[Candidate]],
    readings: Readings,
) -> NDArray[np.float32]:
    """A row of the model's features for each candidate in turn."""
    offered = [(parsed, own) for parsed, own in zip(sentences, candidates, strict=True) if own]
    if not offered:
        return np.empty((0, len(features_of(model))), np.float32)
    tables = [np.vstack([_described(model, parsed, own, readings) for parsed, own in offered])]
    if model.encoder:
        texts, candidates = [parsed.text for parsed, _ in offered], [own for _, own in offered]
        tables.append(np.vstack([*describe_by_encoder(model.encoder, texts, candidates, readings)]))
    return np.hstack(tables)


def features_of(model: LoadedModel) -> tuple[str, ...]:
    return (*FEATURES, *ENCODER_FEATURES) if model.encoder else FEATURES


def _described(
    model: LoadedModel, parsed: Analysis, candidates: Sequence[Candidate], readings: Readings
) -> NDArray[np.float32]:
    before = Scored.of(parsed, model)
    after = [(c, Scored.of(c.result(parsed.text), model)) for c in paced(candidates)]
    looked_at = []
    if model.tagger:
        looked_at = [parsed.text, *_promising(before, after, readings.tagged[parsed.text])]
        readings.tag(looked_at)
    # A sentence's features must not depend on what was read for others in its batch.
    return describe(before, after, {text: readings.tagged[text] for text in looked_at}, model)


def _promising(
    before: Scored, candidates: Sequence[tuple[Candidate, Scored]], tagging: Tagging
) -> list[str]:
    ranked = []
    for candidate, after in candidates:
        start, end, _ = candidate.change
        if float(tagging.faulty[max(start - 1, 0) : end + 1].max()) >= _WORTH_A_SECOND_LOOK:
            belief = math.log10(candidate.from_tagger + 0.01)
            gain = sum(sum(after.by_model[m][1]) - sum(s) for m, (_, s) in before.by_model.items())
            ranked.append((belief + gain / len(before.by_model), after.parsed.text))
    return [result for _, result in sorted(ranked, reverse=True)[:_SECOND_LOOKS]]
