"""What the encoder knows of a candidate. As in `features`, a name never changes its meaning."""

from collections.abc import Iterator, Sequence

import numpy as np

from app.correction.candidates import Candidate
from app.correction.readings import Readings
from app.correction.scoring.features import MISSING, NEARBY, leads
from app.correction.scoring.infilling import Infill, infills
from app.neural.encoder import Encoder, Reading
from app.neural.graph import Floats
from app.pacing import paced

_TAGGING = ("start", "span", "label", "unlisted", "joint", "faulty_least", "faulty_near", "errors")
_OWN = (
    *(f"encoder_{name}" for name in (*_TAGGING, "errors_change", "faulty_after")),
    *("infill_written", "infill_fixed", "infill_gain", "infill_pieces"),
)
_COMPARED = ("encoder_joint", "infill_gain")
ENCODER_FEATURES = (
    *_OWN,
    *(f"{name}_lead_{over}" for over in ("here", "anywhere") for name in _COMPARED),
)

_COMPARED_COLUMNS = [_OWN.index(name) for name in _COMPARED]
# The likeliest fix is read too. If it is made, the next round needs that reading anyway.
_WORTH_A_SECOND_LOOK = 0.2


def describe_by_encoder(
    encoder: Encoder,
    sentences: Sequence[str],
    candidates: Sequence[Sequence[Candidate]],
    readings: Readings,
) -> Iterator[Floats]:
    """For each sentence, a row of ENCODER_FEATURES for each candidate."""
    cases = [(s, readings.encoded[s], own) for s, own in zip(sentences, candidates, strict=True)]
    looks = [_second_look(sentence, own) for sentence, _, own in cases]
    readings.encode([fixed for look in looks for fixed in look.values()])
    fills = infills(encoder, cases)
    for (_, reading, own), look, filled in paced(zip(cases, looks, fills, strict=True)):
        changes = [each.change for each in own]
        shares = encoder.replacement_shares(reading, changes)
        rows = [
            [
                *_tagging(reading, each, *shares[number]),
                *_afterwards(
                    reading, each, readings.encoded[look[number]] if number in look else None
                ),
                *_infill(filled.get(number)),
            ]
            for number, each in enumerate(own)
        ]
        table = np.array(rows, np.float32).reshape(-1, len(_OWN))
        yield np.hstack([table, *leads(table[:, _COMPARED_COLUMNS], changes)])


def _second_look(sentence: str, candidates: Sequence[Candidate]) -> dict[int, str]:
    beliefs = [each.belief for each in candidates]
    if max(beliefs, default=0) < _WORTH_A_SECOND_LOOK:
        return {}
    best = beliefs.index(max(beliefs))
    return {best: candidates[best].change.apply(sentence)}


def _tagging(
    reading: Reading, candidate: Candidate, label: float | None, unlisted: float
) -> list[float]:
    start, end, _ = candidate.change
    span = reading.span(candidate.change)
    return [
        float(reading.starts[start]),
        span,
        MISSING if label is None else label,
        unlisted,
        candidate.from_encoder or (MISSING if label is None else span * label),
        float(reading.faulty[start : max(end, start + 1)].min()),
        float(reading.faulty[max(start - NEARBY, 0) : end + NEARBY].max()),
        float(reading.starts.sum()),
    ]


def _afterwards(before: Reading, candidate: Candidate, after: Reading | None) -> list[float]:
    if after is None:
        return [MISSING] * 2
    start, _, replacement = candidate.change
    near = after.faulty[max(start - NEARBY, 0) : start + len(replacement) + NEARBY]
    return [float(before.starts.sum() - after.starts.sum()), float(near.max(initial=0))]


def _infill(infill: Infill | None) -> list[float]:
    if infill is None:
        return [MISSING] * 4
    return [infill.written, infill.fixed, infill.fixed - infill.written, infill.pieces_gained]
