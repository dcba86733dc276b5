"""The size of pending feedback, as it is stored and as the running total has it."""

from sqlalchemy import text

_STORED = "SELECT text, corrected, comment, CAST(edit AS TEXT) FROM feedback WHERE status = :status"


def pending_bytes(store):
    with store.reading() as session:
        rows = session.execute(text(_STORED), {"status": "pending"})
        return sum(len(value.encode()) for row in rows for value in row if value)


def counted_bytes(store):
    with store.reading() as session:
        return session.scalar(text("SELECT size_bytes FROM backlog"))
