"""A text's changes and doubts as edits and hints: placed in the caller's text, and explained."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from app.correction.edits import Edit, Hint
from app.correction.lessons import Lessons
from app.correction.selection import Revision
from app.grammar.explaining import find_reason, reason_to_check
from app.grammar.reason import Locale


class _Place(TypedDict):
    start: int
    end: int
    utf16_start: int
    utf16_end: int
    original: str


class _Cursor:
    """Places spans that come in order, in one pass over the text."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._position = self._utf16_position = 0

    def place(self, start: int, end: int) -> _Place:
        original = self._text[start:end]
        utf16_start = self._utf16_position + _utf16_length(self._text[self._position : start])
        self._position, self._utf16_position = end, utf16_start + _utf16_length(original)
        return _Place(
            start=start,
            end=end,
            utf16_start=utf16_start,
            utf16_end=self._utf16_position,
            original=original,
        )


def explained_edits(
    text: str, revisions: Sequence[Revision], lessons: Lessons, locale: Locale
) -> Iterator[Edit]:
    cursor = _Cursor(text)
    for revision in revisions:
        locate = revision.sentence.locate
        for accepted in revision.accepted:
            start, end, replacement = locate(accepted.change)
            in_context = revision.in_context(accepted)
            reason = find_reason(*in_context)
            comments = (each.explanation for each in lessons.behind(*in_context) if each.enabled)
            yield Edit(
                **cursor.place(start, end),
                replacement=replacement,
                type=reason.type,
                confidence=round(accepted.confidence, 4),
                alternatives=tuple(
                    locate(accepted.change._replace(replacement=other)).replacement
                    for other in accepted.alternatives
                ),
                explanation=next(filter(None, comments), None) or reason.text(locale),
            )


def explained_hints(text: str, revisions: Sequence[Revision], locale: Locale) -> Iterator[Hint]:
    cursor = _Cursor(text)
    for revision in revisions:
        for doubt in revision.doubts:
            start, end, _ = revision.sentence.locate(doubt.span)
            words = revision.sentence.text[doubt.start : doubt.end]
            yield Hint(
                **cursor.place(start, end),
                type=doubt.type,
                confidence=round(doubt.confidence, 4),
                explanation=reason_to_check(words, doubt.type, lacks=doubt.lacks).text(locale),
            )


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
