"""A little room held back, as SQLite cannot even be read on a disk that has none."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

_NAME = "reserve"
_BYTES = 256 * 1024


def keep_reserve(home: Path) -> None:
    with suppress(OSError):
        if not (home / _NAME).exists() and shutil.disk_usage(home).free > 16 * _BYTES:
            # Zeros would take no room on a file system that compresses.
            (home / _NAME).write_bytes(os.urandom(_BYTES))


def spend_reserve(home: Path) -> bool:
    """False if there was none."""
    try:
        (home / _NAME).unlink()
    except OSError:
        return False
    return True
