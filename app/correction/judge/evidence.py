"""Gathers the candidates of sentences and all that is known of them."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.correction.judge.advisers import Advisers
from app.correction.judge.candidates import Candidate, find_candidates
from app.correction.judge.features import Analysis, describe
from app.neural.tagger import Tagging
from app.text.changes import Change

# The tagger reads a few corrected sentences too, to see whether the error has gone.
_SECOND_LOOKS = 3
_WORTH_A_SECOND_LOOK = 0.15


class Case(NamedTuple):
    changes: list[Change]
    features: NDArray[np.float32]
    readings: dict[str, Tagging]


def gather(
    sentences: Sequence[str], advisers: Advisers, known: Mapping[str, Tagging] | None = None
) -> list[Case]:
    """`known` readings are not made again."""
    tagger = advisers.tagger
    readings = dict(known or {})
    if tagger:
        readings |= tagger.read([text for text in sentences if text not in readings])
    found = []
    for sentence in sentences:
        before = Analysis.of(sentence, advisers)
        offered = find_candidates(sentence, before.words, readings.get(sentence), advisers)
        found.append((before, [(each, Analysis.of(each.result, advisers)) for each in offered]))
    # A sentence's features must not depend on which other sentences share its batch.
    promising = [
        _promising(before, candidates, readings[before.text]) if tagger else []
        for before, candidates in found
    ]
    second = tagger.read([text for texts in promising for text in texts]) if tagger else {}
    cases = []
    for (before, candidates), texts in zip(found, promising, strict=True):
        own = {text: second[text] for text in texts}
        if tagger:
            own[before.text] = readings[before.text]
        features = describe(before, candidates, own, advisers)
        cases.append(Case([candidate.change for candidate, _ in candidates], features, own))
    return cases


def _promising(
    before: Analysis,
    candidates: Sequence[tuple[Candidate, Analysis]],
    reading: Tagging,
) -> list[str]:
    ranked = []
    for candidate, after in candidates:
        start, end, _ = candidate.change
        suspicion = float(reading.faulty[max(start - 1, 0) : end + 1].max())
        if suspicion >= _WORTH_A_SECOND_LOOK:
            belief = math.log10(candidate.from_tagger + 0.01)
            gain = sum(sum(after.scored[m][1]) - sum(before.scored[m][1]) for m in before.scored)
            ranked.append((belief + gain / len(before.scored), candidate.result))
    return [result for _, result in sorted(ranked, reverse=True)[:_SECOND_LOOKS]]
