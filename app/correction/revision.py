"""A sentence in the course of correction."""

from collections.abc import Sequence
from typing import NamedTuple

from app.correction.edits import Proposal
from app.correction.sentence import Sentence
from app.text.changes import Change, apply_all

MAX_ALTERNATIVES = 3
# An alternative is offered as right too, so it needs good evidence of its own.
MIN_ALTERNATIVE_CONFIDENCE = 0.25


class Accepted(NamedTuple):
    """A change to the sentence as first written."""

    change: Change
    confidence: float
    alternatives: tuple[str, ...]


class Revision:
    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.text = sentence.text
        self.accepted: list[Accepted] = []

    def accept_best(self, proposals: Sequence[Proposal], min_confidence: float) -> bool:
        """Applies the likeliest permitted proposal for the current text, if there is one."""
        placed = [
            Proposal(change, proposal.confidence)
            for proposal in proposals
            if (change := self._to_original(proposal.change))
        ]
        return self._accept(placed, min_confidence)

    def accept_all(self, proposals: Sequence[Proposal], min_confidence: float) -> None:
        """Applies all that fit together of the proposals for the sentence as first written."""
        while self._accept(proposals, min_confidence):
            pass

    def in_context(self, accepted: Accepted) -> tuple[str, Change]:
        """The sentence with only this error left, and the change that mends it."""
        others = [other.change for other in self.accepted if other is not accepted]
        start, end, replacement = accepted.change
        shift = sum(_growth(other) for other in others if other < accepted.change)
        return apply_all(self.sentence.text, others), Change(
            start + shift, end + shift, replacement
        )

    def _accept(self, proposals: Sequence[Proposal], min_confidence: float) -> bool:
        floor = min(min_confidence, MIN_ALTERNATIVE_CONFIDENCE)
        ranked = sorted(
            (p for p in proposals if p.confidence >= floor and self._has_room_for(p.change)),
            key=lambda proposal: -proposal.confidence,
        )
        if not ranked or ranked[0].confidence < min_confidence:
            return False
        best, *rivals = ranked
        self.accepted.append(Accepted(*best, self._alternatives(best.change, rivals)))
        self.accepted.sort()
        self.text = apply_all(self.sentence.text, (each.change for each in self.accepted))
        return True

    def _has_room_for(self, change: Change) -> bool:
        original = self.sentence.text[change.start : change.end]
        return (
            original != change.replacement
            and self.sentence.allows(change)
            and not any(_collide(change, each.change) for each in self.accepted)
        )

    def _to_original(self, change: Change) -> Change | None:
        """None where the change would rework an earlier one."""
        shift = 0
        for earlier, _, _ in self.accepted:
            start = earlier.start + shift
            if change.end <= start:
                break
            if change.start < start + len(earlier.replacement):
                return None
            shift += _growth(earlier)
        return Change(change.start - shift, change.end - shift, change.replacement)

    def _alternatives(self, chosen: Change, rivals: Sequence[Proposal]) -> tuple[str, ...]:
        """The rivals that can be written as another replacement of the same span."""
        text = self.sentence.text
        before, after = text[: chosen.start], text[chosen.end :]
        found: dict[str, None] = {}
        for change, confidence in rivals:
            result = change.apply(text)
            fits = result.startswith(before) and result[len(before) :].endswith(after)
            if fits and confidence >= MIN_ALTERNATIVE_CONFIDENCE:
                found[result[len(before) : len(result) - len(after)]] = None
        found.pop(chosen.replacement, None)
        return tuple(found)[:MAX_ALTERNATIVES]


def _growth(change: Change) -> int:
    return len(change.replacement) - (change.end - change.start)


def _collide(first: Change, second: Change) -> bool:
    """Two replacements may be neighbours; an insertion beside a change would be half of it."""
    if first.start == first.end or second.start == second.end:
        return first.touches(second)
    return first.start < second.end and second.start < first.end
