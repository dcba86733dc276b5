"""TSV and CSV, with the delimiter that the file turns out to have, and Anki's export."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import dropwhile, islice

from app.corpus.files import InputFile
from app.corpus.options import ReadOptions
from app.corpus.records import Dropped, Entry
from app.corpus.tables.layout import MAX_COLUMNS, SAMPLE_ROWS, Row
from app.corpus.tables.reading import read_table
from app.text.script import has_japanese

_DELIMITERS = "\t;,|"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
_LINES_IN_A_ROW = 500
_ANKI_DELIMITERS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}

# On a card it parts a sentence from a note, and wraps nothing.
_LINE_BREAK = re.compile(r"<br\s*/?>")

ANKI_SETTING = re.compile(
    r"#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)"
)


def read_delimited(file: InputFile, options: ReadOptions) -> Iterator[Entry]:
    delimiter = find_delimiter(first_lines(file))
    lines = dropwhile(lambda line: _EXCEL_HINT.fullmatch(line[1]), file.lines())
    return read_table(split_rows(lines, delimiter), options, cells_can_shift=True)


def read_anki(file: InputFile, options: ReadOptions) -> Iterator[Entry]:
    top = first_lines(file)
    settings = {found[1]: found[2] for line in top if (found := ANKI_SETTING.match(line))}
    named = settings.get("separator", "")
    delimiter = _ANKI_DELIMITERS.get(named.strip().lower()) or named[:1] or find_delimiter(top)
    no_fields = {
        int(number) - 1
        for name, number in settings.items()
        if name.endswith(" column") and re.fullmatch("[0-9]{1,3}", number.strip())
    }
    lines = (
        (number, text.removeprefix("#columns:"))
        for number, text in file.lines()
        if text.startswith("#columns:") or not ANKI_SETTING.match(text)
    )
    rows = (
        row._replace(
            cells=[
                "" if n in no_fields else _LINE_BREAK.sub("\n\n", cell)
                for n, cell in enumerate(row.cells)
            ]
        )
        if isinstance(row, Row)
        else row
        for row in split_rows(lines, delimiter)
    )
    return read_table(rows, options)


def first_lines(file: InputFile) -> list[str]:
    with closing(file.lines()) as lines:
        return list(islice((text for _, text in lines if text.strip()), SAMPLE_ROWS))


def find_delimiter(lines: list[str]) -> str:
    """The one that parts Japanese from Japanese on most lines. A tie goes to the rarer in prose."""
    if lines and (hint := _EXCEL_HINT.fullmatch(lines[0])) and hint[1] in _DELIMITERS:
        return hint[1]

    def fit(delimiter: str) -> tuple[int, int]:
        rows = [
            row.cells for row in split_rows(enumerate(lines), delimiter) if isinstance(row, Row)
        ]
        parted = sum(sum(map(has_japanese, cells)) > 1 for cells in rows)
        return parted, sum(len(cells) > 1 for cells in rows)

    return max(_DELIMITERS, key=fit)


def split_rows(lines: Iterable[tuple[int, str]], delimiter: str) -> Iterator[Row | Dropped]:
    """Unlike one `csv.reader` over the file, this lets a stray quote spoil only its own line."""
    remaining = iter(lines)
    ahead: deque[tuple[int, str]] = deque()

    def continued(text: str) -> Iterator[str]:
        yield text + "\n"
        for position in range(_LINES_IN_A_ROW):
            if position == len(ahead):
                if (following := next(remaining, None)) is None:
                    return
                ahead.append(following)
            yield ahead[position][1] + "\n"

    while current := (ahead.popleft() if ahead else next(remaining, None)):
        line, text = current
        plain = text.split(delimiter, MAX_COLUMNS)[:MAX_COLUMNS]
        if '"' not in text:
            yield Row(line, plain)
        elif quoted := _quoted_row(continued(text), delimiter):
            cells, more_lines = quoted
            for _ in range(more_lines):
                ahead.popleft()
            yield Row(line, cells[:MAX_COLUMNS])
        elif delimiter == "\t" or all(cell.count('"') % 2 == 0 for cell in plain):
            yield Row(line, [_unwrapped(cell) for cell in plain])
        else:
            yield Dropped(line, "malformed", "a quotation mark is not closed", text)


def _quoted_row(lines: Iterator[str], delimiter: str) -> tuple[list[str], int] | None:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return None
    # Stray quotes can pair up across whole rows. An essay has a tab only to indent a line.
    between_cells = (
        "[^\n\t]\t"
        if delimiter == "\t"
        else f"。{re.escape(delimiter)}.{{1,200}}\n.{{1,200}}。{re.escape(delimiter)}"
    )
    if any("\n" in cell and re.search(between_cells, cell) for cell in cells):
        return None
    return cells, reader.line_num - 1


def _unwrapped(cell: str) -> str:
    whole = re.fullmatch(r'\s*"([^"]*)"\s*', cell)
    return whole[1] if whole else cell
