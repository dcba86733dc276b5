"""Excel workbooks."""

import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from defusedxml.ElementTree import iterparse
from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from app.corpus.files import InputFile
from app.corpus.mining.cleaning import struck
from app.corpus.options import ReadOptions
from app.corpus.readers.office import damage_reported, member_sizes
from app.corpus.records import Entry, Notice
from app.corpus.refusals import RefusalError, quoted
from app.corpus.tables.layout import MAX_COLUMNS, Row
from app.corpus.tables.reading import read_table

_KIND = "xlsx workbook"
_EXCEL_ROWS = 1 << 20


def read_workbook(file: InputFile, options: ReadOptions) -> Iterator[Entry]:
    with _sheets_of(file) as every:
        sheets = _chosen(every, options.sheet)
        for position, sheet in enumerate(sheets):
            rows = _rows(file, sheet, position, len(sheets))
            yield from read_table(rows, options, sheet=sheet.title, is_one_of_many=len(sheets) > 1)
        for sheet in every:
            if sheet not in sheets and not options.sheet:
                detail = f"the hidden sheet {quoted([sheet.title])} was not read"
                yield Notice(code="hidden_sheet", detail=detail, sheet=sheet.title)


def sheet_names(file: InputFile) -> list[str]:
    with _sheets_of(file) as sheets:
        return [sheet.title for sheet in sheets]


@contextmanager
def _sheets_of(file: InputFile) -> Iterator[list[Any]]:
    member_sizes(file, _KIND)
    with file.open() as stream:
        # It warns of styles and extensions, which play no part here.
        with damage_reported(file, _KIND), warnings.catch_warnings(action="ignore"):
            workbook = load_workbook(stream, read_only=True, data_only=True, rich_text=True)
        with closing(workbook):
            yield workbook.worksheets


def _chosen(sheets: list[Any], name: str | None) -> list[Any]:
    if not name:
        return [sheet for sheet in sheets if sheet.sheet_state == "visible"]
    if named := [
        sheet for sheet in sheets if sheet.title.strip().casefold() == name.strip().casefold()
    ]:
        return named
    titles = quoted(sheet.title for sheet in sheets)
    raise RefusalError("no_sheet", f"there is no sheet {quoted([name])}; the workbook has {titles}")


def _rows(file: InputFile, sheet: Any, position: int, sheets: int) -> Iterator[Row]:
    """The sheet's own rows would lose the strikes in strings that are written inline."""
    with damage_reported(file, _KIND), sheet._get_source() as source:
        merges = _merges(sheet)
        above: dict[int, tuple[int, str]] = {}
        parser = WorkSheetParser(source, sheet._shared_strings, data_only=True, rich_text=True)
        for line, found in parser.parse():
            if line > _EXCEL_ROWS:
                raise ValueError("a sheet has more rows than Excel allows")
            parser.row_dimensions.clear()
            file.fraction_read = (position + min(1, line / (sheet.max_row or _EXCEL_ROWS))) / sheets
            texts = {
                cell["column"] - 1: _text(ReadOnlyCell(sheet, **cell))
                for cell in found
                if cell["value"] is not None and cell["column"] <= MAX_COLUMNS
            }
            above = {column: merge for column, merge in above.items() if merge[0] >= line}
            merged = frozenset(above)
            if texts:
                texts |= {column: text for column, (_, text) in above.items()}
                yield Row(line, [texts.get(n, "") for n in range(max(texts) + 1)], merged)
            above |= {
                column: (last, texts.get(column, "")) for column, last in merges.pop(line, ())
            }


def _merges(sheet: Any) -> dict[int, list[tuple[int, int]]]:
    """By their first row, the column and last row of the cells that are merged downwards."""
    merges = defaultdict(list)
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            if element.tag.endswith("}mergeCell"):
                left, top, _, bottom = range_boundaries(element.attrib["ref"])
                if left and top and bottom and bottom > top and left <= MAX_COLUMNS:
                    merges[top].append((left - 1, bottom))
            element.clear()
    return merges


def _text(cell: ReadOnlyCell) -> str:
    pieces = []
    for run in cell.value if isinstance(cell.value, CellRichText) else [cell.value]:
        font, text = (run.font, run.text) if isinstance(run, TextBlock) else (cell.font, run)
        text = unescape(str(text))
        pieces.append(struck(text) if font and font.strike else text)
    return "".join(pieces)
