"""Chooses among a sentence's candidates, whatever their source."""

from bisect import insort
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from app.correction.candidates import Candidate
from app.correction.doubts import MAX_HINTS_A_SENTENCE, Doubt
from app.correction.sentence import Sentence
from app.text.changes import Change, Edited, apply_all

MAX_ALTERNATIVES = 3
# An alternative is offered as right too, so it needs good evidence of its own.
MIN_ALTERNATIVE_CONFIDENCE = 0.25


class Accepted(NamedTuple):
    """A change to the sentence as first written."""

    change: Change
    confidence: float
    alternatives: tuple[str, ...]


class Revision:
    """A sentence in the course of correction."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.text = sentence.text
        self.accepted: list[Accepted] = []
        self.doubts: list[Doubt] = []
        self.considered = 0

    def select(self, candidates: Iterable[Candidate], min_confidence: float, most: int) -> bool:
        """Applies the likeliest of those for the current text that fit together, if any does."""
        floor = min(min_confidence, MIN_ALTERNATIVE_CONFIDENCE)
        ranked = [
            replace(each, change=change)
            for each in sorted(candidates, key=lambda each: -each.confidence)
            if each.confidence >= floor and (change := self._to_original(each.change))
        ]
        earlier = len(self.accepted)
        for _ in range(most):
            ranked = [each for each in ranked if self._has_room_for(each.change)]
            best = next((each for each in ranked if each.source != "rival"), None)
            if not best or best.confidence < min_confidence:
                break
            alternatives = self._alternatives(best.change, ranked)
            insort(self.accepted, Accepted(best.change, best.confidence, alternatives))
        self.text = apply_all(self.sentence.text, (each.change for each in self.accepted))
        return len(self.accepted) > earlier

    def doubt(self, doubts: Iterable[Doubt]) -> None:
        """Of those for the current text, keeps the first that touch no edit and no other."""
        for doubt in doubts:
            span = self._to_original(doubt.span)
            if not span or len(self.doubts) == MAX_HINTS_A_SENTENCE:
                continue
            taken = [*(each.change for each in self.accepted), *(d.span for d in self.doubts)]
            if self.sentence.allows_a_hint(span) and not any(map(span.touches, taken)):
                insort(self.doubts, doubt._replace(start=span.start, end=span.end))

    def in_context(self, accepted: Accepted) -> tuple[str, Change]:
        """The sentence with only this error left, and the change that mends it."""
        changes = [each.change for each in self.accepted]
        return Edited(self.sentence.text, changes).leaving(accepted.change)

    def _has_room_for(self, change: Change) -> bool:
        original = self.sentence.text[change.start : change.end]
        return (
            original != change.replacement
            and self.sentence.allows(change)
            and not any(change.collides(each.change) for each in self.accepted)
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
            shift += earlier.growth
        return Change(change.start - shift, change.end - shift, change.replacement)

    def _alternatives(self, chosen: Change, rivals: Sequence[Candidate]) -> tuple[str, ...]:
        """The rivals that can be written as another replacement of the same span."""
        text = self.sentence.text
        before, after = text[: chosen.start], text[chosen.end :]
        found: dict[str, None] = {}
        for rival in rivals:
            result = rival.change.apply(text)
            fits = result.startswith(before) and result[len(before) :].endswith(after)
            if fits and rival.confidence >= MIN_ALTERNATIVE_CONFIDENCE:
                found[result[len(before) : len(result) - len(after)]] = None
        found.pop(chosen.replacement, None)
        return tuple(found)[:MAX_ALTERNATIVES]
