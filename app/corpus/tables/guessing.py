"""Finds a table's header and the roles of its columns, by their names and by what they hold."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from app.corpus.mining.resemblance import are_related, is_sentence, resemblance
from app.corpus.options import ReadOptions
from app.corpus.records import Basis
from app.corpus.tables.contents import Contents, could_correct
from app.corpus.tables.headers import (
    Columns,
    is_header,
    is_vague,
    layout_from_roles,
    named_columns,
    role_of,
)
from app.corpus.tables.layout import ColumnError, Layout, Row, ambiguous
from app.text.script import has_japanese, has_kanji, is_hiragana

_FITS, _FITS_WELL = 0.38, 0.7
_NEARLY_AS_WELL = 0.85
_LABEL_END = re.compile("[前後文答例版欄]$")
_OF_A_SENTENCE = re.compile("(?:[のたい]|作)文(?:章|を|は|[(（]|$)")
_OF_CORRECTING = re.compile("添削|訂正|修正|直[さしす]|正しい")
_FOR_THE_TEACHER = re.compile(r"\W+(?:添削|訂正|修正|フィードバック)\W*")
_OF_ROUTINE = re.compile("済|提出|返却|出席|確認")
_ALIKE_WORDS = 0.7
_MOST_COMPARED_CELLS = 16


def find_header(sample: Sequence[Row], options: ReadOptions) -> Row | None:
    """The rows are plain. A header's names need not be known."""
    for position, row in enumerate(sample):
        if is_header(row.cells, options) or (position == 0 and _is_a_forms_questions(row)):
            return row
        if _holds_a_pair(row):
            sample = sample[:position]
            break
    labels = [row for row in sample if _is_labels(row)]
    # The fullest is no title. Without any pair, those after the first are the table's own rows.
    return max(labels, key=lambda row: sum(map(bool, row.cells)), default=None)


def find_layout(sample: Sequence[Row], header: Row | None, options: ReadOptions) -> Layout:
    rows = [row for row in sample if not header or row.line > header.line]
    contents = Contents(rows)
    full = [row for row in rows if sum(map(bool, row.cells)) > 1]
    if not header and not full:
        raise ColumnError(
            "columns",
            "no row has both a sentence and its correction. For native text, set format to text",
        )
    width = max(len(row.cells) for row in sample)
    names = [(header or full[0]).cell(column) for column in range(width)]
    # Without a header, the first row's cells are no names of columns.
    columns = named_columns(names if header else [""] * width, options)
    if not header and not columns["l1"]:
        columns["l1"] = list(filter(contents.holds_languages, contents.columns()))
    if options.source_column and options.correction_column:
        basis: Basis = "user"
    else:
        basis = _settle(columns, contents, names, options, bool(header))
    layout = layout_from_roles(columns, names, basis)
    if basis != "user":
        layout = replace(
            layout, beside=tuple(_tables_beside(layout, contents, names if header else []))
        )
    verdicts = (
        column
        for column in contents.columns()
        if not layout.role_of(column)
        and not (header and _OF_ROUTINE.search(names[column]))
        and contents.passes_the_uncorrected(column, layout.source, layout.corrections[0])
    )
    return replace(layout, width=_width(layout, header, rows), verdict=next(verdicts, None))


def _settle(
    columns: Columns, contents: Contents, names: list[str], options: ReadOptions, has_header: bool
) -> Basis:
    """Narrows or fills in the source and the corrections."""
    sources, corrections = columns["source"], columns["correction"]
    taken = {*columns["l1"], *columns["comment"]}
    free = [column for column in contents.texts() if column not in taken]
    attempts: list[tuple[list[int], list[int]]] = [(sources, corrections)]
    if not options.correction_column:
        attempts.append((sources, [column for column in free if column not in sources]))
    if not options.source_column:
        attempts.append(([column for column in free if column not in corrections], corrections))
    for some_sources, some_corrections in attempts:
        if fitting := _fitting(contents, some_sources, some_corrections):
            columns["source"] = fitting[0]
            if not options.correction_column:
                columns["correction"] = _with_sparse(fitting[1], corrections, contents, names)
            return "user" if options.source_column or options.correction_column else "header"
    if not (options.source_column or options.correction_column) and (
        alike := _alike(contents, free, has_header)
    ):
        if has_header and len(alike) > 2:
            raise ambiguous("several columns resemble each other", names)
        columns["source"], columns["correction"] = alike[:1], alike[1:]
        return "nothing" if has_header else "order"
    # Nothing was corrected, but sentences may have been passed, or left for the rows to report.
    sources = sources or list(filter(contents.holds_sentences, free))[:1]
    corrections = corrections or [
        c for c in free if c not in sources and contents.holds_verdicts(c)
    ]
    if any(is_vague(names[c]) and not contents.holds_sentences(c) for c in sources) or not (
        sources and corrections
    ):
        raise ambiguous("no column looks like a correction of another", names)
    columns["source"], columns["correction"] = sources, corrections
    return "header"


