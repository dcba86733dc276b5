"""Errors that their text alone identifies, listed in `expressions.toml`."""

import re
import tomllib
from pathlib import Path

from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason

_CONTEXT = 30
_TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
EXPRESSIONS: list[dict[str, str]] = _TABLE["expressions"]


def fixed_expression(edit: EditContext) -> Reason | None:
    for entry in EXPRESSIONS:
        right = entry["right"]
        for wrong in entry["wrong"].split() if edit.new in right else ():
            start = edit.swap_position(wrong, right)
            if start is None or start not in edit.boundaries:
                continue
            before = edit.corrected[max(0, start - _CONTEXT) : start]
            fits = re.search(f"(?:{entry.get('before', '')})$", before)
            if fits and re.match(entry.get("after", ""), edit.corrected[start + len(right) :]):
                return edit.reason(entry["text"], wrong=wrong, right=right, phrase=right)
    return None


KIND = ErrorKind(explainers=[fixed_expression], precedence=10)
