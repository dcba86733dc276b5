"""Reading model files that may be gzipped, and writing files that must never be seen half done."""

import gzip
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader, TextIOWrapper
from pathlib import Path
from typing import TextIO, cast

from app.errors import ModelError


@contextmanager
def reading(path: Path, *, unzip: bool = True) -> Iterator[BufferedReader]:
    """The file's bytes, unzipped if it is named `.gz`. A failure to read is a ModelError."""
    try:
        with gzip.open(path) if unzip and path.suffix == ".gz" else path.open("rb") as stream:
            yield cast(BufferedReader, stream)
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise ModelError(f"{path} cannot be read: {reason}") from error


@contextmanager
def reading_text(path: Path) -> Iterator[TextIO]:
    try:
        with reading(path) as stream, TextIOWrapper(stream, encoding="utf-8-sig") as text:
            yield text
    except UnicodeDecodeError as error:
        raise ModelError(f"{path} is not UTF-8 text") from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path to write to, which becomes `path` if the block succeeds."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".writing-") as folder:
        draft = Path(folder) / path.name
        yield draft
        draft.replace(path)