def _fitting(
    contents: Contents, sources: list[int], corrections: list[int]
) -> tuple[list[int], list[int]] | None:
    fits = {s: max((contents.fit(s, c) for c in corrections), default=0) for s in sources}
    least = max(_FITS, _NEARLY_AS_WELL * max(fits.values(), default=0))
    if not (best := [source for source, fit in fits.items() if fit >= least]):
        return None
    # Of tables that stand side by side, this finds the first.
    if len(best) > 1 and (own := [column for column in corrections if best[0] < column < best[1]]):
        best, corrections = best[:1], own
    return best, [column for column in corrections if contents.fit(best[0], column) >= _FITS]


def _tables_beside(
    layout: Layout, contents: Contents, names: list[str]
) -> Iterator[tuple[int, int]]:
    """Further sentences with their corrections, in the same order as the first."""
    step, taken = layout.corrections[0] - layout.source, set[int]()
    free = [c for c in contents.texts() if not layout.role_of(c) and contents.holds_sentences(c)]
    for source in free:
        if (correction := source + step) not in free or taken & {source, correction}:
            continue
        is_named = bool(names) and role_of(names[correction]) == "correction"
        is_apart = is_named or contents.fit(layout.source, source) < _FITS
        if is_apart and contents.fit(source, correction) >= _FITS_WELL:
            taken |= {source, correction}
            yield source, correction


def _with_sparse(
    fitting: list[int], named: list[int], contents: Contents, names: list[str]
) -> list[int]:
    """A second correction may be missing from the first rows, and a verdict may stand for one."""
    sparse = [
        column
        for column in named
        if not is_vague(names[column])
        and (not contents.cells(column) or contents.holds_sentences(column))
        and contents.fit(column - 1, column) < _FITS_WELL
    ]
    return sorted({*fitting, *sparse})


def _alike(contents: Contents, columns: list[int], has_header: bool) -> list[int]:
    """The two columns that fit best, and further ones. A question has its answer's words too."""

    def merit(pair: tuple[int, int]) -> tuple[bool, float]:
        return any(map(contents.holds_sentences, pair)), contents.fit(*pair) * contents.filled(
            *pair
        )

    fitting = [pair for pair in combinations(columns, 2) if contents.fit(*pair) >= _FITS]
    if not fitting:
        return []
    best = max(fitting, key=merit)
    if not merit(best)[0] and any(map(contents.holds_sentences, columns)):
        return []

    def is_further(column: int) -> bool:
        is_customary = column > best[0] and not has_header
        least = _FITS if is_customary else _NEARLY_AS_WELL * contents.fit(*best)
        is_like = contents.holds_sentences(column) or not merit(best)[0]
        # The reading of each row takes care of a further correction here and there.
        is_usual = has_header or contents.filled(column) >= 1 / 2
        return is_like and is_usual and contents.fit(best[0], column) >= least

    return [column for column in columns if column in best or is_further(column)]


def _width(layout: Layout, header: Row | None, rows: Sequence[Row]) -> int:
    used = (
        max(
            layout.source,
            *layout.corrections,
            layout.l1 or 0,
            layout.comment or 0,
            *map(max, layout.beside),
        )
        + 1
    )
    if header:
        return max(used, len(header.cells))
    widths = sorted(len(row.cells) for row in rows)
    return max(used, widths[(len(widths) - 1) // 2])


def _holds_a_pair(row: Row) -> bool:
    texts = list(filter(has_japanese, row.cells))[:_MOST_COMPARED_CELLS]
    return any(_is_pair(*pair) for pair in combinations(texts, 2))


def _is_pair(first: str, second: str) -> bool:
    if is_sentence(first) or is_sentence(second):
        return could_correct(first, second)
    are_labels = all(role_of(cell) or _LABEL_END.search(cell) for cell in (first, second))
    is_put_in_kanji = is_hiragana(first) and has_kanji(second) and are_related(first, second)
    is_alike = first != second and resemblance(first, second) > _ALIKE_WORDS
    return not are_labels and (is_alike or is_put_in_kanji)


def continues_header(row: Row) -> bool:
    """Of the plain row below a header, which may describe the columns further."""
    names = [cell for cell in row.cells if role_of(cell) or _LABEL_END.search(cell)]
    return _is_a_forms_questions(row) or (len(names) > 1 and _is_labels(row))


def _is_a_forms_questions(row: Row) -> bool:
    """Such as あなたの文を書いてください and 先生が直した文を書いてください."""
    asked = [cell for cell in row.cells if _OF_A_SENTENCE.search(cell)]
    return {bool(_OF_CORRECTING.search(cell)) for cell in asked} == {True, False} or any(
        question
        and _FOR_THE_TEACHER.fullmatch(cell.removeprefix(question))
        and cell.startswith(question)
        for question, cell in pairwise(row.cells)
    )


def _is_labels(row: Row) -> bool:
    return sum(map(bool, row.cells)) > 1 and not any(map(is_sentence, row.cells))
