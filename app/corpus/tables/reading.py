"""From the rows of any table to submissions."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from app.corpus.export import unguard
from app.corpus.mining.remarks import is_fragment, is_verdict
from app.corpus.mining.resemblance import has_stop, resemblance
from app.corpus.options import ReadOptions
from app.corpus.records import Dropped, Entry, Revision, Section, Submission, row_text
from app.corpus.tables.contents import could_correct
from app.corpus.tables.guessing import continues_header, find_header, find_layout
from app.corpus.tables.headers import is_header, role_of
from app.corpus.tables.layout import SAMPLE_ROWS, ColumnError, Layout, Row, described, plain_cell
from app.corpus.tables.lists import is_list, list_entries

_LONGEST_HEADER = 30
_MOST_MERGED_ROWS = 20


def read_table(
    rows: Iterable[Row | Dropped],
    options: ReadOptions,
    *,
    sheet: str | None = None,
    cells_can_shift: bool = False,
    is_one_of_many: bool = False,
) -> Iterator[Entry]:
    """In delimited text, a cell too many means that a sentence may have been cut in two.

    A table of notes among many is reported row by row, and keeps none of the others out.
    """
    rest = (row for row in rows if isinstance(row, Dropped) or "".join(row.cells).strip())
    ahead: list[Row | Dropped] = []
    while ahead := [*ahead, *islice(rest, SAMPLE_ROWS - len(ahead))]:
        if not (sample := [row.plain() for row in ahead if isinstance(row, Row)]):
            yield from (row for row in ahead if isinstance(row, Dropped))
            ahead = []
            continue
        header = find_header(sample, options)
        start = header.line if header else 0
        later = (
            n for n, r in enumerate(sample) if r.line > start and _starts_anew(r, header, options)
        )
        sample = sample[: next(later, None)]
        try:
            layout = find_layout(sample, header, options)
        except ColumnError as error:
            if is_list([_text(row) for row in ahead]):
                yield from list_entries(((r.line, _text(r)) for r in chain(ahead, rest)), sheet)
                return
            yield Section("marks", described(sample, header, None), sheet)
            if not is_one_of_many:
                raise
            for row in chain(ahead, rest):
                yield Dropped(row.line, "unreadable_sheet", str(error), _text(row))
            return
        yield Section(layout.basis, described(sample, header, layout), sheet)
        unread = iter(ahead)
        ahead = yield from _body(chain(unread, rest), header, layout, options, cells_can_shift)
        ahead += unread
        is_one_of_many = True


def holds_pairs(rows: Sequence[Row], options: ReadOptions) -> bool:
    """Whether some column of the first rows corrects another."""
    sample = [row.plain() for row in rows[:SAMPLE_ROWS]]
    try:
        find_layout(sample, find_header(sample, options), options)
    except ColumnError:
        return False
    return True


def _text(row: Row | Dropped) -> str:
    return row.text if isinstance(row, Dropped) else row_text(*row.cells)


def _body(
    rows: Iterable[Row | Dropped],
    header: Row | None,
    layout: Layout,
    options: ReadOptions,
    cells_can_shift: bool,
) -> Generator[Entry, None, list[Row | Dropped]]:
    """Returns the header of the next table, if one follows."""
    group: list[Row] = []
    following: list[Row | Dropped] = []
    is_first = True
    for row in rows:
        may_join = 0 < len(group) < _MOST_MERGED_ROWS
        if may_join and isinstance(row, Row) and layout.corrections[0] in row.merged:
            group.append(row)
            continue
        if group:
            yield from _submissions(group, layout, cells_can_shift)
            group = []
        if isinstance(row, Dropped):
            yield row
        elif header and row.line < header.line:
            yield Dropped(row.line, "heading", "it stands above the header", _text(row))
        elif header and (
            row.line == header.line or list(map(str.strip, row.cells)) == header.cells
        ):
            continue
        elif _starts_anew(row, header, options):
            following = [row]
            break
        elif header and is_first and continues_header(row.plain()):
            yield Dropped(row.line, "heading", "it describes the columns", _text(row))
        else:
            group, is_first = [row], False
    if group:
        yield from _submissions(group, layout, cells_can_shift)
    return following


def _starts_anew(row: Row, header: Row | None, options: ReadOptions) -> bool:
    short = [cell for cell in row.cells if 0 < len(cell) <= _LONGEST_HEADER]
    is_other = not header or row.cells != header.cells
    return is_other and any(map(role_of, short)) and is_header(row.cells, options)


def _submissions(group: Sequence[Row], layout: Layout, cells_can_shift: bool) -> Iterator[Entry]:
    others = (
        replace(layout, source=s, corrections=(c,), verdict=None, comment=None)
        for s, c in layout.beside
    )
    for each in (layout, *others):
        # One of several tables may be the shorter.
        if not layout.beside or any(map(group[0].cell, (each.source, *each.corrections))):
            yield _submission(group, each, cells_can_shift)


def _submission(group: Sequence[Row], layout: Layout, cells_can_shift: bool) -> Entry:
    """The rows of a group have one correction, which is merged over them."""
    row = group[0]
    sources = [
        each.cell(layout.source)
        for each in group
        if each is row or layout.source not in each.merged
    ]
    source = unguard("\n".join(sources))
    corrections = [
        cell
        for each in group
        for column in layout.corrections
        if (cell := each.cell(column)) and column not in each.merged
    ]
    if (verdict := row.cell(layout.verdict)) and corrections in ([], [source]):
        corrections = [verdict] if is_verdict(verdict) else []
    for column in range(layout.width, len(row.cells)):
        if not (extra := row.cell(column)):
            continue
        if _are_versions(source, [*corrections, extra]):
            corrections.append(extra)
        elif cells_can_shift:
            detail = f"cell {column + 1} is not a correction, and its column has no header"
            return Dropped(row.line, "extra_cells", detail, _text(row))
    if cells_can_shift and corrections and _is_cut(row, layout):
        detail = "a comma without quotation marks seems to have cut a sentence in two"
        return Dropped(row.line, "extra_cells", detail, _text(row))
    if not corrections:
        return Dropped(row.line, "missing_correction", "the row has no correction", _text(row))
    comment = unguard(row.cell(layout.comment)) or row.comment
    revisions = [Revision(unguard(each), comment) for each in corrections]
    return Submission(row.line, source, revisions, row.cell(layout.l1))


def _are_versions(source: str, others: Sequence[str]) -> bool:
    source = plain_cell(source)
    return all(
        could_correct(source, other)
        and not is_fragment(source, other)
        and not is_fragment(other, source)
        for other in map(plain_cell, others[-3:])
    )


def _is_cut(row: Row, layout: Layout) -> bool:
    """Whether a side, joined to the cell after it, is more like the other side."""
    sides = layout.source, layout.corrections[0]
    for column, other in (sides, sides[::-1]):
        half, rest = row.cell(column), row.cell(column + 1)
        if rest and not has_stop(half) and has_stop(rest):
            whole = row.cell(other + 1 if other == column + 1 else other)
            if has_stop(whole) and resemblance(half + rest, whole) > max(
                resemblance(half, whole), resemblance(rest, whole), 0.6
            ):
                return True
    return False
