"""Test sentences with their accepted corrections, and files of a system's outputs."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from app.corpus.export import unguard
from app.corpus.files import InputFile
from app.corpus.options import ReadOptions
from app.corpus.readers.delimited import split_rows
from app.corpus.tables.headers import is_header, layout_from_header
from app.corpus.tables.layout import Row
from app.errors import InputError
from app.text.folding import fold_text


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
    """Reads lines of a source and its corrections, tab-separated. A lone source is correct."""
    return list(read_numbered_examples(path).values())


def read_numbered_examples(path: Path, encoding: str | None = None) -> dict[int, Example]:
    file = InputFile(path, encoding=encoding)
    if file.suffix in (".csv", ".xlsx"):
        raise InputError(f"{file.name} must be tab-separated: save it as TSV")
    examples: dict[int, Example] = {}
    layout = None
    for row in split_rows(file.lines(), "\t"):
        if not isinstance(row, Row) or "\ufffd" in "".join(row.cells):
            raise InputError(f"line {row.line} of {file.name} is not valid {file.encoding}")
        if not examples and is_header(row.cells, ReadOptions()):
            layout = layout_from_header(row.cells, ReadOptions())
            continue
        columns = (layout.source, *layout.corrections) if layout else range(len(row.cells))
        source, *corrections = (unguard(row.cell(column)) for column in columns)
        if source:
            examples[row.line] = Example(source, tuple(filter(None, corrections)) or (source,))
        elif any(corrections):
            raise InputError(f"line {row.line} of {file.name} has a correction but no sentence")
    if not examples:
        raise InputError(f"{file.name} holds no sentences")
    return examples


def read_outputs(path: Path, numbers: list[int], encoding: str | None = None) -> list[str]:
    """Takes a line for each example, or for each line of their file, header and blanks included."""
    lines = [text for _, text in InputFile(path, encoding=encoding).lines()]
    filled = max((number for number, text in enumerate(lines, 1) if text.strip()), default=0)
    if filled == numbers[-1]:
        return [lines[number - 1] for number in numbers]
    if len(numbers) in (filled, len(lines)):
        return lines[: len(numbers)]
    raise InputError(f"{path.name} has {filled:,} lines for {len(numbers):,} sentences")
