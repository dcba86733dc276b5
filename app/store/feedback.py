"""Users' feedback: it waits for an admin, and what is approved forms a corpus."""

import hashlib
import secrets
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import delete as delete_from
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.corpus.mining.essays import align, joined
from app.corpus.statistics import summarised
from app.errors import InputError
from app.grammar.register import only_restyles
from app.prose.finding import find_prose
from app.store import backlog
from app.store.corpora import FEEDBACK_FORMAT, READY
from app.store.entries import as_record
from app.store.queries import (
    EVERYTHING,
    Listing,
    Window,
    fetch,
    newest_first,
    require_storable,
)
from app.store.store import Store
from app.store.tables import Corpus, Entry, Feedback, FeedbackKind, FeedbackStatus, Withdrawal, now
from app.store.withdrawals import withdraw
from app.text.changes import Change
from app.text.folding import fold_text
from app.text.languages import normalise_language
from app.text.sentences import with_stop

Decision = Literal["approved", "declined"]

_FEEDBACK_CORPUS = select(Corpus).where(Corpus.format == FEEDBACK_FORMAT, READY)


class Review(NamedTuple):
    reviewed: int
    corpus_id: str | None


class Submitted(NamedTuple):
    id: str
    token: str
    """The sender's secret. It is not stored: the id is its hash."""


def submit(
    store: Store,
    *,
    kind: FeedbackKind,
    text: str,
    edit: Change | None = None,
    corrected: str | None = None,
    l1: str | None = None,
    comment: str | None = None,
    model: str | None = None,
    key_id: str | None = None,
    replaces: str | None = None,
) -> Submitted:
    """`replaces` is the token of earlier feedback, which is erased in the same step."""
    token = secrets.token_hex(16)
    item = Feedback(
        id=_id_of(token), kind=kind, text=text, comment=comment, model=model, key_id=key_id
    )
    item.l1 = normalise_language(l1) if l1 else None
    if kind == "corrected":
        if not text.strip() or not corrected or not corrected.strip():
            raise InputError("a correction needs both text and corrected")
        item.corrected = corrected
    else:
        if edit is None or not 0 <= edit.start <= edit.end <= len(text):
            raise InputError("edit must have a start and an end within text, in code points")
        item.corrected = edit.apply(text)
        item.edit = edit._asdict() | {"original": text[edit.start : edit.end]}
        if item.corrected == text or not text.strip():
            raise InputError("the edit changes nothing in the text")
    require_storable(text=text, correction=item.corrected, comment=comment, model=model)
    with store.writing() as session:
        replaced = replaces is not None and _erase_by_token(session, replaces)
        backlog.admit(session, item, store.settings)
        session.add(item)
    if replaced:
        store.scrub()
    return Submitted(item.id, token)


def listing(
    store: Store, window: Window = EVERYTHING, status: FeedbackStatus | None = None
) -> Listing[Feedback]:
    return newest_first(store, Feedback, window, *([Feedback.status == status] if status else []))


def get(store: Store, feedback_id: str) -> Feedback:
    with store.reading() as session:
        return fetch(session, Feedback, feedback_id)


def review(store: Store, feedback_ids: Collection[str], decision: Decision) -> Review:
    """Decides on all of them or none. An earlier decision can be reversed."""
    with store.writing() as session:
        items = [fetch(session, Feedback, one) for one in dict.fromkeys(feedback_ids)]
        changed = [item for item in items if item.status != decision]
        corpus = session.scalar(_FEEDBACK_CORPUS)
        if decision == "approved" and changed and corpus is None:
            corpus = Corpus(name="Approved feedback", format=FEEDBACK_FORMAT, state="ready")
            session.add(corpus)
            session.flush()
        if corpus:
            if decision == "approved":
                _put_in(session, changed, corpus)
            else:
                _take_out(session, changed, corpus)
            _recount(session, corpus)
        backlog.release(session, changed)
        for item in changed:
            item.status, item.reviewed_at = decision, now()
        return Review(len(changed), corpus.id if corpus else None)


def delete(store: Store, feedback_id: str) -> None:
    with store.writing() as session:
        _erase(session, fetch(session, Feedback, feedback_id))
    store.scrub()


def take_back(store: Store, token: str) -> None:
    """Erases the feedback that the token was given for, if it is still there."""
    with store.writing() as session:
        erased = _erase_by_token(session, token)
    if erased:
        store.scrub()


def _id_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:24]


def _erase_by_token(session: Session, token: str) -> bool:
    if item := session.get(Feedback, _id_of(token)):
        _erase(session, item)
    return item is not None


def _erase(session: Session, item: Feedback) -> None:
    if item.status == "approved" and (corpus := session.scalar(_FEEDBACK_CORPUS)):
        _take_out(session, [item], corpus)
        _recount(session, corpus)
    backlog.release(session, [item])
    session.delete(item)


def _entries(item: Feedback, corpus_id: str) -> Iterator[Entry]:
    shared = {"corpus_id": corpus_id, "feedback_id": item.id, "l1": item.l1}
    if item.kind == "rejected":
        yield Entry(kind="rejection", source="", **shared)
        return
    sources, targets = _sentences(item.text), _sentences(item.corrected)
    for bead in align(sources, targets):
        source, target = joined(sources, bead.sources), joined(targets, bead.targets)
        if source != target and source and target:
            # An edit that `register` made mends no error.
            folded = (with_stop(fold_text(side)) for side in (source, target))
            if item.kind != "accepted" or not only_restyles(*folded):
                yield Entry(
                    kind="pair", source=source, target=target, comment=item.comment, **shared
                )
        # A teacher vouches for what they left alone; one accepted edit says nothing of the rest.
        elif source == target and item.kind == "corrected":
            yield Entry(kind="correct", source=source, **shared)


def _sentences(text: str) -> list[str]:
    return [" ".join(sentence.split()) for sentence in find_prose(text).sentences()]


def _put_in(session: Session, items: Sequence[Feedback], corpus: Corpus) -> None:
    session.add_all(entry for item in items for entry in _entries(item, corpus.id))
    session.execute(delete_from(Withdrawal).where(Withdrawal.id.in_(item.id for item in items)))


def _take_out(session: Session, items: Sequence[Feedback], corpus: Corpus) -> None:
    approved = [item.id for item in items if item.status == "approved"]
    session.execute(
        delete_from(Entry).where(Entry.corpus_id == corpus.id, Entry.feedback_id.in_(approved))
    )
    withdraw(session, corpus.id, approved)


def _recount(session: Session, corpus: Corpus) -> None:
    query = select(Entry).where(Entry.corpus_id == corpus.id, Entry.kind != "rejection")
    records = map(as_record, session.scalars(query.order_by(Entry.id)))
    corpus.statistics = summarised(records).model_dump(mode="json")
