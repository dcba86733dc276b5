"""From the rows of any table to submissions."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from app.corpus.export import unguard
from app.corpus.options import ReadOptions
from app.corpus.records import Dropped, Entry, Revision, Submission
from app.corpus.tables.guessing import guess_layout
from app.corpus.tables.headers import is_header, layout_from_header
from app.corpus.tables.layout import Layout, Row, could_correct

SAMPLE_ROWS = 50


def read_table(
    rows: Iterable[Row | Dropped], options: ReadOptions, *, cells_can_shift: bool = True
) -> Iterator[Entry]:
    """In delimited text, a cell too many means that a sentence may have been cut in two."""
    filled = (row for row in rows if isinstance(row, Dropped) or "".join(row.cells).strip())
    first = list(islice(filled, SAMPLE_ROWS))
    if not (sample := [row for row in first if isinstance(row, Row)]):
        yield from (row for row in first if isinstance(row, Dropped))
        return
    layout, header = _find_layout(sample, options)
    start = header.line if header else 0
    for row in chain(first, filled):
        if row.line <= start:
            continue
        if isinstance(row, Dropped):
            yield row
        elif not (header and row.cells == header.cells):
            yield _submission(row, layout, cells_can_shift)


def _find_layout(sample: Sequence[Row], options: ReadOptions) -> tuple[Layout, Row | None]:
    for position, row in enumerate(sample):
        if is_header(row.cells, options):
            # Below pairs, such a row is a pair too (誤り, 正解) or starts a second table.
            above = [[cell for cell in r.cells if cell.endswith("。")] for r in sample[:position]]
            if not any(len(cells) > 1 and could_correct(cells[0], cells[1]) for cells in above):
                return layout_from_header(row.cells, options), row
    return guess_layout(sample, options)


def _submission(row: Row, layout: Layout, cells_can_shift: bool) -> Entry:
    source = unguard(row.cell(layout.source))
    corrections = list(filter(None, map(row.cell, layout.corrections)))
    for column in range(layout.width, len(row.cells)):
        if not (extra := row.cell(column)):
            continue
        if any(could_correct(text, extra) for text in [source, *corrections[:3]]):
            corrections.append(extra)
        elif cells_can_shift:
            detail = f"cell {column + 1} is not a correction, and its column has no header"
            return Dropped(row.line, "extra_cells", detail)
    if not corrections:
        return Dropped(row.line, "missing_correction", "the row has no correction")
    comment = unguard(row.cell(layout.comment))
    revisions = [Revision(unguard(text), comment) for text in corrections]
    return Submission(row.line, source, revisions, row.cell(layout.l1))
