"""How much feedback waits for review: a running total, so that no submission has to count."""

import json
from collections.abc import Iterable

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.settings import Settings
from app.store.errors import UnavailableError
from app.store.queries import count
from app.store.tables import Backlog, Feedback

_PENDING = Feedback.status == "pending"
_BATCH = 200


def admit(session: Session, item: Feedback, settings: Settings) -> None:
    backlog, size = _backlog(session), _size(item)
    refusal = "too much feedback is waiting for review: the limit is"
    if backlog.items >= (most := settings.max_pending_feedback):
        raise UnavailableError(f"{refusal} {most:,} items (TENSAKU_MAX_PENDING_FEEDBACK)")
    if backlog.size_bytes + size > (most := settings.max_pending_feedback_bytes):
        raise UnavailableError(f"{refusal} {most:,} bytes (TENSAKU_MAX_PENDING_FEEDBACK_BYTES)")
    backlog.items += 1
    backlog.size_bytes += size


def release(session: Session, items: Iterable[Feedback]) -> None:
    """Call it before they are reviewed or erased."""
    backlog = _backlog(session)
    for item in items:
        if item.status == "pending":
            backlog.items -= 1
            backlog.size_bytes -= _size(item)


def reconcile(session: Session) -> None:
    """Counts anew if rows came or went behind our back: by an earlier release, or by hand."""
    backlog, items = _backlog(session), count(session, Feedback, _PENDING)
    if backlog.items == items:
        return
    size, last = 0, ""
    query = select(Feedback).order_by(Feedback.id).limit(_BATCH)
    while batch := session.scalars(query.where(Feedback.id > last)).all():
        size += sum(_size(item) for item in batch if item.status == "pending")
        last = batch[-1].id
    backlog.items, backlog.size_bytes = items, size


def _backlog(session: Session) -> Backlog:
    return session.scalars(select(Backlog)).one()


def _size(item: Feedback) -> int:
    # The edit as its column holds it, with six bytes to an escaped character.
    texts = item.text, item.corrected, item.comment, json.dumps(item.edit) if item.edit else None
    return sum(len(text.encode()) for text in texts if text)
