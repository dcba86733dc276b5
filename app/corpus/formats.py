"""Tells a file's format: by its content where that is plain, and else by its name."""

import re
from collections.abc import Sized
from contextlib import closing
from itertools import islice, pairwise

from app.corpus.files import InputFile
from app.corpus.mining.essays import align, sentences_of
from app.corpus.mining.resemblance import resemblance
from app.corpus.options import Format, ReadOptions
from app.corpus.readers.delimited import ANKI_SETTING, find_delimiter, first_lines, split_rows
from app.corpus.readers.m2 import EDIT_LINE
from app.corpus.readers.office import member_sizes
from app.corpus.readers.plain import last_line
from app.corpus.refusals import RefusalError
from app.corpus.tables.headers import is_header
from app.corpus.tables.layout import SAMPLE_ROWS, Row
from app.corpus.tables.lists import SAMPLE_LINES, is_list
from app.text.script import has_japanese

_BY_SUFFIX: dict[str, Format] = {
    ".dat": "lang8",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "json",
    ".m2": "m2",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".xlsx": "xlsx",
    ".docx": "docx",
}
_HALVES = (".incor", ".corr")
_DUMP_LINE = re.compile(r'\[\s*"?[\w-]*"?\s*,\s*"?[\w-]*"?\s*,.{0,500}?,\s*\[')
_JSON_LINE = re.compile(r'\{\s*".*\}$|\[\s*".*\]$')
_JSON = re.compile(r'\s*(\{\s*"|\[\s*(\{|\[\s*["\d]))')
_PAGE = re.compile(
    r"\s*<(!doctype|\?xml|html|head|body|meta)|\s*<.*correction_field", re.IGNORECASE | re.DOTALL
)
_TABLE_RULE = re.compile(r"[\s>]*\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?)?\s*")
_JUDGED_CHARACTERS = 1000
_FEW = 0.05
_ALIKE = 0.6


def detect_format(file: InputFile, options: ReadOptions) -> Format:
    if file.is_zip:
        return _office_format(file)
    if file.suffix in _HALVES:
        raise RefusalError(
            "not_aligned",
            f"{file.name} is one of two line-aligned files: give the learners' sentences as the "
            "file and the corrections as corrected_file",
        )
    with closing(file.blocks()) as blocks:
        text = next(blocks, "").removeprefix("\ufeff")
    lines = [line for line in text.split("\n") if line.strip()][:SAMPLE_LINES]
    if syntax := _by_syntax(text, lines):
        return syntax
    top = lines[:SAMPLE_ROWS]
    delimiter = find_delimiter(top)
    table: Format = "tsv" if delimiter == "\t" else "csv"
    if options.source_column or options.correction_column or _is_table(top, delimiter, options):
        return table
    if is_list(lines):
        return "list"
    if file.suffix in (".csv", ".tsv", ".tab") or _half(
        sum("\t" in line.strip() for line in top), top
    ):
        return table
    return _BY_SUFFIX.get(file.suffix, "text")


def detect_format_of_two(sources: InputFile, corrections: InputFile) -> Format:
    """`aligned` if each line corrects its counterpart, or if they are too big for essays."""
    if sources.is_zip or corrections.is_zip:
        return "essays"
    if sources.suffix in _HALVES or sources.size > 2 * sources.limits.essay_characters:
        return "aligned"
    if last_line(sources) != last_line(corrections):
        return "essays"
    before, after = (first_lines(file) for file in (sources, corrections))
    several = sum(len(sentences_of(line[:_JUDGED_CHARACTERS])) > 1 for line in (*before, *after))
    if several > _FEW * len(before + after):
        return "essays"
    lines = [
        [text[:_JUDGED_CHARACTERS] for _, text in islice(file.lines(), SAMPLE_LINES)]
        for file in (sources, corrections)
    ]
    has_slipped = any(
        a != b for a, b in align(*lines) if len(a) == len(b) == 1 and lines[0][a.start].strip()
    )
    return "essays" if has_slipped else "aligned"


def _office_format(file: InputFile) -> Format:
    if file.suffix not in (".zip", ".ods", ".odt", ".numbers", ".pages", ".apkg"):
        folders = {name.partition("/")[0] for name in member_sizes(file, "xlsx or docx file")}
        if folders & {"xl", "word"}:
            return "xlsx" if "xl" in folders else "docx"
    message = (
        f"{file.name} cannot be read: save it as xlsx, docx, TSV or CSV, or pack it with gz or xz"
    )
    raise RefusalError("unsupported", message)


def _by_syntax(text: str, lines: list[str]) -> Format | None:
    top = [line.strip() for line in lines[:SAMPLE_ROWS]]
    if _PAGE.match(text):
        return "html"
    if top and ANKI_SETTING.match(top[0]):
        return "anki"
    if any(map(EDIT_LINE.match, lines)):
        return "m2"
    if _half(sum(bool(_DUMP_LINE.match(line)) for line in top), top):
        return "lang8"
    is_one_value = top[:1] in (["["], ["{"]) or len(top) == 1
    if (
        _JSON.match(text)
        and (is_one_value or not _JSON_LINE.match(top[0]))
        and not _is_cut_line(top)
    ):
        return "json"
    if _half(sum(bool(_JSON_LINE.match(line)) for line in top), top):
        return "jsonl"
    return "markdown" if any(map(_TABLE_RULE.fullmatch, lines)) else None


def _is_cut_line(top: list[str]) -> bool:
    """The first record of JSON Lines may be broken."""
    return top[0].startswith('{"') and any(map(_JSON_LINE.match, top[1:2]))


def _is_table(lines: list[str], delimiter: str, options: ReadOptions) -> bool:
    rows = [row.cells for row in split_rows(enumerate(lines), delimiter) if isinstance(row, Row)]
    if any(is_header(cells, options) for cells in rows):
        return True
    texts = [list(filter(has_japanese, cells)) for cells in rows]
    # Prose has commas too, so here the two sides must be much alike.
    alike = sum(any(resemblance(*pair) >= _ALIKE for pair in pairwise(cells)) for cells in texts)
    return _half(alike, rows)


def _half(count: int, rows: Sized) -> bool:
    return 0 < len(rows) <= 2 * count
