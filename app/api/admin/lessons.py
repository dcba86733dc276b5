"""`/models/{id}/lessons`."""

from pydantic import BaseModel, ConfigDict, Field

from app.api.admin.common import WindowDependency
from app.api.dependencies import ServiceDependency, StoreDependency
from app.api.problems import problems
from app.api.routing import admin_router
from app.jobs.marks import Mark, marks_between
from app.store import lessons

router = admin_router("Lessons")


class LessonExample(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    source: str
    target: str
    changes: list[Mark] = marks_between("source", "target")
    comment: str | None = Field(description="The teacher's. Learners see only `explanation`.")


class Lesson(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    id: str = Field(description="The same in every model that learns it.")
    name: str = Field(description="The wrong and the right wording.")
    enabled: bool
    is_spelling: bool = Field(description="A house spelling or term, which holds in every context.")
    pairs: int = Field(description="How many taught it.")
    explanation: str = Field(description="Shown to learners. If empty, the built-in one is.")
    examples: list[LessonExample]


class Lessons(BaseModel):
    items: list[Lesson] = Field(description="The best attested first.")
    total: int


class LessonChange(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    enabled: bool | None = None
    explanation: str | None = Field(
        default=None,
        max_length=lessons.MAX_EXPLANATION_CHARACTERS,
        description="An empty text removes it.",
    )


@router.get("/models/{model_id}/lessons", responses=problems(404))
def list_lessons(store: StoreDependency, model_id: str, window: WindowDependency) -> Lessons:
    found = lessons.listing(store, model_id)
    shown = found[window.offset :][: window.limit]
    return Lessons(items=list(map(Lesson.model_validate, shown)), total=len(found))


@router.patch("/models/{model_id}/lessons/{lesson_id}", responses=problems(404))
def change_lesson(
    service: ServiceDependency, model_id: str, lesson_id: str, body: LessonChange
) -> Lesson:
    """It holds at once, in every model that has the lesson, and after later retrains."""
    lesson = lessons.choose(service.store, model_id, lesson_id, **body.model_dump())
    service.models.follow_choices()
    return Lesson.model_validate(lesson)
