"""Rows, and the roles of their columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from app.corpus.mining.cleaning import one_line, remove_deletions
from app.corpus.mining.marked import without_label
from app.corpus.records import Basis, Column, Role, Table
from app.corpus.refusals import RefusalError, quoted

MAX_COLUMNS = 256
SAMPLE_ROWS = 50

_JUDGED_CHARACTERS = 1000
_SHOWN_ROWS, _SHOWN_CHARACTERS = 3, 60


class ColumnError(RefusalError):
    """The columns cannot be told apart."""


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    merged: frozenset[int] = frozenset()
    """The columns whose cell is that of the row above."""
    comment: str = ""
    """From the margin."""

    def cell(self, column: int | None) -> str:
        return "" if column is None or column >= len(self.cells) else self.cells[column].strip()

    def plain(self) -> "Row":
        """The start of each cell as a reader sees it, to judge the columns by."""
        return self._replace(cells=[plain_cell(cell) for cell in self.cells])


@dataclass(frozen=True, slots=True)
class Layout:
    """Columns count from 0. Those from `width` on have no known role."""

    source: int
    corrections: tuple[int, ...]
    width: int
    basis: Basis
    l1: int | None = None
    comment: int | None = None
    verdict: int | None = None
    """Where ○ says that a row needs no correction."""
    beside: tuple[tuple[int, int], ...] = ()
    """The sentence and correction of each further table in the same rows."""

    def role_of(self, column: int) -> Role | None:
        roles: dict[int | None, Role] = {self.l1: "l1", self.comment: "comment"}
        for source, correction in self.beside:
            roles |= {source: "source", correction: "correction"}
        roles[self.source] = "source"
        return "correction" if column in self.corrections else roles.get(column)


def plain_cell(cell: str) -> str:
    if not (cell := cell[:_JUDGED_CHARACTERS].strip()):
        return ""
    return one_line(without_label(remove_deletions(cell) or cell)) or cell


def described(sample: Sequence[Row], header: Row | None, layout: Layout | None) -> Table:
    below = [row for row in sample if not header or row.line > header.line]
    columns = [
        Column(
            letter=get_column_letter(column + 1),
            header=header.cell(column)[:_SHOWN_CHARACTERS] if header else "",
            role=layout.role_of(column) if layout else None,
            sample=[row.cell(column)[:_SHOWN_CHARACTERS] for row in below[:_SHOWN_ROWS]],
        )
        for column in range(max(len(row.cells) for row in sample))
        if any(row.cell(column) for row in sample)
    ]
    line = (header or sample[0]).line
    return Table(line=line, has_header=bool(header), used=bool(layout), columns=columns)


def ambiguous(cause: str, names: Sequence[str]) -> ColumnError:
    columns = (f"{n} {quoted([name])}" for n, name in enumerate(names, 1) if name.strip())
    return ColumnError(
        "columns",
        f"the columns are ambiguous: {cause}. Set source_column and correction_column to a name "
        f"or number out of: {', '.join(islice(columns, 12))}",
    )
