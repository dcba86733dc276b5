"""A job gives up before the disk is quite full, since clearing it away takes room too."""

import errno
import os
import shutil

from app.store.errors import DiskFullError
from app.store.store import Store

NO_ROOM = f"{DiskFullError.for_callers}: make room, then start the job again"

# For SQLite's log while a half-read corpus is deleted.
_SPARE_BYTES = 16 * 1024**2


def is_short(store: Store) -> bool:
    disk = shutil.disk_usage(store.jobs_dir)
    return disk.free < _SPARE_BYTES < disk.total  # Some network file systems tell no size.


def ran_out(error: BaseException | None) -> bool:
    """Compiled libraries give only the system's words, and readers wrap them in their own."""
    if error is None:
        return False
    return (
        isinstance(error, DiskFullError)
        or any(os.strerror(code) in str(error) for code in (errno.ENOSPC, errno.EDQUOT))
        or ran_out(error.__cause__ or error.__context__)
    )
