"""What a lesson's readers see of a site, in training as in serving."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from app.japanese.analysis import Analysis
from app.japanese.confusions import Site
from app.japanese.cues import Cues
from app.model.lessons import Reader
from app.neural.graph import Floats
from app.smt.fluency import Fluency

STORED_FLOAT = np.dtype("<f2")
_LARGEST_GAIN = 10


class Sighting(NamedTuple):
    cues: set[str]
    gain: float
    """In the sentence's fluency, if the site is changed."""


class Context:
    """Of one sentence. Rival lessons at one place share the work."""

    def __init__(self, parsed: Analysis, fluency: Fluency) -> None:
        self.parsed = parsed
        self._fluency = fluency
        self._cues = Cues(parsed)
        self._cues_at: dict[tuple[int, int, bool, bool], set[str]] = {}

    def cues(self, site: Site) -> set[str]:
        confusion = site.confusion
        place = site.first, site.stop, bool(confusion.hosts), bool(confusion.wrong.conjugation)
        if place not in self._cues_at:
            self._cues_at[place] = self._cues.of(site)
        return self._cues_at[place]

    def sighting(self, site: Site) -> Sighting:
        gain = self._fluency.of(site.change.apply(self.parsed.text)) - self._as_written
        return Sighting(self.cues(site), gain)

    @cached_property
    def _as_written(self) -> float:
        return self._fluency.of(self.parsed.text)


def site_states(parsed: Analysis, site: Site, of_characters: Floats) -> Floats:
    """The mean over the site's words, and then over the sentence."""
    span = of_characters[parsed.offset(site.first) : parsed.offset(site.stop)]
    return np.concatenate([each.mean(0, np.float32) for each in (span, of_characters)])


def score(reader: Reader, sighting: Sighting, states: Floats | None = None) -> float:
    total = reader.bias + reader.gain * clipped(sighting.gain)
    total += sum(reader.cues[cue] for cue in sorted(reader.cues.keys() & sighting.cues))
    if states is not None:
        total += float(np.frombuffer(reader.states, STORED_FLOAT).astype(np.float32) @ states)
    return total


def clipped(gain: float) -> float:
    return max(-_LARGEST_GAIN, min(gain, _LARGEST_GAIN))
