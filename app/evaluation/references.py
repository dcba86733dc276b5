"""Test sentences with their accepted corrections."""

from pathlib import Path
from typing import NamedTuple

from app.errors import InputError
from app.text.folding import fold_text


class Example(NamedTuple):
    """A sentence that must stay as it is has itself for a reference."""

    source: str
    references: tuple[str, ...]

    @property
    def is_correct(self) -> bool:
        return fold_text(self.source) in map(fold_text, self.references)


def read_examples(path: Path) -> list[Example]:
    """Reads lines of a source and its corrections, tab-separated. A lone source is correct."""
    examples = []
    for line in path.read_text(encoding="utf-8-sig").split("\n"):
        source, *corrections = (cell.strip() for cell in line.split("\t"))
        if source:
            examples.append(Example(source, tuple(filter(None, corrections)) or (source,)))
    if not examples:
        raise InputError(f"{path.name} holds no sentences")
    return examples
