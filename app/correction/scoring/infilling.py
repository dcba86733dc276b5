"""Asks the masked language model which is likelier at a place: what was written, or a fix."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.correction.candidates import Candidate
from app.neural.encoder import Encoder, Gap, Reading
from app.pacing import paced
from app.text.changes import common_ends

_MOST_PLACES = 3
_LONGEST_SHARED_GAP = 3
_LONGEST_FILL = 6
_CONTEXT_PIECES = 16
_HOPELESS, _SURE = 0.04, 0.97
# Against the networks' own offers, what a guess at a faulty place counts for.
_GUESS_SHARE = 0.15


class Infill(NamedTuple):
    """Log probabilities."""

    written: float
    fixed: float
    pieces_gained: int


@dataclass
class _Place:
    """The pieces `start:end` of a sentence, and all the pieces of each fix of them."""

    start: int
    end: int
    fixes: dict[int, list[int]]

    def admits(self, start: int, end: int) -> bool:
        length = max(end, self.end) - min(start, self.start)
        touches = start <= self.end and self.start <= end
        return touches and length <= max(_LONGEST_SHARED_GAP, self.end - self.start)

    def gap(self, ids: list[int]) -> Gap:
        tail = len(ids) - self.end
        fills = [each[self.start : len(each) - tail] for each in (ids, *self.fixes.values())]
        return Gap(ids[: self.start][-_CONTEXT_PIECES:], ids[self.end :][:_CONTEXT_PIECES], fills)


def infills(
    encoder: Encoder, cases: Sequence[tuple[str, Reading, Sequence[Candidate]]]
) -> list[dict[int, Infill]]:
    """For each sentence, by the number of the candidate. Only doubtful places are asked about."""
    results: list[dict[int, Infill]] = [{} for _ in cases]
    asked = []
    for result, (sentence, reading, candidates) in paced(zip(results, cases, strict=True)):
        ids = encoder.subwords.split(sentence).ids
        places = _places(encoder, sentence, ids, reading, candidates)
        asked += [(result, place, place.gap(ids)) for place in places]
    scores = encoder.fill_scores([gap for *_, gap in asked])
    for (result, place, gap), (written, *fixed) in zip(asked, scores, strict=True):
        for number, fill, score in zip(place.fixes, gap.fills[1:], fixed, strict=True):
            result[number] = Infill(written, score, len(fill) - len(gap.fills[0]))
    return results


def _places(
    encoder: Encoder,
    sentence: str,
    ids: list[int],
    reading: Reading,
    candidates: Sequence[Candidate],
) -> list[_Place]:
    promise = [
        max(each.belief, _GUESS_SHARE * float(reading.faulty[each.change.start]))
        for each in candidates
    ]
    if any(each.from_encoder >= _SURE for each in candidates):
        return []  # That one is made first, and the others come up again.
    places: list[_Place] = []
    for number in sorted(range(len(candidates)), key=lambda number: -promise[number]):
        fixed = encoder.subwords.split(candidates[number].change.apply(sentence)).ids
        start, tail = common_ends(ids, fixed)
        end = len(ids) - tail
        if max(len(ids), len(fixed)) - start - tail > _LONGEST_FILL:
            continue
        if place := next((each for each in places if each.admits(start, end)), None):
            place.start, place.end = min(start, place.start), max(end, place.end)
            place.fixes[number] = fixed
        elif promise[number] >= _HOPELESS and len(places) < _MOST_PLACES:
            places.append(_Place(start, end, {number: fixed}))
    return places
