"""The correction of a passage, as one for each of its lines."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from app.correction.edits import Correction, Edit, Hint
from app.correction.reporting import utf16_length
from app.text.changes import apply_all

_Marked = TypeVar("_Marked", Edit, Hint)


def by_line(passage: Correction) -> Iterator[Correction]:
    """An edit keeps the line ends within it, so one that spans two lines has a half in each."""
    edits = [half for edit in passage.edits for half in _halves(edit)]
    start = 0
    for line in passage.text.split("\n"):
        end = start + len(line)
        own = tuple(_within(edit, line, start) for edit in edits if start <= edit.start <= end)
        hints = tuple(
            _within(hint, line, start) for hint in passage.hints if start <= hint.start < end
        )
        corrected = apply_all(line, (edit.change for edit in own))
        yield replace(passage, text=line, corrected=corrected, edits=own, hints=hints)
        start = end + 1


def _halves(edit: Edit) -> Iterator[Edit]:
    if "\n" not in edit.original:
        yield edit
        return
    start = edit.start
    for old, new in zip(edit.original.split("\n"), edit.replacement.split("\n"), strict=True):
        if old != new:
            yield replace(edit, start=start, end=start + len(old), replacement=new, alternatives=())
        start += len(old) + 1


def _within(marked: _Marked, line: str, offset: int) -> _Marked:
    start, end = marked.start - offset, min(marked.end - offset, len(line))
    return replace(
        marked,
        start=start,
        end=end,
        utf16_start=utf16_length(line[:start]),
        utf16_end=utf16_length(line[:end]),
        original=line[start:end],
    )
