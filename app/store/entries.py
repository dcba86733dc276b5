"""A corpus's single entries: to browse, search and remove."""

import unicodedata
from collections.abc import Iterator
from typing import Literal, TypeVar

from sqlalchemy import ColumnElement, SQLColumnExpression, exists, func, or_, select
from sqlalchemy.orm import Session

from app.corpus.folded import folded_pairs
from app.corpus.records import CorrectText, Pair
from app.corpus.statistics import CorpusSummary, recounted
from app.model.answers import mark_of
from app.store.corpora import FEEDBACK_FORMAT, READY
from app.store.errors import ConflictError, NotFoundError
from app.store.queries import Listing, Window, count, fetch, require_storable
from app.store.store import Store
from app.store.tables import Corpus, Entry, LeftOut
from app.store.withdrawals import withdraw

Shown = Literal["pair", "correct"]
_Row = TypeVar("_Row", Entry, LeftOut)

# Enough to hold all the corrections of one sentence.
_NEIGHBOURS = 50


def holds(column: SQLColumnExpression[str | None], expression: str) -> ColumnElement[bool]:
    """Half-width kana and full-width letters find their usual forms too."""
    spellings = {expression.strip(), unicodedata.normalize("NFKC", expression).strip()}
    return or_(*(column.contains(spelling, autoescape=True) for spelling in spellings))


def listing(
    store: Store, corpus_id: str, kind: Shown, expression: str, window: Window
) -> Listing[Entry]:
    require_storable(q=expression)
    wanted: list[ColumnElement[bool]] = [
        Entry.kind.in_(["pair"] if kind == "pair" else ["correct", "native"])
    ]
    if expression.strip():
        texts = Entry.source, Entry.target, Entry.comment
        wanted.append(or_(*(holds(column, expression) for column in texts)))
    return _in_file_order(store, Entry, corpus_id, window, *wanted)


def left_out(store: Store, corpus_id: str, window: Window) -> Listing[LeftOut]:
    return _in_file_order(store, LeftOut, corpus_id, window)


def remove(store: Store, corpus_id: str, entry_id: int) -> None:
    with store.writing() as session:
        corpus = fetch(session, Corpus, corpus_id, READY)
        if corpus.format == FEEDBACK_FORMAT:
            raise ConflictError("this comes from approved feedback: decline or delete that item")
        own = Entry.corpus_id == corpus.id
        near = Entry.id.between(entry_id - _NEIGHBOURS, entry_id + _NEIGHBOURS)
        stretch = session.scalars(select(Entry).where(own, near).order_by(Entry.id)).all()
        if (entry := next((each for each in stretch if each.id == entry_id), None)) is None:
            raise NotFoundError(f"the corpus has no entry with the id {entry_id}")
        rest = [each for each in stretch if each is not entry]
        summary = CorpusSummary.model_validate(corpus.statistics)
        summary = recounted(summary, map(as_record, stretch), map(as_record, rest))
        corpus.statistics, corpus.digest = summary.model_dump(mode="json"), None
        session.delete(entry)
        session.flush()
        withdraw(session, corpus.id, set(_marks(session, entry)))
    store.scrub()


def as_record(entry: Entry) -> Pair | CorrectText:
    if entry.target:
        return Pair(entry.source, entry.target, entry.l1, entry.comment)
    return CorrectText(entry.source, entry.l1)


def _marks(session: Session, entry: Entry) -> Iterator[str]:
    """Of the answers that a model has from this entry alone."""
    answer, own = entry.target or entry.source, Entry.corpus_id == entry.corpus_id
    vouches = func.coalesce(Entry.target, Entry.source) == answer
    for source, others in ((entry.source, Entry.source == entry.source), (answer, own)):
        if not session.scalar(select(exists().where(own, vouches, others))):
            for pair in folded_pairs([Pair(source, answer)]):
                yield mark_of(entry.corpus_id, pair.source, pair.target)


def _in_file_order(
    store: Store, table: type[_Row], corpus_id: str, window: Window, *wanted: ColumnElement[bool]
) -> Listing[_Row]:
    with store.reading() as session:
        conditions = table.corpus_id == fetch(session, Corpus, corpus_id, READY).id, *wanted
        query = select(table).where(*conditions).order_by(table.id)
        items = session.scalars(query.limit(window.limit).offset(window.offset))
        return Listing(list(items), count(session, table, *conditions))
