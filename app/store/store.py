"""The database and the data folder, as one process sees them."""

import fcntl
from pathlib import Path
from typing import Self

from app.resources import STARTER_MODEL
from app.settings import Settings
from app.store.database import Database


class Store(Database):
    def __init__(self, settings: Settings, starter: Path | None = STARTER_MODEL) -> None:
        """Prepares the store, unless `starter` is None because a parent process has done so."""
        super().__init__(settings)
        self.settings = settings
        self.models_dir = settings.home / "models"
        self.jobs_dir = settings.home / "jobs"
        if starter:
            try:
                self._prepare(starter)
            except BaseException:
                self.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _prepare(self, starter: Path) -> None:
        from app.store.models.starter import adopt_starter
        from app.store.schema import migrate

        # The folder holds learners' writing.
        self.settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.models_dir.mkdir(exist_ok=True)
        self.jobs_dir.mkdir(exist_ok=True)
        # Turning on SQLite's WAL mode fails, and does not wait, when another process is at it.
        with (self.settings.home / "start.lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            with self.writing() as session:
                migrate(session.connection())
            adopt_starter(self, starter)
