"""What Word and Markdown files share: tables of pairs, with lists or notes between them."""

from collections.abc import Iterable, Iterator, Sequence

from app.corpus.options import ReadOptions
from app.corpus.records import Entry, Passage
from app.corpus.tables.layout import Row
from app.corpus.tables.lists import SAMPLE_LINES, is_list, list_entries
from app.corpus.tables.reading import read_table

Lines = list[tuple[int, str]]


def read_document(
    paragraphs: Lines, tables: Sequence[Iterable[Row]], options: ReadOptions
) -> Iterator[Entry]:
    paragraphs = [(line, text) for line, text in paragraphs if text.strip()]
    has_list = holds_a_list(paragraphs)
    for rows in tables:
        yield from read_table(rows, options, is_one_of_many=has_list or len(tables) > 1)
    if has_list or tables:
        yield from list_entries(paragraphs)
    else:
        yield from (Passage(*paragraph) for paragraph in paragraphs)


def holds_a_list(paragraphs: Lines) -> bool:
    return is_list([text for _, text in paragraphs if text.strip()][:SAMPLE_LINES])
