"""The judge itself: boosted trees over the evidence."""

from collections.abc import Sequence
from pathlib import Path

import lightgbm
import numpy as np

from app.correction.edits import Proposal
from app.correction.judge.advisers import TEXTBOOK, TREES, Advisers
from app.correction.judge.evidence import gather
from app.correction.judge.features import NAMES
from app.correction.textbook import Textbook
from app.errors import ModelError
from app.neural.tagger import Tagging


class Judge:
    def __init__(self, folder: Path, advisers: Advisers) -> None:
        self._advisers = advisers
        self._textbook = Textbook.load(folder / TEXTBOOK)
        try:
            self._trees = lightgbm.Booster(model_str=(folder / TREES).read_text(encoding="ascii"))
        except (OSError, ValueError, lightgbm.basic.LightGBMError) as error:
            raise ModelError(f"the judge's {TREES} cannot be read: {error}") from error
        if tuple(self._trees.feature_name()) != NAMES:
            raise ModelError(f"the judge's {TREES} asks for features that this release lacks")

    def propose(
        self, sentences: Sequence[str], readings: dict[str, Tagging]
    ) -> list[list[Proposal]]:
        """`readings` is refilled for the next round, whose sentences the tagger has mostly seen."""
        cases = gather(sentences, self._advisers, readings)
        readings.clear()
        readings.update(item for case in cases for item in case.readings.items())
        features = np.vstack([case.features for case in cases])
        predicted = self._trees.predict(features, num_threads=1) if len(features) else []
        confidences = iter(np.asarray(predicted).tolist())
        return [
            self._textbook.review(text, [Proposal(c, next(confidences)) for c in case.changes])
            for text, case in zip(sentences, cases, strict=True)
        ]
