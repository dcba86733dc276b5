"""Stored corpora. Big ones are read and written in batches, so that nobody waits for long."""

import time
from collections.abc import Collection, Iterator
from typing import NamedTuple

from sqlalchemy import delete as delete_from
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.corpus.records import Pair
from app.errors import InputError
from app.store.errors import ConflictError
from app.store.queries import EVERYTHING, Listing, Window, fetch, newest_first, require_storable
from app.store.store import Store
from app.store.tables import Corpus, Entry, EntryKind, Feedback, LeftOut, Model
from app.store.withdrawals import holders, withdraw

BATCH = 5000
MAX_NAME_CHARACTERS = 200
FEEDBACK_FORMAT = "feedback"
READY = Corpus.state == "ready"


class Line(NamedTuple):
    """An entry without the weight of an ORM object."""

    id: int
    corpus_id: str
    source: str
    target: str
    l1: str | None
    comment: str | None
    feedback_id: str | None

    @property
    def provenance(self) -> str:
        """What an admin would delete to take it back."""
        return self.feedback_id or self.corpus_id


def get(store: Store, corpus_id: str) -> Corpus:
    with store.reading() as session:
        return fetch(session, Corpus, corpus_id, READY)


def listing(store: Store, window: Window = EVERYTHING) -> Listing[Corpus]:
    return newest_first(store, Corpus, window, READY)


def lines(store: Store, corpus_id: str, kind: EntryKind) -> Iterator[Line]:
    query = (
        select(*(getattr(Entry, field) for field in Line._fields))
        .where(Entry.corpus_id == corpus_id, Entry.kind == kind)
        .order_by(Entry.id)
        .limit(BATCH)
    )
    last = 0
    while True:
        with store.reading() as session:
            batch = list(map(Line._make, session.execute(query.where(Entry.id > last))))
        if not batch:
            break
        yield from batch
        last = batch[-1].id
    # A corpus that was deleted meanwhile must not pass for a shorter one.
    get(store, corpus_id)


def pairs(store: Store, corpus_id: str) -> Iterator[Pair]:
    get(store, corpus_id)
    return (
        Pair(line.source, line.target, line.l1, line.comment)
        for line in lines(store, corpus_id, "pair")
    )


def rename(store: Store, corpus_id: str, name: str) -> Corpus:
    require_storable(name=name)
    if not 0 < len(name := name.strip()) <= MAX_NAME_CHARACTERS:
        raise InputError(f"a corpus's name has from 1 to {MAX_NAME_CHARACTERS} characters")
    with store.writing() as session:
        corpus = fetch(session, Corpus, corpus_id, READY)
        corpus.name = name
    return corpus


def holding(session: Session, digest: str) -> Corpus | None:
    """The corpus that has exactly this content."""
    return session.scalar(select(Corpus).where(Corpus.digest == digest, READY))


def replaceable(session: Session, corpus_id: str) -> Corpus:
    corpus = fetch(session, Corpus, corpus_id, READY)
    if corpus.format == FEEDBACK_FORMAT:
        raise ConflictError("no file can replace the corpus of approved feedback")
    return corpus


def superseded(
    session: Session, file_digest: str, sheets: Collection[str], named: str | None
) -> list[Corpus]:
    """The corpus that the admin named, and earlier readings of the file that had no other sheet."""
    same_file = select(Corpus).where(Corpus.file_digest == file_digest, READY)
    earlier = [
        corpus
        for corpus in session.scalars(same_file.order_by(Corpus.created_at))
        if corpus.id != named and set(corpus.sheets or ()) <= set(sheets)
    ]
    return [replaceable(session, named), *earlier] if named else earlier


def delete(store: Store, corpus_id: str, *, confirmed: bool = False) -> list[Model]:
    """Returns the models that still hold its text."""
    with store.writing() as session:
        corpus = fetch(session, Corpus, corpus_id, READY)
        if corpus.format == FEEDBACK_FORMAT:
            is_approved = Feedback.status == "approved"
            approved = session.scalars(select(Feedback.id).where(is_approved)).all()
            if approved and not confirmed:
                raise ConflictError(
                    f"deleting this corpus also erases all approved feedback for good (items: "
                    f"{len(approved):,}): to go on, send confirm=true, or give the command --yes"
                )
            session.execute(delete_from(Feedback).where(is_approved))
            withdraw(session, corpus.id, approved)
        retire(session, corpus)
        models = holders(session, corpus.id)
    purge(store, corpus_id)
    return models


def retire(session: Session, corpus: Corpus) -> None:
    """It is gone for everyone once this is committed, and `purge` clears it away."""
    corpus.state = "deleted"
    withdraw(session, corpus.id, [corpus.id])


def purge(store: Store, corpus_id: str) -> None:
    """Removes what is left of a corpus, unless it is ready."""
    removals = [
        delete_from(table).where(
            table.id.in_(select(table.id).where(table.corpus_id == corpus_id).limit(BATCH))
        )
        for table in (Entry, LeftOut)
    ]
    while True:
        with store.writing() as session:
            started = time.monotonic()
            corpus = session.get(Corpus, corpus_id)
            if corpus is None or corpus.state == "ready":
                return
            if all(session.connection().execute(each).rowcount < BATCH for each in removals):
                session.delete(corpus)
                break
        # SQLite's waiting writers poll and do not queue, so they need a gap to get in.
        time.sleep(time.monotonic() - started)
    store.scrub()
