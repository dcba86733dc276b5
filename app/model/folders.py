"""A model folder appears whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from app.errors import InputError

PHRASE_TABLE = "phrase-table.gz"


@contextmanager
def building(out: Path) -> Iterator[Path]:
    """An empty folder that becomes `out` on success. Its parent is free for scratch files."""
    out = out.resolve()
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"{out} exists already: a model goes into a new or empty folder")
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out.parent, prefix=f".{out.name}.", suffix=".partial") as scratch:
        folder = Path(scratch) / "model"
        folder.mkdir()
        yield folder
        folder.replace(out)
