"""The lessons of stored models, and what an admin has chosen for them."""

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.errors import InputError
from app.model import choices
from app.model.choices import Choices
from app.model.lessons import Lesson, LessonFile
from app.model.manifest import read_manifest
from app.store.errors import NotFoundError
from app.store.queries import fetch, require_storable
from app.store.store import Store
from app.store.tables import LessonChoice, Model, Withdrawal
from app.store.withdrawals import withdrawn

MAX_EXPLANATION_CHARACTERS = 1000


def current_choices(session: Session) -> Choices:
    chosen = {
        row.id: choices.LessonChoice(row.enabled, row.explanation)
        for row in session.scalars(select(LessonChoice))
    }
    return Choices(withdrawn(session), chosen)


def stamp_of_choices(session: Session) -> object:
    """Changes whenever the choices do, and is cheap to read however much has been deleted."""
    withdrawals = select(func.count(), func.max(Withdrawal.created_at))
    chosen = select(LessonChoice.id, LessonChoice.enabled, LessonChoice.explanation)
    return session.execute(withdrawals).one(), set(session.execute(chosen))


def listing(store: Store, model_id: str) -> list[Lesson]:
    """The best attested first."""
    with store.reading() as session:
        folder = store.models_dir / fetch(session, Model, model_id).id
        chosen = current_choices(session)
    lessons = LessonFile.read(folder, read_manifest(folder)).lessons
    return sorted(chosen.applied_to(lessons), key=lambda lesson: -lesson.pairs)


def choose(
    store: Store,
    model_id: str,
    lesson_id: str,
    *,
    enabled: bool | None = None,
    explanation: str | None = None,
) -> Lesson:
    """It holds in every model that has the lesson. An empty explanation means the built-in one."""
    require_storable(explanation=explanation)
    if explanation and len(explanation) > MAX_EXPLANATION_CHARACTERS:
        raise InputError(f"an explanation has at most {MAX_EXPLANATION_CHARACTERS:,} characters")
    lesson = get(store, model_id, lesson_id)
    with store.writing() as session:
        choice = session.get(LessonChoice, lesson.id) or LessonChoice(id=lesson.id)
        if enabled is not None:
            choice.enabled = enabled
        if explanation is not None:
            choice.explanation, choice.provenances = explanation.strip(), list(lesson.sentences)
        session.add(choice)
    return get(store, model_id, lesson_id)


def get(store: Store, model_id: str, lesson_id: str) -> Lesson:
    for lesson in listing(store, model_id):
        if lesson.id == lesson_id:
            return lesson
    raise NotFoundError(f"{model_id} has no lesson with the id {lesson_id[:80]!r}")
