"""The database and the data folder, as one process sees them."""

from contextlib import suppress
from typing import Self

from app.settings import Settings
from app.store.database import Database
from app.store.errors import DiskFullError


class Store(Database):
    """Made by `open_store`, or directly where a parent process has opened it."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.settings = settings
        self.models_dir = settings.home / "models"
        self.jobs_dir = settings.home / "jobs"
        self._unscrubbed = settings.home / "unscrubbed"

    def scrub(self) -> None:
        """Call it after deleting text. If a reader is in the way, `finish_scrubbing` follows up."""
        self._unscrubbed.touch()
        # The deletion itself has succeeded.
        with suppress(DiskFullError):
            self.finish_scrubbing()

    def finish_scrubbing(self) -> None:
        try:
            self._unscrubbed.unlink()
        except FileNotFoundError:
            return
        emptied = False
        try:
            emptied = self.empty_log()
        finally:
            if not emptied:
                self._unscrubbed.touch()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
