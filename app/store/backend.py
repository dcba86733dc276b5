"""What differs between SQLite and PostgreSQL."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext

from sqlalchemy import Engine, exc
from sqlalchemy.orm import Session

from app.store.errors import StorageError

WAIT_SECONDS = 30


class Backend(ABC):
    engine: Engine

    def turn(self) -> AbstractContextManager[float]:
        """Entered before a writer takes a connection. Gives the seconds left for `lock`."""
        return nullcontext(WAIT_SECONDS)

    @abstractmethod
    def lock(self, session: Session, seconds: float) -> None:
        """Keeps all other writers out until the transaction ends."""

    @abstractmethod
    def prepare(self) -> None:
        """At a start, before anything is written."""

    @abstractmethod
    def explain(self, error: exc.DBAPIError) -> StorageError | None:
        """None if the fault is the program's own."""

    @abstractmethod
    def empty_log(self) -> bool:
        """Clears deleted rows out of a log that we keep. False if a reader still needs it."""

    def close(self) -> None:
        self.engine.dispose()
