"""Test sentences with their accepted corrections, and files of a system's outputs."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from app.corpus.export import unguard
from app.corpus.files import InputFile, read_lines
from app.corpus.formats import detect_format
from app.corpus.mining.remarks import is_remark, is_verdict
from app.corpus.mining.resemblance import are_related
from app.corpus.options import ReadOptions
from app.corpus.readers.delimited import split_rows
from app.corpus.reading import Corpus
from app.corpus.records import CorrectText, Pair
from app.corpus.tables.guessing import find_header, find_layout
from app.corpus.tables.layout import SAMPLE_ROWS, ColumnError, Row
from app.errors import InputError
from app.text.folding import fold_text

logger = logging.getLogger(__name__)


class Example(NamedTuple):
    """A sentence that must stay as it is has itself for a reference."""

    source: str
    references: tuple[str, ...]

    @property
    def is_correct(self) -> bool:
        return fold_text(self.source) in map(fold_text, self.references)

    def folded(self) -> "Example":
        return Example(fold_text(self.source), tuple(map(fold_text, self.references)))


def as_examples(pairs: Iterable[tuple[str, str]]) -> list[Example]:
    """Each source once, with all its corrections."""
    references: dict[str, list[str]] = {}
    for source, target in pairs:
        references.setdefault(source, []).append(target)
    return [Example(source, tuple(targets)) for source, targets in references.items()]


def read_examples(path: Path) -> list[Example]:
    return list(filter(None, read_numbered_examples(path).values()))


def read_numbered_examples(path: Path, encoding: str | None = None) -> dict[int, Example | None]:
    """By their lines, with None for a row that cannot be used.

    TSV and plain text are taken word for word, a line for a line, and a lone sentence is correct.
    Any other format is mined as a corpus is.
    """
    file, options = InputFile(path, encoding=encoding), ReadOptions()
    is_verbatim = file.suffix == ".tsv" or detect_format(file, options) in ("tsv", "text")
    examples = dict(_verbatim(file) if is_verbatim else enumerate(_mined(file, options), 1))
    if not any(examples.values()):
        raise InputError(f"{file.name} holds no sentences")
    return examples


def read_outputs(
    path: Path, examples: dict[int, Example | None], encoding: str | None = None
) -> list[str]:
    """Takes a line for each example, each row, or each line of their file with its header."""
    lines = list(read_lines(path, encoding))
    filled = max((number for number, text in enumerate(lines, 1) if text.strip()), default=0)
    numbers = [number for number, example in examples.items() if example]
    if filled in (numbers[-1], max(examples)):
        return [lines[number - 1] for number in numbers]
    if len(numbers) in (filled, len(lines)):
        return lines[: len(numbers)]
    if len(examples) in (filled, len(lines)):
        return [line for line, example in zip(lines, examples.values(), strict=False) if example]
    raise InputError(f"{path.name} has {filled:,} lines for {len(numbers):,} sentences")


def _verbatim(file: InputFile) -> Iterator[tuple[int, Example | None]]:
    split = split_rows(file.lines(strict=True), "\t")
    rows = (row for row in split if isinstance(row, Row) and "".join(row.cells).strip())
    first = list(islice(rows, SAMPLE_ROWS))
    start, columns = _columns([row.plain() for row in first])
    for row in chain(first, rows):
        if row.line <= start:
            continue
        source, *cells = (unguard(row.cell(column)) for column in columns or range(len(row.cells)))
        said = [cell for cell in cells if cell and not _is_only_a_remark(source, cell)]
        references = tuple(source if is_verdict(cell, source) else cell for cell in said)
        if source and (said or not any(cells)):
            yield row.line, Example(source, references or (source,))
        else:
            _report(file, row.line, "it has only a remark" if source else "it has no sentence")
            yield row.line, None


def _is_only_a_remark(source: str, cell: str) -> bool:
    return not are_related(source, cell) and not is_verdict(cell) and is_remark(source, cell)


def _columns(sample: list[Row]) -> tuple[int, tuple[int, ...]]:
    """The header's line, and the source and its corrections unless they are all the columns."""
    options = ReadOptions()
    if (header := find_header(sample, options)) or any(len(row.cells) > 2 for row in sample):
        with suppress(ColumnError):
            layout = find_layout(sample, header, options)
            if header or (layout.source, layout.corrections[0]) != (0, 1):
                return header.line if header else 0, (layout.source, *layout.corrections)
    return 0, ()


def _mined(file: InputFile, options: ReadOptions) -> list[Example]:
    pairs = []
    for record in Corpus(file, None, options, None):
        if isinstance(record, Pair):
            pairs.append((record.source, record.target))
        elif isinstance(record, CorrectText):
            pairs.append((record.text, record.text))
        elif record.is_bad_row:
            _report(file, record.line, record.detail)
    return as_examples(pairs)


def _report(file: InputFile, line: int, cause: str) -> None:
    logger.warning("line %d of %s is left out: %s", line, file.name, cause)
