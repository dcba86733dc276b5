"""Pairs as TSV that a spreadsheet shows as text, and that the readers take back."""

import re
from collections.abc import Iterable, Iterator

from app.corpus.mining.cleaning import tidy
from app.corpus.records import Pair

# Formulas, numbers, dates and truth values, also behind apostrophes so that guarding can be undone.
_NOT_TEXT = re.compile(r"'*(?:[=+\-@＝＋－＠]|\d[\d .,:/%eE\-年月日時分]*$|(?i:true|false)$)")


def export_tsv(pairs: Iterable[Pair], *, details: bool = False) -> Iterator[str]:
    """Lines of source and correction; with `details`, a sheet for Excel with every field."""
    if details:
        yield "\ufeffsource\tcorrection\tl1\tcomment\n"
    for pair in pairs:
        yield "\t".join(_cell(text or "") for text in (pair[:4] if details else pair[:2])) + "\n"


def unguard(cell: str) -> str:
    """Takes off the apostrophe that kept an exported cell text."""
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.match(cell) else cell


def _cell(text: str) -> str:
    text = tidy(text)
    if _NOT_TEXT.match(text):
        text = "'" + text
    return '"' + text.replace('"', '""') + '"' if '"' in text else text
