"""Reviewing feedback."""

from datetime import datetime

from pydantic import BaseModel, ConfigDict, Field

from app.api.admin.common import Page, Stored, WindowDependency
from app.api.dependencies import ServiceDependency, StoreDependency
from app.api.problems import problems
from app.api.routing import admin_router
from app.jobs.marks import Mark, marks_between
from app.jobs.requests import Id
from app.store import feedback
from app.store.tables import FeedbackKind, FeedbackStatus

router = admin_router("Feedback")


class FeedbackEdit(BaseModel):
    start: int
    end: int
    original: str
    replacement: str


class Feedback(Stored):
    kind: FeedbackKind
    status: FeedbackStatus
    text: str
    corrected: str = Field(description="The teacher's text, or `text` with the edit applied.")
    changes: list[Mark] = marks_between("text", "corrected")
    edit: FeedbackEdit | None
    l1: str | None
    comment: str | None
    model: str | None
    key_id: str | None = Field(description="The key that it was sent with.")
    reviewed_at: datetime | None


class ReviewRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    ids: list[Id] = Field(min_length=1, max_length=1000)
    decision: feedback.Decision


class Review(BaseModel):
    reviewed: int = Field(description="How many changed their status.")
    corpus_id: str | None = Field(description="The corpus of all approved feedback.")


@router.get("/feedback")
def list_feedback(
    store: StoreDependency, window: WindowDependency, status: FeedbackStatus | None = None
) -> Page[Feedback]:
    return Page[Feedback].model_validate(feedback.listing(store, window, status))


@router.post("/feedback/review", responses=problems(404))
def review_feedback(service: ServiceDependency, body: ReviewRequest) -> Review:
    """The next retrain learns what is approved. A decision can be reversed."""
    review = feedback.review(service.store, body.ids, body.decision)
    service.models.follow_choices()
    return Review(**review._asdict())


@router.get("/feedback/{feedback_id}", responses=problems(404))
def get_feedback(store: StoreDependency, feedback_id: str) -> Feedback:
    return Feedback.model_validate(feedback.get(store, feedback_id))


@router.delete("/feedback/{feedback_id}", status_code=204, responses=problems(404))
def delete_feedback(service: ServiceDependency, feedback_id: str) -> None:
    """Erases it, from the corpus of approved feedback too."""
    feedback.delete(service.store, feedback_id)
    service.models.follow_choices()
