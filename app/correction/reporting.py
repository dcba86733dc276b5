"""Findings as the edits and hints of the caller's text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypedDict

from app.correction.edits import Edit, Hint
from app.correction.findings import Finding, Marked, as_one
from app.correction.placing import placed
from app.correction.sentence import Sentence
from app.pacing import paced
from app.text.changes import Change, joined


class _Shared(TypedDict):
    start: int
    end: int
    utf16_start: int
    utf16_end: int
    original: str
    type: str
    point: str | None
    confidence: float
    explanation: str


class _Cursor:
    """Describes findings that come in order, in one pass over the text."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._position = self._utf16_position = 0

    def describe(self, finding: Finding, start: int, end: int) -> _Shared:
        original = self._text[start:end]
        utf16_start = self._utf16_position + utf16_length(self._text[self._position : start])
        self._position, self._utf16_position = end, utf16_start + utf16_length(original)
        return _Shared(
            start=start,
            end=end,
            utf16_start=utf16_start,
            utf16_end=self._utf16_position,
            original=original,
            type=finding.type,
            point=finding.point,
            confidence=round(finding.confidence, 4),
            explanation=finding.explanation,
        )


def edits_of(text: str, sentences: Iterable[Marked]) -> Iterator[Edit]:
    cursor = _Cursor(text)
    for sentence, findings, _ in paced(sentences):
        for finding, (start, end, replacement) in _disjoint(sentence, findings):
            others = (finding.change._replace(replacement=each) for each in finding.alternatives)
            yield Edit(
                **cursor.describe(finding, start, end),
                replacement=replacement,
                alternatives=tuple(
                    text[start:first] + other + text[last:end]
                    for first, last, other in (placed(sentence, each) for each in others)
                    if start <= first and last <= end
                ),
            )


def hints_of(text: str, sentences: Iterable[Marked], edits: Iterable[Edit]) -> Iterator[Hint]:
    """An edit reaches further than its words where it rewrites a reading, and a hint gives way."""
    cursor, taken = _Cursor(text), {at for edit in edits for at in range(edit.start, edit.end)}
    for sentence, _, findings in sentences:
        for finding in findings:
            start, end = sentence.folded.source_span(*finding.change[:2])
            if taken.isdisjoint(range(start, end)):
                yield Hint(**cursor.describe(finding, start, end))


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _disjoint(sentence: Sentence, findings: Sequence[Finding]) -> list[tuple[Finding, Change]]:
    """Two edits that both reach for one reading, or one space, become one."""
    found: list[tuple[Finding, Change]] = []
    for finding in findings:
        change = placed(sentence, finding.change)
        while found and change.start < found[-1][1].end:
            earlier, _ = found.pop()
            both = joined(sentence.text, [earlier.change, finding.change])
            finding, change = as_one([earlier, finding], both), placed(sentence, both)
        found.append((finding, change))
    return found
