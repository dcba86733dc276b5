"""Edits and hints as LanguageTool's matches. A hint is one with no replacement."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from app.api.languagetool import answers
from app.api.languagetool.document import ASTRAL, Document
from app.api.languagetool.rules import rule_for
from app.correction.edits import Edit, Hint
from app.pacing import paced
from app.prose.finding import find_prose
from app.text.changes import difference

_CONTEXT_UNITS = 40


class _Mark(NamedTuple):
    """A stretch of the plain text, and what may replace it."""

    start: int
    end: int
    replacements: list[str]


def check_result(
    document: Document, edits: Sequence[Edit], hints: Sequence[Hint], software: answers.Software
) -> answers.CheckResult:
    prose = find_prose(document.plain)
    sentences = [prose.excerpt.source_span(*span) for span in prose.spans]
    spans = (document.source_span(*sentence) for sentence in sentences)
    ranges = [(document.utf16(start), document.utf16(end)) for start, end in spans]
    matches = []
    for edit, mark in paced(_with_hints(document, list(_marks(document, edits)), hints)):
        start, end = sentences[max(0, bisect_right(sentences, edit.start, key=itemgetter(0)) - 1)]
        matches.append(_match(document, edit, mark, document.plain[start:end]))
    return answers.CheckResult(
        software=software,
        matches=matches,
        sentence_ranges=ranges,
        extended_sentence_ranges=[answers.SentenceRange(start=a, to=b) for a, b in ranges],
    )


def _with_hints(
    document: Document, marked: list[tuple[Edit, _Mark]], hints: Sequence[Hint]
) -> list[tuple[Edit | Hint, _Mark]]:
    """A hint gives way to markup, and to an insertion's mark that reaches into it."""
    taken = {at for _, mark in marked for at in range(mark.start, mark.end)}
    free = [
        (hint, _Mark(hint.start, hint.end, []))
        for hint in hints
        if taken.isdisjoint(range(hint.start, hint.end))
        and document.is_editable(hint.start, hint.end)
    ]
    return sorted([*marked, *free], key=lambda pair: pair[1].start)


def _marks(document: Document, edits: Sequence[Edit]) -> Iterator[tuple[Edit, _Mark]]:
    """Sorted and disjoint. An edit that would swallow markup is left out."""
    taken = 0
    for index, edit in enumerate(edits):
        next_edit = edits[index + 1].start if index + 1 < len(edits) else len(document.plain)
        marks = [
            mark
            for mark in _ways_to_mark(edit, document.plain)
            if taken <= mark.start
            and mark.end <= next_edit
            and document.is_editable(mark.start, mark.end)
        ]
        if marks:
            # language_tool_python takes `length` for code points, so astral ones are kept out.
            mark = min(marks, key=lambda m: bool(ASTRAL.search(document.plain, m.start, m.end)))
            taken = mark.end
            yield edit, mark


def _ways_to_mark(edit: Edit, plain: str) -> Iterator[_Mark]:
    """The best first: the whole edit, what differs in it, or an insertion with a neighbour."""
    values = [edit.replacement, *edit.alternatives]
    yield _Mark(edit.start, edit.end, values)
    for kept in (values, values[:1]):
        start, end, trimmed = mark = _trimmed(edit, kept)
        yield mark
        if start == end:  # An editor cannot underline nothing.
            yield _Mark(start - 1, end, [plain[start - 1 : start] + value for value in trimmed])
            yield _Mark(start, end + 1, [value + plain[end : end + 1] for value in trimmed])


def _trimmed(edit: Edit, values: list[str]) -> _Mark:
    changes = [difference(edit.original, value) for value in values]
    head = min(change.start for change in changes)
    tail = len(edit.original) - max(change.end for change in changes)
    return _Mark(edit.start + head, edit.end - tail, [v[head : len(v) - tail] for v in values])


def _match(document: Document, edit: Edit | Hint, mark: _Mark, sentence: str) -> answers.Match:
    start, end = document.source_span(mark.start, mark.end)
    context = _context(document, start, end)
    rule = rule_for(edit.type)
    return answers.Match(
        message=edit.explanation,
        short_message=rule.description,
        replacements=[
            answers.Replacement(value=value, confidence=None if rank else edit.confidence)
            for rank, value in enumerate(mark.replacements)
        ],
        offset=document.utf16(start),
        length=context.length,
        context=context,
        sentence=sentence,
        rule=answers.MatchRule(
            id=rule.id,
            description=rule.description,
            issue_type=rule.category.issue_type,
            category=answers.MatchCategory(id=rule.category.id, name=rule.category.name),
        ),
    )


def _context(document: Document, start: int, end: int) -> answers.MatchContext:
    source, utf16 = document.source, document.utf16
    first, last = max(0, start - _CONTEXT_UNITS), min(len(source), end + _CONTEXT_UNITS)
    while utf16(start) - utf16(first) > _CONTEXT_UNITS:
        first += 1
    while utf16(last) - utf16(end) > _CONTEXT_UNITS:
        last -= 1
    before, after = "..." if first else "", "..." if last < len(source) else ""
    return answers.MatchContext(
        text=before + source[first:last].replace("\n", " ") + after,
        offset=len(before) + utf16(start) - utf16(first),
        length=utf16(end) - utf16(start),
    )
