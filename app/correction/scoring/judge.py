"""Gathers what a model knows of some candidates, and shows its trees the features they name."""

import math
from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from app.correction.candidates import Candidate
from app.correction.scoring.features import FEATURES, Scored, describe
from app.japanese.analysis import Analysis
from app.model.loading import LoadedModel
from app.model.parts import require_known
from app.neural.tagger import Tagging

# The tagger reads a few corrected sentences too, to see whether the error has gone.
_SECOND_LOOKS = 3
_WORTH_A_SECOND_LOOK = 0.15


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


def gather(
    model: LoadedModel,
    sentences: Sequence[Analysis],
    candidates: Sequence[Sequence[Candidate]],
    taggings: dict[str, Tagging],
) -> NDArray[np.float32]:
    """A row of FEATURES for each candidate in turn.

    `taggings` is refilled with the second looks, among which the next round's sentences mostly are.
    """
    cases = []
    for parsed, offered in zip(sentences, candidates, strict=True):
        before = Scored.of(parsed, model)
        after = [(c, Scored.of(Analysis(c.change.apply(parsed.text)), model)) for c in offered]
        own = {parsed.text: taggings[parsed.text]} if model.tagger else {}
        promising = _promising(before, after, own[parsed.text]) if own else []
        cases.append((before, after, own, promising))
    taggings.clear()
    if model.tagger:
        taggings |= model.tagger.tag([text for *_, promising in cases for text in promising])
    # A sentence's features must not depend on which other sentences share its batch.
    return np.vstack(
        [
            describe(before, after, own | {text: taggings[text] for text in promising}, model)
            for before, after, own, promising in cases
        ]
    )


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
