"""Why a file is not taken, with a code that a page can put into its own words."""

from collections.abc import Iterable
from itertools import islice
from typing import Literal

from app.errors import InputError

Cause = Literal[
    "encoding",
    "columns",
    "no_column",
    "swapped",
    "no_sheet",
    "faulty_text",
    "not_aligned",
    "unsupported",
    "damaged",
    "too_large",
    "empty",
]
_MENDED_BY: dict[Cause, str] = {
    "encoding": "encoding",
    "columns": "source_column",
    "swapped": "swap",
    "no_sheet": "sheet",
    "faulty_text": "format",
    "not_aligned": "corrected_file",
}


class RefusalError(InputError):
    def __init__(self, cause: Cause, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.cause = cause
        self.field = field or _MENDED_BY.get(cause, "file")


def quoted(names: Iterable[str]) -> str:
    """Users' names, short and printable enough for a message."""
    return ", ".join(repr(name.strip()[:30]) for name in islice(names, 12))
