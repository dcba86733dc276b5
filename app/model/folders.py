"""A model folder appears whole or not at all."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from app.errors import InputError

PHRASE_TABLE = "phrase-table.gz"


@contextmanager
def building(out: Path) -> Iterator[Path]:
    """An empty folder that becomes `out` on success. Its parent is free for scratch files."""
    out = _vacant(out)
    with TemporaryDirectory(dir=out.parent, prefix=f".{out.name}.", suffix=".partial") as scratch:
        folder = Path(scratch) / "model"
        folder.mkdir()
        yield folder
        folder.replace(out)


@contextmanager
def resuming(out: Path, fingerprint: str) -> Iterator[Path]:
    """The same, but what a failed try left is kept for the next that has its fingerprint."""
    out = _vacant(out)
    scratch = out.with_name(f".{out.name}.partial")
    folder = scratch / fingerprint / "model"
    if scratch.exists() and not folder.exists():
        shutil.rmtree(scratch)
    folder.mkdir(parents=True, exist_ok=True)
    yield folder
    folder.replace(out)
    shutil.rmtree(scratch)


def _vacant(out: Path) -> Path:
    out = out.resolve()
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"{out} exists already: a model goes into a new or empty folder")
    out.parent.mkdir(parents=True, exist_ok=True)
    return out
