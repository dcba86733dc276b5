"""Excel workbooks."""

import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.escape import unescape

from app.corpus.cleaning import DELETION_END, DELETION_START
from app.corpus.files import InputFile, check_size
from app.corpus.options import ReadOptions
from app.corpus.records import Dropped, Entry
from app.corpus.tables.layout import MAX_COLUMNS, ColumnError, Row, quoted
from app.corpus.tables.reading import read_table
from app.errors import InputError, TensakuError

_EXCEL_ROWS = 1 << 20


def read_workbook(file: InputFile, options: ReadOptions) -> Iterator[Entry]:
    with file.open() as stream:
        with _damage_reported(file):
            with ZipFile(stream) as archive:
                # `zipfile` never unpacks more than a member declares.
                size = sum(member.file_size for member in archive.infolist())
            check_size(file.name, size, min(file.limits.unpacked_bytes, file.limits.workbook_bytes))
            # It warns of styles and extensions, which play no part here.
            with warnings.catch_warnings(action="ignore"):
                workbook = load_workbook(stream, read_only=True, data_only=True, rich_text=True)
        with closing(workbook):
            yield from _sheets(file, _chosen(workbook.worksheets, options.sheet), options)


def _chosen(sheets: list[Any], name: str | None) -> list[Any]:
    if not name:
        return [sheet for sheet in sheets if sheet.sheet_state == "visible"]
    if named := [sheet for sheet in sheets if sheet.title.casefold() == name.strip().casefold()]:
        return named
    titles = quoted(sheet.title for sheet in sheets)
    raise InputError(f"there is no sheet {quoted([name])}; the workbook has {titles}")


def _sheets(file: InputFile, sheets: list[Any], options: ReadOptions) -> Iterator[Entry]:
    """A sheet of notes is reported, and keeps none of the others out."""
    for position, sheet in enumerate(sheets):
        where = f"sheet {quoted([sheet.title])}: " if len(sheets) > 1 else ""
        stated_rows = sheet.max_row or _EXCEL_ROWS
        try:
            for entry in read_table(_rows(file, sheet), options, cells_can_shift=False):
                file.fraction_read = (position + min(1, entry.line / stated_rows)) / len(sheets)
                if isinstance(entry, Dropped):
                    entry = entry._replace(detail=where + entry.detail)
                yield entry
        except ColumnError as error:
            if not where:
                raise
            yield Dropped(1, "unreadable_sheet", f"{where}{error}")


def _rows(file: InputFile, sheet: Any) -> Iterator[Row]:
    # Some programs state a sheet's size wrongly.
    sheet.reset_dimensions()
    with _damage_reported(file):
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            if line > _EXCEL_ROWS:
                raise ValueError("a sheet has more rows than Excel allows")
            yield Row(line, [_text(value) for value in values[:MAX_COLUMNS]])


def _text(value: object) -> str:
    if isinstance(value, CellRichText):
        return "".join(map(_text, value))
    if isinstance(value, TextBlock):
        struck_out = value.font and value.font.strike
        text = _text(value.text)
        return DELETION_START + text + DELETION_END if struck_out else text
    return "" if value is None else unescape(str(value))


@contextmanager
def _damage_reported(file: InputFile) -> Iterator[None]:
    try:
        yield
    except TensakuError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip, XML and type checks raise
        raise InputError(f"{file.name} is not a readable xlsx workbook: {error}") from error
