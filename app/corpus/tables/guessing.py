"""Columns by their content, in a table whose header is missing or unknown."""

from collections.abc import Sequence

from rapidfuzz.distance import Indel

from app.corpus.cleaning import is_verdict
from app.corpus.languages import normalise_language
from app.corpus.options import ReadOptions
from app.corpus.tables.headers import given_columns, layout_from_header, layout_from_roles
from app.corpus.tables.layout import ColumnError, Layout, Row, ambiguous, could_correct
from app.text.script import has_japanese, is_hiragana

_LONGEST_LABEL = 20
_SENTENCE_ENDS = tuple("。．.！!？?」")


def guess_layout(sample: Sequence[Row], options: ReadOptions) -> tuple[Layout, Row | None]:
    """The layout, and the header if there is one."""
    rows = [row for row in sample if sum(bool(cell.strip()) for cell in row.cells) > 1]
    if not rows:
        raise ColumnError(
            "no row has both a sentence and its correction. For native text, set format to text"
        )
    width = max(len(row.cells) for row in rows)
    filled = [column for column in range(width) if _most([bool(r.cell(column)) for r in rows])]
    languages = [column for column in filled if _most([_is_language(r.cell(column)) for r in rows])]
    texts = [
        column
        for column in filled
        if column not in languages and _most([_is_text(row.cell(column)) for row in rows])
    ]
    labels = [row for row in _before_first_pair(rows, texts) if all(map(row.cell, texts[:2]))]
    if labels:
        return layout_from_header(labels[-1].cells, options), labels[-1]

    names = [rows[0].cell(column) for column in range(width)]
    columns = {"l1": languages} | given_columns(options, names)
    free = [column for column in texts if not any(column in used for used in columns.values())]
    source = columns.setdefault("source", free[:1])
    if "correction" in columns:
        return layout_from_roles(columns, names), None
    corrections = columns["correction"] = [column for column in free if column not in source]
    if len(corrections) > 1:
        for column in corrections:
            cells = [(row.cell(source[0]), row.cell(column)) for row in rows if row.cell(column)]
            if not _most([could_correct(*pair) for pair in cells]):
                cause = f"there is no header, and column {column + 1} does not look like a"
                raise ambiguous(f"{cause} correction of column {source[0] + 1}", names)
    last = max(filled + [column for used in columns.values() for column in used], default=0)
    return layout_from_roles(columns, names[: last + 1]), None


def _most(votes: list[bool]) -> bool:
    return 2 * sum(votes) >= len(votes)


def _is_text(cell: str) -> bool:
    return has_japanese(cell) or is_verdict(cell)


def _is_language(cell: str) -> bool:
    # Many short names, such as Kim and Ana, are also the codes of rare languages, and a sentence
    # can start with a language's name.
    code = normalise_language(cell)
    return code is not None and (len(code) == 2 or len(cell) > 3) and not _is_sentence(cell)


def _is_sentence(cell: str) -> bool:
    return has_japanese(cell) and (
        cell.endswith(_SENTENCE_ENDS) or is_hiragana(cell[-1]) or len(cell) > _LONGEST_LABEL
    )


def _before_first_pair(rows: Sequence[Row], texts: Sequence[int]) -> Sequence[Row]:
    for position, row in enumerate(rows):
        cells = [row.cell(column) for column in texts]
        if any(map(_is_sentence, cells)) or len(cells) < 2:
            return rows[:position]
        # A list of misspelt words has no sentences.
        if has_japanese(cells[0]) and Indel.normalized_similarity(*cells[:2]) > 0.7:
            return rows[:position]
    return rows[:1]
