"""What the cells of a table say about its columns."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from statistics import fmean

from app.corpus.mining.remarks import cut_remarks, is_remark, is_verdict, with_edits_made
from app.corpus.mining.resemblance import are_related, is_sentence, resemblance
from app.corpus.tables.layout import Row
from app.text.languages import normalise_language
from app.text.script import count_kanji, has_japanese, has_kanji, is_hiragana

_BLANK = re.compile(r"[(（][\s_＿]*[)）]|[_＿]{2}|[□◻]")
# A date, a class or a lesson.
_COUNTED = re.compile(r"[^ぁ-ん]*\d[^ぁ-ん]*")
_MOST_COMPARED_COLUMNS = 16
_ALIKE_WORDS = 0.5


class Contents:
    """Of a sample of plain rows, without their header."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        self.fit = cache(self._fit)

    def cells(self, column: int) -> list[str]:
        return [cell for row in self._rows if (cell := row.cell(column))]

    def columns(self) -> range:
        return range(max((len(row.cells) for row in self._rows), default=0))

    def texts(self) -> list[int]:
        """The columns that may hold sentences or their corrections."""
        found = [column for column in self.columns() if _most(self.cells(column), _may_be_text)]
        found = [column for column in found if not self.holds_languages(column)]
        fullest = sorted(found, key=lambda column: -len("".join(self.cells(column))))
        return sorted(fullest[:_MOST_COMPARED_COLUMNS])

    def filled(self, *columns: int) -> float:
        """The share of the rows that have something in each."""
        return fmean(all(map(row.cell, columns)) for row in self._rows)

    def holds_sentences(self, column: int) -> bool:
        return _most(self.cells(column), is_sentence)

    def holds_languages(self, column: int) -> bool:
        return _most(self.cells(column), _is_language)

    def holds_verdicts(self, column: int) -> bool:
        return _most(self.cells(column), is_verdict)

    def passes_the_uncorrected(self, column: int, source: int, correction: int) -> bool:
        """Whether its ○ stands only where nothing was corrected, unlike that for handing in."""
        passed = [row for row in self._rows if is_verdict(row.cell(column))]
        return bool(passed) and all(
            row.cell(correction) in ("", row.cell(source)) for row in passed
        )

    def _fit(self, source: int, correction: int) -> float:
        """From 0 to 1, how well one column answers to another as its corrections."""
        both = [(row.cell(source), row.cell(correction)) for row in self._rows]
        votes = [vote for pair in both if all(pair) and (vote := _vote(*pair)) is not None]
        return fmean(votes) if votes else 0


def could_correct(source: str, other: str) -> bool:
    """Whether `other` is a version of `source`. Both are plain."""
    other, _ = cut_remarks(source, other)
    if not is_sentence(source) and not is_sentence(other):
        # A name and its reading sound alike, but a misspelt word looks like its correction.
        return has_japanese(other) and resemblance(source, other) >= _ALIKE_WORDS
    return are_related(source, other) and not is_remark(source, other)


def _vote(source: str, other: str) -> float | None:
    """A cell that could stand in any teacher's column has no vote."""
    other = other.removeprefix(source).strip() or other
    if source == other:
        return 0.5 if is_sentence(source) else None
    if count_kanji(source) > 1 and not has_kanji(other) and len(other) > len(source):
        return 0  # It is the reading.
    if could_correct(source, other):
        return 0.4 + 0.6 * resemblance(source, other)
    if with_edits_made(source, other):
        return 0.4
    return None if is_verdict(other) or is_verdict(source) or is_remark(source, other) else 0


def _most(cells: Sequence[str], test: Callable[[str], bool]) -> bool:
    return bool(cells) and 2 * sum(map(test, cells)) >= len(cells)


def _may_be_text(cell: str) -> bool:
    is_text = has_japanese(cell) and not _BLANK.search(cell) and not _COUNTED.fullmatch(cell)
    return is_text or is_verdict(cell)


def _is_language(cell: str) -> bool:
    # Many short names, such as Kim and Ana, are also the codes of rare languages, and a sentence
    # can start with a language's name.
    code = normalise_language(cell)
    is_prose = has_japanese(cell) and (is_sentence(cell) or is_hiragana(cell[-1]))
    return code is not None and (len(code) == 2 or len(cell) > 3) and not is_prose
