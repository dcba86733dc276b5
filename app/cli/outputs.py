"""Files that a command writes outside the data folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def private_files() -> Iterator[None]:
    """For models, which quote the writing that they learnt from, and for their scratch files."""
    previous = os.umask(0o077)
    try:
        yield
    finally:
        os.umask(previous)
