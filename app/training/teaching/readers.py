"""Fits a lesson's reader by ridge regression, whose leave-one-out scores come for free."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.correction.context import STORED_FLOAT, Sighting, clipped
from app.model.lessons import Reader

Numbers = NDArray[np.floating]

_MOST_CUES = 600
_PENALTY = 0.15
# What each kind of evidence counts for, beside the states of the site itself.
_SENTENCE_STATES, _CUES, _GAIN = 0.4, 0.5, 0.4
_FAR_CUE = 0.5
_DIGITS = 4


class Fitted(NamedTuple):
    reader: Reader
    unseen_scores: Numbers
    """What each example would have scored, had the reader not been fitted on it."""


def fit_reader(
    sightings: Sequence[Sighting], states: Numbers | None, labels: Numbers, weights: Numbers
) -> Fitted:
    """A label is 1 for an error and -1 for a correct use."""
    names = _commonest_cues(sightings, labels)
    columns = {name: column for column, name in enumerate(names)}
    cues = np.zeros((len(sightings), len(names)))
    for row, sighting in enumerate(sightings):
        cues[row, [columns[cue] for cue in sighting.cues if cue in columns]] = 1
    gains = np.array([[clipped(each.gain)] for each in sightings])
    reach = np.array([_FAR_CUE if name.startswith(("earlier", "later")) else 1 for name in names])

    blocks = [gains, cues]
    scales = [_GAIN / (gains.std(0) + 0.3), _unit(cues, reach) * (1 if states is None else _CUES)]
    if states is not None:
        for half, share in zip(np.hsplit(states, 2), (1, _SENTENCE_STATES), strict=True):
            spread = half.std(0)
            blocks.append(half)
            scales.append(share * _unit(half, 1 / (spread + 0.5 * spread.mean() + 1e-6)))
    features, scale = np.hstack(blocks), np.concatenate(scales)
    mean = features.mean(0)
    features = (features - mean) * scale

    inverse = np.linalg.inv(features @ features.T + 1 + np.diag(_PENALTY / weights))
    duals = inverse @ labels
    slopes = (duals @ features) * scale
    cue_slopes, state_slopes = np.split(slopes[1:], [len(names)])
    reader = Reader(
        bias=round(duals.sum() - slopes @ mean, _DIGITS),
        gain=round(slopes[0], _DIGITS),
        cues=dict(zip(names, cue_slopes.round(_DIGITS).tolist(), strict=True)),
        states=state_slopes.astype(STORED_FLOAT).tobytes(),
    )
    return Fitted(reader, labels - duals / inverse.diagonal())


def _commonest_cues(sightings: Sequence[Sighting], labels: Numbers) -> list[str]:
    """Errors are few, so their cues count double."""
    counts: Counter[str] = Counter()
    for sighting, label in zip(sightings, labels, strict=True):
        counts.update(dict.fromkeys(sighting.cues, 2 if label > 0 else 1))
    return sorted(counts, key=lambda name: (-counts[name], name))[:_MOST_CUES]


def _unit(block: Numbers, scale: Numbers) -> Numbers:
    """The scale, such that a centred row has about unit length."""
    return np.asarray(scale / (np.sqrt((block.var(0) * scale**2).sum()) + 1e-6))
