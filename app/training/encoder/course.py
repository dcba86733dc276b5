"""What the encoder learns, and in which order."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from app.text.changes import Edited
from app.training.encoder.batches import Exercise

_REAL_EDIT_WEIGHT = 20
# For each real pair: correct sentences to leave alone, and native ones with gaps to fill.
_CORRECTIONS, _NATIVE, _GAPPED = 0.12, 0.22, 0.35
_LATENESS = 0.75


class Course(NamedTuple):
    native: Sequence[str]
    synthetic: Sequence[Edited]
    """Errors made by the kinds' corruptions."""
    pairs: Sequence[Edited]
    """Each as often as its weight says, with correct sentences among them."""

    def commonest_replacements(self, count: int) -> list[str]:
        """The first stands for all the rest."""
        uses: Counter[str] = Counter()
        for examples, weight in ((self.synthetic, 1), (self.pairs, _REAL_EDIT_WEIGHT)):
            for change in chain.from_iterable(each.minimal() for each in examples):
                uses[change.replacement] += weight
        return ["", *(text for text, _ in uses.most_common(count - 1))]

    def exercises(self, epochs: int, rng: random.Random) -> list[Exercise]:
        """The synthetic errors thin out toward the end, where the real ones count most."""
        real = [*self.pairs] * epochs
        corrections = [pair.inverted().text for pair in real]
        correct = rng.sample(corrections, round(_CORRECTIONS * len(real)))
        correct += rng.choices(self.native, k=round(_NATIVE * len(real)))
        gapped = rng.choices(self.native, k=round(_GAPPED * len(real)))
        timed: list[tuple[float, Exercise]] = [
            *((rng.triangular(0, 1, 0), each) for each in self.synthetic),
            *((rng.random(), each) for each in gapped),
            *((rng.random() ** _LATENESS, each) for each in [*real, *map(Edited, correct)]),
        ]
        return [exercise for _, exercise in sorted(timed, key=lambda pair: pair[0])]
