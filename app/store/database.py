"""Connections and transactions that behave alike on SQLite and PostgreSQL."""

import logging
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, exc, make_url, text
from sqlalchemy.orm import Session

from app.errors import InputError
from app.settings import Settings
from app.store.errors import UnavailableError

logger = logging.getLogger(__name__)

_WAIT_SECONDS = 30
_CHECKPOINT_WAIT_MILLISECONDS = 500
# The second limit frees the lock from a process that froze while it held it.
_POSTGRESQL_WRITE_LOCK = f"""
    SELECT set_config('lock_timeout', '{_WAIT_SECONDS}s', true),
           set_config('idle_in_transaction_session_timeout', '{2 * _WAIT_SECONDS}s', true),
           pg_advisory_xact_lock(hashtext('tensaku'))
"""


class Database:
    def __init__(self, settings: Settings) -> None:
        self.engine = _create_engine(_url(settings))

    def reading(self) -> AbstractContextManager[Session]:
        """A session that never waits for a writer."""
        return self._transaction()

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """A transaction that commits at its end. Keep it short, and open no other inside it.

        Writers take turns, on PostgreSQL too, so what one has checked holds until it commits.
        """
        with self._transaction() as session:
            on_sqlite = self.engine.dialect.name == "sqlite"
            session.execute(text("BEGIN IMMEDIATE" if on_sqlite else _POSTGRESQL_WRITE_LOCK))
            yield session

    def empty_log(self) -> bool:
        """SQLite's write-ahead log keeps deleted rows. False if a reader still needs it."""
        if self.engine.dialect.name != "sqlite":
            return True
        with self.reading() as session:
            # Writers wait for as long as this does.
            session.execute(text(f"PRAGMA busy_timeout = {_CHECKPOINT_WAIT_MILLISECONDS}"))
            try:
                return not session.scalar(text("PRAGMA wal_checkpoint(TRUNCATE)"))
            finally:
                session.execute(text(f"PRAGMA busy_timeout = {_WAIT_SECONDS * 1000}"))

    def ping(self) -> None:
        with self.reading() as session:
            session.execute(text("SELECT 1"))

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[Session]:
        try:
            with Session(self.engine, expire_on_commit=False) as session, session.begin():
                yield session
        except (exc.OperationalError, exc.TimeoutError) as error:
            # The cause names hosts and users, so it goes to the log and not to the caller.
            logger.warning("The database failed: %s", getattr(error, "orig", error))
            raise UnavailableError("the database is unreachable or busy") from error


def _url(settings: Settings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite", database=str(settings.home / "tensaku.db"))
    refusal = InputError(
        "TENSAKU_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE"
    )
    try:
        url = make_url(settings.database_url)
    except (exc.ArgumentError, ValueError) as error:
        raise refusal from error
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite")
    raise refusal


def _create_engine(url: URL) -> Engine:
    # Parameters are hidden because they are learners' writing, and errors are logged.
    if url.get_backend_name() == "postgresql":
        arguments = {"connect_timeout": 5, "client_encoding": "utf8"}
        return create_engine(url, hide_parameters=True, pool_pre_ping=True, connect_args=arguments)
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": _WAIT_SECONDS})
    event.listen(engine, "connect", _configure_sqlite)
    return engine


def _configure_sqlite(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA foreign_keys = ON")
    # What an admin deletes must not linger in the file's free pages.
    connection.execute("PRAGMA secure_delete = ON")
