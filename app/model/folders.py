"""A model folder appears whole or not at all, and may share files with another."""

import shutil
from collections.abc import Collection, Iterator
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


def share_files(source: Path, folder: Path, but: Collection[str]) -> None:
    """As hard links, so either folder can be deleted. `but` names files and topmost folders."""
    for path in sorted(source.rglob("*")):
        name = path.relative_to(source)
        if path.is_file() and name.as_posix() not in but and name.parts[0] not in but:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            try:
                (folder / name).hardlink_to(path.resolve())
            except OSError:  # Another file system, or one that has no links.
                shutil.copyfile(path, folder / name)


def _vacant(out: Path) -> Path:
    out = out.resolve()
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"{out} exists already: a model goes into a new or empty folder")
    out.parent.mkdir(parents=True, exist_ok=True)
    return out
