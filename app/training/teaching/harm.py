"""Tries one lesson on correct sentences."""

from collections.abc import Iterable, Mapping, Sequence

from app.correction.lessons import Lessons
from app.model.lessons import Lesson, Reader, Sight, key_of
from app.smt.fluency import Fluency
from app.training.teaching.correct_text import Shelf, Use
from app.training.teaching.states import States

_MOST_USES = 300


class Trial:
    def __init__(self, fluency: Fluency, states: States | None) -> None:
        self._fluency, self._states = fluency, states

    def passed(
        self, lesson: Lesson, readers: Mapping[Sight, Reader], shelves: Iterable[Shelf]
    ) -> tuple[Lesson | None, list[str]]:
        """What is left of the lesson, and the sentences that it changes.

        If only its reader of words errs, the lesson goes on without that one.
        """
        found = (shelf.uses(lesson.confusion, _MOST_USES, lesson.cue)[0] for shelf in shelves)
        uses = [use for own in found for use in own]
        thresholds = lesson.thresholds or {}
        by_words = self._changed(lesson, readers, uses, None)
        if "encoder" not in thresholds or not self._states:
            return None if by_words else lesson, by_words
        self._states.read(use.parsed.text for use in uses)
        if changed := self._changed(lesson, readers, uses, self._states):
            return None, changed
        if by_words:
            lesson = lesson.model_copy(update={"thresholds": {"encoder": thresholds["encoder"]}})
        return lesson, []

    def _changed(
        self,
        lesson: Lesson,
        readers: Mapping[Sight, Reader],
        uses: Sequence[Use],
        states: States | None,
    ) -> list[str]:
        alone = Lessons(
            [lesson.model_copy(update={"enabled": True})],
            {key_of(lesson.confusion): readers},
            self._fluency,
        )
        return [
            parsed.text
            for parsed in dict.fromkeys(use.parsed for use in uses)
            if any(alone.propose(parsed, states.of_sentence(parsed.text) if states else None))
        ]
