"""Word files: tracked changes and comments, corrections in red, tables and lists."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from app.corpus.files import InputFile
from app.corpus.mining.cleaning import as_written, inserted, struck
from app.corpus.options import ReadOptions
from app.corpus.readers.documents import holds_a_list, read_document
from app.corpus.readers.word_text import Cell, Grid, Paragraph, Run, blocks_of, paragraphs_in
from app.corpus.records import Annotation, Entry, Revision, Submission
from app.corpus.tables.layout import MAX_COLUMNS, Row
from app.corpus.tables.reading import holds_pairs, read_table

# Two line feeds, so that no paragraph is taken for a wrapped line.
_PARAGRAPH_END = "\n\n"
_LONG_LINE = 10
_UNFINISHED = re.compile(f".{{{_LONG_LINE}}}[、はがをにでての]\n$")


def read_word(file: InputFile, options: ReadOptions) -> Iterator[Entry]:
    paragraphs: list[Paragraph] = []
    tables: list[list[Row]] = []
    for block in blocks_of(file):
        if isinstance(block, Paragraph):
            paragraphs.append(block)
        elif rows := list(_rows(block)):
            if any(map(_is_marked, block.paragraphs())) and not holds_pairs(rows, options):
                paragraphs += block.paragraphs()
            else:
                tables.append(rows)
    lines = [(each.number, line) for each in paragraphs for line in _marked_up([each]).split("\n")]
    as_written_lines = [(number, as_written(line)) for number, line in lines]
    if not any(map(_is_marked, paragraphs)) or holds_a_list(as_written_lines):
        yield from read_document(lines, tables, options)
        return
    has_red_pen = any(_has_red_pen(paragraph) for paragraph in paragraphs)
    for group in _groups(paragraphs):
        yield from _essay(group, has_red_pen)
    for rows in tables:
        yield from read_table(rows, options, is_one_of_many=True)


def final_text(file: InputFile) -> str:
    """As it reads with every change accepted."""
    runs = (run for paragraph in paragraphs_in(blocks_of(file)) for run in _with_end(paragraph))
    return "".join(run.text for run in runs if not _goes(run))


def _goes(run: Run) -> bool:
    return run.is_deleted or run.pen == "struck"


def _is_marked(paragraph: Paragraph) -> bool:
    return any(
        run.comment or (run.text and (_goes(run) or run.is_inserted)) for run in paragraph.runs
    )


def _has_red_pen(paragraph: Paragraph) -> bool:
    """Whether coloured words stand beside struck ones, so that colour means an insertion."""
    pens = [run.pen for run in paragraph.runs if run.text.strip()]
    return any({*both} == {"struck", "coloured"} for both in pairwise(pens))


def _with_end(paragraph: Paragraph) -> list[Run]:
    *runs, mark = paragraph.runs
    return [*runs, mark if _goes_on(paragraph) else mark._replace(text=_PARAGRAPH_END)]


def _groups(paragraphs: Iterable[Paragraph]) -> Iterator[list[Paragraph]]:
    """Joined and split paragraphs stay together, and a new one with what it may rewrite."""
    group: list[Paragraph] = []
    for paragraph in paragraphs:
        is_new = all(run.is_inserted for run in paragraph.runs[:-1] if run.text)
        mark = group[-1].runs[-1] if group else Run("")
        if group and not (is_new or mark.is_deleted or mark.is_inserted or _goes_on(group[-1])):
            yield group
            group = []
        group.append(paragraph)
    if group:
        yield group


def _goes_on(paragraph: Paragraph) -> bool:
    """Some learners press Enter in the middle of a sentence."""
    return (
        _UNFINISHED.search("".join(run.text for run in paragraph.runs)[-_LONG_LINE - 2 :])
        is not None
    )


def _essay(group: Sequence[Paragraph], has_red_pen: bool) -> Iterator[Submission]:
    before, after, annotations, offset = [], [], [], 0
    is_mixed = any(not run.pen and run.text.strip() for each in group for run in each.runs)
    for run in (run for paragraph in group for run in _with_end(paragraph)):
        is_pointer = run.pen == "coloured" and not (has_red_pen or run.is_inserted or _goes(run))
        if run.comment or (is_pointer and is_mixed and run.text.strip()):
            annotations.append(Annotation(offset, run.comment))
        if not (run.is_inserted or (has_red_pen and run.pen == "coloured")):
            before.append(run.text)
            offset += len(run.text)
        if not _goes(run):
            after.append(run.text)
    source, target = "".join(before), "".join(after)
    if (source + target).strip():
        yield Submission(
            group[0].number, source, [Revision(target)], "", annotations, is_essay=True
        )


def _rows(grid: Grid) -> Iterator[Row]:
    above: list[str] = []
    for cells in grid.rows:
        merged = frozenset(n for n, cell in enumerate(cells[: len(above)]) if cell is None)
        above = [
            above[n] if n in merged else _marked_up(cell or [])
            for n, cell in enumerate(cells[:MAX_COLUMNS])
        ]
        if first := next(filter(None, cells), None):
            comments = (run.comment for cell in cells for each in cell or () for run in each.runs)
            yield Row(first[0].number, above, merged, " ".join(filter(None, comments)))


def _marked_up(cell: Cell) -> str:
    return "".join(
        struck(run.text) if _goes(run) else inserted(run.text) if run.is_inserted else run.text
        for paragraph in cell
        for run in paragraph.runs
        if not (run.is_inserted and _goes(run))
    )
