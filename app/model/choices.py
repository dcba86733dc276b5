"""What an admin has decided since a model was built. It holds at once, with no retrain."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from app.model.lessons import Lesson


class LessonChoice(NamedTuple):
    """None leaves the model's own."""

    enabled: bool | None = None
    explanation: str | None = None


@dataclass(frozen=True)
class Choices:
    withdrawn: frozenset[str] = frozenset()
    """The provenances of text that has been deleted."""
    lessons: Mapping[str, LessonChoice] = field(default_factory=dict)

    def applied_to(self, lessons: list[Lesson]) -> list[Lesson]:
        """A lesson that only deleted text taught is left out."""
        return [self._amended(each) for each in lessons if set(each.sentences) - self.withdrawn]

    def _amended(self, lesson: Lesson) -> Lesson:
        enabled, explanation = self.lessons.get(lesson.id, LessonChoice())
        explained_by = tuple(one for one in lesson.explained_by if one not in self.withdrawn)
        if explanation is not None:
            explained_by = ()
        elif explained_by or not lesson.explained_by:
            explanation = lesson.explanation
        amendments = {
            "enabled": lesson.enabled if enabled is None else enabled,
            "explanation": explanation or "",
            "explained_by": explained_by,
            "sentences": {k: n for k, n in lesson.sentences.items() if k not in self.withdrawn},
            "examples": tuple(e for e in lesson.examples if e.provenance not in self.withdrawn),
        }
        return lesson.model_copy(update=amendments)


NO_CHOICES = Choices()
