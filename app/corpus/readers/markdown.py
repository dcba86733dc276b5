"""Markdown: its tables, and the lists or text around them."""

from collections.abc import Iterator

from markdown_it import MarkdownIt

from app.corpus.files import InputFile
from app.corpus.options import ReadOptions
from app.corpus.readers.documents import read_document
from app.corpus.records import Entry
from app.corpus.tables.layout import MAX_COLUMNS, Row

# Blocks only. What lies within a line is left to the step that reads markup everywhere.
_PARSER = MarkdownIt("zero", {"maxNesting": 20}).enable(["table", "heading", "list", "blockquote"])
_PARSER.core.ruler.enableOnly(["normalize", "block"])


def read_markdown(file: InputFile, options: ReadOptions) -> Iterator[Entry]:
    text = file.text()
    tables: list[list[Row]] = []
    in_tables: set[int] = set()
    cells: list[str] = []
    for token in _PARSER.parse(text):
        if token.type == "table_open" and token.map:
            tables.append([])
            in_tables.update(range(*token.map))
        elif token.type == "tr_open" and token.map:
            tables[-1].append(Row(token.map[0] + 1, cells := []))
        elif token.type == "inline" and token.map and token.map[0] in in_tables:
            cells += [token.content] if len(cells) < MAX_COLUMNS else []
    others = [(n + 1, line) for n, line in enumerate(text.split("\n")) if n not in in_tables]
    return read_document(others, tables, options)
