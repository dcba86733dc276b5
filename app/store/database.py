"""Connections and transactions that behave alike on SQLite and PostgreSQL."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import URL, exc, make_url, text
from sqlalchemy.orm import Session

from app.errors import InputError
from app.settings import Settings
from app.store.backend import Backend
from app.store.errors import StorageError
from app.store.sqlite import Sqlite

logger = logging.getLogger(__name__)


class Database:
    def __init__(self, settings: Settings) -> None:
        self._backend = _backend(_url(settings))
        self.engine = self._backend.engine

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """A session that never waits for a writer."""
        with self._explaining(), self._transaction() as session:
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """A transaction that commits at its end. Keep it short, and open no other inside it.

        Writers take turns, on PostgreSQL too, so what one has checked holds until it commits.
        """
        with self._explaining(), self._backend.turn() as seconds, self._transaction() as session:
            self._backend.lock(session, seconds)
            yield session

    def prepare(self) -> None:
        with self._explaining():
            self._backend.prepare()

    def empty_log(self) -> bool:
        """SQLite's write-ahead log keeps deleted rows. False if a reader still needs it."""
        with self._explaining():
            return self._backend.empty_log()

    def ping(self) -> None:
        with self.reading() as session:
            session.execute(text("SELECT 1"))

    def close(self) -> None:
        self._backend.close()

    @contextmanager
    def _transaction(self) -> Iterator[Session]:
        with Session(self.engine, expire_on_commit=False) as session, session.begin():
            yield session

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            try:
                yield
            except exc.TimeoutError as error:
                raise StorageError("all connections to the database are in use") from error
            except exc.DBAPIError as error:
                if failure := self._backend.explain(error):
                    raise failure from error
                raise
        except StorageError as failure:
            logger.warning("The database failed: %s", failure.cause)
            raise


def _backend(url: URL) -> Backend:
    if url.get_backend_name() == "sqlite":
        return Sqlite(url)
    # Its driver is slow to import.
    from app.store.postgresql import Postgresql

    return Postgresql(url)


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
        # The rest of the password would be taken for the host, and shown in errors.
        if "@" in (url.host or "") or {"@", "/"} <= set(url.database or ""):
            raise InputError("in TENSAKU_DATABASE_URL, write a password's @ as %40")
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite")
    raise refusal
