"""Sending feedback, and taking it back. Reviewing it is the admin's part."""

from functools import partial
from typing import Annotated, Literal

from anyio import CapacityLimiter, to_thread
from fastapi import Body, Request
from pydantic import BaseModel, ConfigDict, Field

from app.api import examples, metrics
from app.api.auth import key_id_of
from app.api.dependencies import ServiceDependency
from app.api.routing import client_router
from app.api.schemas import MAX_TEXT_CHARACTERS, FirstLanguage, RequestBody, Text
from app.store import feedback
from app.text.changes import Change

MAX_COMMENT_CHARACTERS = 2_000

Token = Annotated[str, Field(max_length=100)]

# Anyone can send feedback, and its wait for the database must not use up the common threads.
_THREADS = CapacityLimiter(40)

router = client_router("Feedback")


class JudgedEdit(BaseModel):
    """An edit from `/correct` can be sent back whole; its other fields are passed over."""

    model_config = ConfigDict(strict=True)

    start: int = Field(ge=0, le=MAX_TEXT_CHARACTERS, description="In code points of `text`.")
    end: int = Field(ge=0, le=MAX_TEXT_CHARACTERS)
    replacement: Text


class _Feedback(RequestBody):
    text: Text = Field(description="The learner's text, before any edit.")
    l1: FirstLanguage | None = Field(default=None, description="The learner's first language.")
    comment: str | None = Field(default=None, max_length=MAX_COMMENT_CHARACTERS)
    model: str | None = Field(default=None, max_length=100, description="As `/correct` named it.")
    replaces: Token | None = Field(
        default=None, description="The `token` of earlier feedback, which this one erases."
    )


class EditFeedback(_Feedback):
    kind: Literal["accepted", "rejected"]
    edit: JudgedEdit


class CorrectionFeedback(_Feedback):
    kind: Literal["corrected"]
    corrected: Text = Field(description="The whole text as it should be.")


class Receipt(BaseModel):
    id: str
    status: Literal["pending"] = Field(description="It waits for an admin's approval.")
    token: str = Field(description="The sender's secret, to withdraw or replace it with.")


class WithdrawRequest(RequestBody):
    token: Token = Field(description="From the feedback's receipt.")


@router.post("/feedback", status_code=202)
async def send_feedback(
    request: Request,
    service: ServiceDependency,
    body: Annotated[
        EditFeedback | CorrectionFeedback,
        Body(discriminator="kind", openapi_examples=examples.FEEDBACK),
    ],
) -> Receipt:
    """Stores a verdict on an edit, or someone's own correction. Once approved, it is trained on."""
    edit = Change(**body.edit.model_dump()) if isinstance(body, EditFeedback) else None
    fields = body.model_dump(exclude={"edit"})
    submit = partial(feedback.submit, service.store, **fields, edit=edit, key_id=key_id_of(request))
    stored = await to_thread.run_sync(submit, limiter=_THREADS)
    if body.replaces:
        await to_thread.run_sync(service.models.follow_choices, limiter=_THREADS)
    metrics.FEEDBACK.labels(body.kind).inc()
    return Receipt(id=stored.id, status="pending", token=stored.token)


@router.post("/feedback/withdraw", status_code=204)
async def withdraw_feedback(service: ServiceDependency, body: WithdrawRequest) -> None:
    """Erases feedback that the caller sent, approved or not. It is no error if it is gone."""
    await to_thread.run_sync(feedback.take_back, service.store, body.token, limiter=_THREADS)
    await to_thread.run_sync(service.models.follow_choices, limiter=_THREADS)
