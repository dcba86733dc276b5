"""Failures that depend on what is stored."""

from app.errors import TensakuError


class NotFoundError(TensakuError):
    """Nothing has that id."""


class ConflictError(TensakuError):
    """The thing exists, but its state does not allow this."""


class UnavailableError(TensakuError):
    """The same request may succeed later."""


class StorageError(UnavailableError):
    """`cause` is for the operator alone, as it names hosts, roles and paths."""

    for_callers = "the database is unreachable or busy"

    def __init__(self, cause: str) -> None:
        super().__init__(self.for_callers)
        self.cause = cause


class SetupError(StorageError):
    for_callers = "the database cannot be used as it is set up; the service's log has the cause"


class DiskFullError(StorageError):
    for_callers = "the server's disk is full"
