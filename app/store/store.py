"""The database and the data folder, as one process sees them."""

from typing import Self

from app.settings import Settings
from app.store.database import Database


class Store(Database):
    """Made by `open_store`, or directly where a parent process has opened it."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.settings = settings
        self.models_dir = settings.home / "models"
        self.jobs_dir = settings.home / "jobs"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
