"""What the encoder learns, and in which order. Each step stores an encoder, and is done once."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from app.text.changes import Edited
from app.training.encoder.back_translation import with_errors
from app.training.encoder.batches import Exercise
from app.training.encoder.fitting import Pace, fit
from app.training.progress import Progress

T = TypeVar("T")
_Parts = list[Sequence[Exercise]]

_WARMING_UP = Pace("the encoder learns errors made by rule", 768, 1e-4, 0.0)
_BACKWARDS = Pace("the encoder learns to make errors", 256, 5e-5, 0.1)
_PRETRAINING = Pace("the encoder learns the errors that it made", 768, 1e-4, 0.0)
_FINE_TUNING = Pace("the encoder learns real corrections", 384, 3e-5, 0.1)
_BACKWARDS_EPOCHS = 3
_REAL_EDIT_WEIGHT = 20


class Material(NamedTuple):
    native: Sequence[str]
    synthetic: Sequence[Edited]
    """Errors made by the kinds' corruptions."""
    pairs: Sequence[Edited]
    """Each as often as its weight says, with correct sentences among them."""

    def corrections(self) -> list[str]:
        return [pair.inverted().text for pair in self.pairs]

    def commonest_replacements(self, count: int) -> list[str]:
        """For making errors as well as for mending them. The first stands for all the rest."""
        real = [*self.pairs, *(pair.inverted() for pair in self.pairs)]
        uses: Counter[str] = Counter()
        for examples, weight in ((self.synthetic, 1), (real, _REAL_EDIT_WEIGHT)):
            for change in chain.from_iterable(each.minimal() for each in examples):
                uses[change.replacement] += weight
        return ["", *(text for text, _ in uses.most_common(count - 1))]


class Course(NamedTuple):
    material: Material
    scratch: Path
    seed: int
    progress: Progress

    def stored(self, name: str) -> Path:
        return self.scratch / name / "encoder.json"

    def pretrain(self, back_translated: int) -> None:
        """From the encoder `cut` to `pretrained`."""
        if self.stored("pretrained").exists():
            return
        native, synthetic, pairs = self.material
        rng = random.Random(self.seed)
        parts: _Parts = [synthetic, _some(native, 0.5 * len(synthetic), rng)]
        self._fit("cut", parts, _WARMING_UP, self.stored("warm"))
        inverted = [pair.inverted() for pair in pairs]
        self._fit("warm", [inverted] * _BACKWARDS_EPOCHS, _BACKWARDS, self.stored("backwards"))
        # The corrections are few, but they are about what learners write about.
        correct = _some(native, 0.92 * back_translated, rng)
        correct += _some(self.material.corrections(), 0.08 * back_translated, rng)
        parts = [
            with_errors(self.stored("backwards"), correct, self.progress),
            _some(synthetic, 0.25 * back_translated, rng),
            _some(native, 0.6 * back_translated, rng),
        ]
        self._fit("warm", parts, _PRETRAINING, self.stored("pretrained"))

    def fine_tune(self, epochs: int, out: Path) -> None:
        """Real pairs among as many correct sentences, and some of all that came before."""
        native, synthetic, pairs = self.material
        rng, count = random.Random(self.seed), epochs * len(pairs)
        corrections = self.material.corrections()
        correct = _some(corrections, 0.3 * count, rng) + _some(native, 0.4 * count, rng)
        to_spoil = _some(corrections, 0.25 * count, rng) + _some(native, 0.25 * count, rng)
        parts: _Parts = [
            *[pairs] * epochs,
            list(map(Edited, correct)),
            with_errors(self.stored("backwards"), to_spoil, self.progress),
            _some(synthetic, 0.25 * count, rng),
            _some(native, 0.3 * count, rng) + _some(corrections, 0.1 * count, rng),
        ]
        self._fit("pretrained", parts, _FINE_TUNING, out)

    def _fit(self, start: str, parts: _Parts, pace: Pace, out: Path) -> None:
        exercises = list(chain(*parts))
        order = np.random.default_rng(self.seed).permutation(len(exercises)).tolist()
        fit(self.stored(start), [exercises[index] for index in order], pace, out, self.progress)


def _some(items: Sequence[T], count: float, rng: random.Random) -> list[T]:
    """None comes twice before all have come once."""
    rounds, rest = divmod(round(count), len(items))
    order = np.random.default_rng(rng.getrandbits(32)).permutation(len(items))
    return [*items] * rounds + [items[index] for index in order[:rest].tolist()]
