"""What an admin has decided since a model was built. It holds at once, with no retrain."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from app.model.answers import mark_of
from app.model.lessons import Lesson


class LessonChoice(NamedTuple):
    """None leaves the model's own."""

    enabled: bool | None = None
    explanation: str | None = None


@dataclass(frozen=True)
class Choices:
    withdrawn: frozenset[str] = frozenset()
    """The provenances of text that has been deleted, and the marks of single pairs."""
    lessons: Mapping[str, LessonChoice] = field(default_factory=dict)

    def applied_to(self, lessons: list[Lesson]) -> list[Lesson]:
        """A lesson that only deleted text taught is left out."""
        return [amended for each in lessons if (amended := self._amended(each)).sentences]

    def _amended(self, lesson: Lesson) -> Lesson:
        enabled, explanation = self.lessons.get(lesson.id, LessonChoice())
        explained_by = tuple(one for one in lesson.explained_by if one not in self.withdrawn)
        if explanation is not None:
            explained_by = ()
        elif explained_by or not lesson.explained_by:
            explanation = lesson.explanation
        removed = [
            e
            for e in lesson.examples
            if mark_of(e.provenance, e.source, e.target) in self.withdrawn
        ]
        sentences = Counter(lesson.sentences) - Counter(each.provenance for each in removed)
        examples = (each for each in lesson.examples if each not in removed)
        amendments = {
            "enabled": lesson.enabled if enabled is None else enabled,
            "explanation": explanation or "",
            "explained_by": explained_by,
            "sentences": {k: n for k, n in sentences.items() if k not in self.withdrawn},
            "examples": tuple(e for e in examples if e.provenance not in self.withdrawn),
        }
        return lesson.model_copy(update=amendments)


NO_CHOICES = Choices()
