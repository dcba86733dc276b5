"""Errors whose message is meant for the user."""

import errno


class TensakuError(Exception):
    """A failure that the user can understand and mend; the message names the cause."""


class InputError(TensakuError):
    """A text, file or setting that cannot be used as it is."""


class LimitError(InputError):
    """Input past a stated limit."""


class ModelError(TensakuError):
    """A model that is damaged, incomplete or unsupported."""


def is_disk_full(error: BaseException | None) -> bool:
    """Whether a write found no room, on the disk or in the user's quota."""
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
