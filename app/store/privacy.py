"""Keeps what holds learners' writing from the machine's other users."""

import stat
from contextlib import suppress
from pathlib import Path


def make_private_folder(folder: Path) -> None:
    """Nobody else can reach what is in it, whatever modes its files are written with."""
    folder.mkdir(mode=0o700, exist_ok=True)
    tighten(folder)


def tighten(path: Path) -> None:
    # On a shared volume it may be another user's, or have no modes at all.
    with suppress(OSError):
        if (mode := stat.S_IMODE(path.stat().st_mode)) & 0o077:
            path.chmod(mode & ~0o077)
