"""Failures that depend on what is stored."""

from app.errors import TensakuError


class NotFoundError(TensakuError):
    """Nothing has that id."""


class ConflictError(TensakuError):
    """The thing exists, but its state does not allow this."""


class UnavailableError(TensakuError):
    """The same request may succeed later."""
