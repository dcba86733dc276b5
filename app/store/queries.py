"""Finding and listing rows, with values that both databases can take."""

import re
from typing import Generic, NamedTuple, TypeVar

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from app.errors import InputError
from app.store.database import Database
from app.store.errors import NotFoundError
from app.store.tables import Resource, Table
from app.text.languages import normalise_language

Row = TypeVar("Row", bound=Resource)
Item = TypeVar("Item")

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class Window(NamedTuple):
    limit: int | None = None
    offset: int = 0


class Listing(NamedTuple, Generic[Item]):
    items: list[Item]
    total: int


EVERYTHING = Window()


def fetch(session: Session, table: type[Row], row_id: str, *conditions: ColumnElement[bool]) -> Row:
    row = session.scalar(select(table).where(table.id == scrubbed(row_id), *conditions))
    if row is None:
        raise NotFoundError(f"no {table.__name__.lower()} has the id {row_id[:80]!r}")
    return row


def newest_first(
    database: Database, table: type[Row], window: Window, *conditions: ColumnElement[bool]
) -> Listing[Row]:
    query = select(table).where(*conditions).order_by(table.created_at.desc(), table.id)
    with database.reading() as session:
        items = session.scalars(query.limit(window.limit).offset(window.offset))
        return Listing(list(items), count(session, table, *conditions))


def count(session: Session, table: type[Table], *conditions: ColumnElement[bool]) -> int:
    return session.execute(select(func.count()).select_from(table).where(*conditions)).scalar_one()


def scrubbed(text: str) -> str:
    return _UNSTORABLE.sub("\ufffd", text)


def require_storable(**texts: str | None) -> None:
    for name, text in texts.items():
        if text and _UNSTORABLE.search(text):
            raise InputError(f"{name} holds a NUL or a lone surrogate")


def require_language(l1: str | None) -> str | None:
    """The code of a first language that an admin names; a misspelt one must not mean "all"."""
    if not l1:
        return None
    code = normalise_language(l1)
    if code is None:
        raise InputError(f"l1: {l1[:80]!r} is not a known language; use a code such as en or ko")
    return code
