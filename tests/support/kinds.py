"""The table of tests that each kind of error has in `tests/grammar/kinds/`."""

import re
from pathlib import Path

from app.text.changes import Change

TABLES = Path(__file__).parents[1] / "grammar" / "kinds"
ROWS = [
    (path.stem, *line.split())
    for path in sorted(TABLES.glob("*.txt"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


def rows(check):
    """The kind, the marked sentence and the other words of each row that starts with `check`."""
    return [(kind, marked, words) for kind, first, marked, *words in ROWS if first == check]


def edit_in(marked):
    before, wrong, right, after = re.split(r"[\[>\]]", marked)
    return before + wrong + after, Change(len(before), len(before + wrong), right)


def both_sides(marked):
    wrong, change = edit_in(marked)
    return wrong, change.apply(wrong)
