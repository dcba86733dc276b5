"""SQLite: a private file with a write-ahead log."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any
from urllib.parse import unquote, urlsplit

from sqlalchemy import URL, create_engine, event, exc, text
from sqlalchemy.orm import Session

from app.errors import is_disk_full
from app.store.backend import WAIT_SECONDS, Backend
from app.store.errors import DiskFullError, SetupError, StorageError
from app.store.privacy import tighten

_CHECKPOINT_WAIT_MILLISECONDS = 500
# More than SQLite asks for at once, which is 32 KiB for the log's index.
_TRIAL_BYTES = 64 * 1024
_FILE_FAULTS = (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)


class Sqlite(Backend):
    def __init__(self, url: URL) -> None:
        name = url.database or ""
        self._path = Path(unquote(urlsplit(name).path) if "uri" in url.query else name).resolve()
        # Parameters are hidden because they are learners' writing, and errors are logged.
        self.engine = create_engine(
            url, hide_parameters=True, connect_args={"timeout": WAIT_SECONDS}
        )
        event.listen(self.engine, "connect", _configure)

    def lock(self, session: Session, seconds: float) -> None:
        session.execute(text("BEGIN IMMEDIATE"))

    def prepare(self) -> None:
        try:
            # Never opened if it exists: closing it would drop this process's locks on it.
            with suppress(FileExistsError):
                self._path.touch(0o600, exist_ok=False)
        except OSError as error:
            raise self._unwritable(error) from error
        # Fails on a file that is no database, whose mode is not ours to change.
        self.engine.connect().close()
        # SQLite gives a new log and its index the database's mode.
        for suffix in ("", "-wal", "-shm"):
            if (file := Path(f"{self._path}{suffix}")).is_file():
                tighten(file)

    def explain(self, error: exc.DBAPIError) -> StorageError | None:
        code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
        cause = f"the database {self._path} cannot be used: {error.orig}"
        if code == sqlite3.SQLITE_FULL:
            return DiskFullError(f"the disk is full: make room for {self._path}")
        if code in _FILE_FAULTS:
            # These hide the system's own error, so a write of our own has to show it.
            try:
                with TemporaryFile(dir=self._path.parent) as trial:
                    trial.write(os.urandom(_TRIAL_BYTES))
            except OSError as refusal:
                return self._unwritable(refusal)
            return SetupError(f"{cause}; it must be a file that this user can read and write")
        if code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
            return SetupError(cause)
        return StorageError(cause) if isinstance(error, exc.OperationalError) else None

    def empty_log(self) -> bool:
        with self.engine.connect() as connection:
            # Writers wait for as long as this does.
            connection.execute(text(f"PRAGMA busy_timeout = {_CHECKPOINT_WAIT_MILLISECONDS}"))
            try:
                return not connection.scalar(text("PRAGMA wal_checkpoint(TRUNCATE)"))
            finally:
                connection.execute(text(f"PRAGMA busy_timeout = {WAIT_SECONDS * 1000}"))

    def _unwritable(self, error: OSError) -> StorageError:
        if is_disk_full(error):
            return DiskFullError(f"the disk is full: make room for {self._path} ({error.strerror})")
        return SetupError(
            f"the database {self._path} needs a folder that exists and that this user can write "
            f"to: {error.strerror}"
        )


def _configure(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA foreign_keys = ON")
    # What an admin deletes must not linger in the file's free pages.
    connection.execute("PRAGMA secure_delete = ON")
