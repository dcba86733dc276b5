"""Tells a file's format: by its content where that is plain, and else by its name."""

import re
from contextlib import closing
from itertools import pairwise

from app.corpus.files import InputFile
from app.corpus.options import Format, ReadOptions
from app.corpus.readers.delimited import find_delimiter, split_rows
from app.corpus.tables.headers import is_header
from app.corpus.tables.layout import Row, could_correct
from app.corpus.tables.reading import SAMPLE_ROWS
from app.errors import InputError
from app.text.script import has_japanese

_UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file: save it as plain xlsx",
    b"%PDF-": "a PDF: save the sentences as TSV, CSV or xlsx",
    b"BZh91AY": "packed with bzip2: use gz or xz",
}
_BY_SUFFIX: dict[str, Format] = {
    ".dat": "lang8",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "jsonl",
    ".html": "html",
    ".htm": "html",
    ".xlsx": "xlsx",
}
_JSON_LINES: dict[Format, re.Pattern[str]] = {
    "lang8": re.compile(r'\[\s*"?[\w-]*"?\s*,.{0,500}?,\s*\['),
    "jsonl": re.compile(r'\{\s*"|\[\s*[{"]'),
}
_PAGE = re.compile(r"\s*<(!doctype|\?xml|!--|html|head|body|meta|div|ul)", re.IGNORECASE)


def detect_format(file: InputFile, options: ReadOptions) -> Format:
    if file.head.startswith(b"PK\x03\x04"):
        if file.suffix in (".zip", ".docx", ".ods", ".numbers"):
            raise InputError(f"{file.suffix} files cannot be read: use TSV, CSV, xlsx, gz or xz")
        return "xlsx"
    for magic, what in _UNREADABLE.items():
        if file.head.startswith(magic):
            raise InputError(f"{file.name} is {what}")
    if file.head[257:262] == b"ustar":
        raise InputError(f"{file.name} is a tar archive: send its files one at a time")
    if file.suffix in (".incor", ".corr"):
        raise InputError(
            f"{file.name} is one of two line-aligned files: give the learners' sentences as the "
            "file and the corrections as corrected_file"
        )
    with closing(file.blocks()) as blocks:
        text = next(blocks, "").removeprefix("\ufeff")
    lines = [line for line in text.split("\n") if line.strip()][:SAMPLE_ROWS]
    if _PAGE.match(text):
        return "html"
    for format_, pattern in _JSON_LINES.items():
        if _half(sum(bool(pattern.match(line.lstrip())) for line in lines), lines):
            return format_
    delimiter = find_delimiter(lines)
    named_table = file.suffix in (".csv", ".tsv", ".tab")
    given_columns = options.source_column or options.correction_column
    if named_table or given_columns or _is_table(lines, delimiter, options):
        return "tsv" if delimiter == "\t" else "csv"
    return _BY_SUFFIX.get(file.suffix, "text")


def _is_table(lines: list[str], delimiter: str, options: ReadOptions) -> bool:
    """Pairs taken for native text would teach the language model every error in them."""
    rows = [row.cells for row in split_rows(enumerate(lines), delimiter) if isinstance(row, Row)]
    if any(is_header(cells, options) for cells in rows):
        return True
    if delimiter == "\t":
        return _half(sum("\t" in line.strip() for line in lines), lines)
    texts = [list(filter(has_japanese, cells)) for cells in rows]
    # Prose has commas too, so here the two sides must be much alike.
    alike = sum(any(could_correct(*pair, least=0.6) for pair in pairwise(cells)) for cells in texts)
    return _half(alike, lines)


def _half(count: int, lines: list[str]) -> bool:
    return 0 < len(lines) <= 2 * count
