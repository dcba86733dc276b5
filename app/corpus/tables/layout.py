"""Rows, and the roles of their columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from rapidfuzz.distance import Indel

from app.corpus.cleaning import cut_remarks, is_verdict, remove_tags
from app.errors import InputError

MAX_COLUMNS = 256

_COMPARED_CHARACTERS = 1000
_LEAST_SIMILARITY = 0.35


class ColumnError(InputError):
    """The columns cannot be told apart."""


class Row(NamedTuple):
    line: int
    cells: Sequence[str]

    def cell(self, column: int | None) -> str:
        return "" if column is None or column >= len(self.cells) else self.cells[column].strip()


@dataclass(frozen=True, slots=True)
class Layout:
    """Columns count from 0. Those from `width` on have no known role."""

    source: int
    corrections: tuple[int, ...]
    width: int
    l1: int | None = None
    comment: int | None = None


def could_correct(source: str, other: str, least: float = _LEAST_SIMILARITY) -> bool:
    """Whether `other` is enough like `source` to be a correction of it, or a verdict on it."""
    source = source[:_COMPARED_CHARACTERS]
    other, _ = cut_remarks(source, remove_tags(other[:_COMPARED_CHARACTERS]))
    return is_verdict(other) or Indel.normalized_similarity(source, other) >= least


def quoted(names: Iterable[str]) -> str:
    """Users' names, short and printable enough for a message."""
    return ", ".join(repr(name.strip()[:30]) for name in islice(names, 12))


def ambiguous(cause: str, names: Sequence[str]) -> ColumnError:
    columns = (f"{n} {quoted([name])}" for n, name in enumerate(names, 1) if name.strip())
    return ColumnError(
        f"the columns are ambiguous: {cause}. Set source_column and correction_column to a name "
        f"or number out of: {', '.join(islice(columns, 12))}"
    )
