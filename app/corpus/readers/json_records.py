"""JSON: the Lang-8 dump's arrays, and objects whose keys name the columns."""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from app.corpus.files import InputFile
from app.corpus.options import ReadOptions
from app.corpus.records import Dropped, Entry, Revision, Section, Submission, row_text
from app.corpus.refusals import RefusalError
from app.corpus.tables.guessing import find_layout
from app.corpus.tables.headers import layout_from_roles, named_columns, role_of
from app.corpus.tables.layout import MAX_COLUMNS, SAMPLE_ROWS, ColumnError, Layout, Row, described
from app.corpus.tables.reading import read_table
from app.errors import LimitError
from app.text.languages import normalise_language

# The dump's strings hold raw control characters.
_DECODER = json.JSONDecoder(strict=False)
_DUMP_SHAPE = "[journal id, sentence id, language, first language, [sentences], [[corrections]]]"
_SHAPE = '{"source": "…", "correction": "…"}'
_SHOWN_DEPTH, _SHOWN_ITEMS = 3, 20


def read_lang8(file: InputFile, _options: ReadOptions) -> Iterator[Entry]:
    for line, value in _values(file):
        match value:
            case Dropped():
                yield value
            case [_, _, str(learning), str() | None as l1, list(sentences), list() | None as all_]:
                if "ja" in map(normalise_language, learning.split(",")):
                    yield from _journal(line, l1 or "", sentences, all_ or [None] * len(sentences))
                else:
                    yield Dropped(
                        line,
                        "other_language",
                        "the writer is not learning Japanese",
                        _shown(sentences),
                    )
            case _:
                yield Dropped(line, "malformed", f"expected {_DUMP_SHAPE}", _shown(value))


def _journal(line: int, l1: str, sentences: list[Any], corrections: list[Any]) -> Iterator[Entry]:
    if len(sentences) != len(corrections):
        detail = f"{len(sentences)} sentences have {len(corrections)} lists of corrections"
        yield Dropped(line, "malformed", detail, _shown(sentences))
        return
    for sentence, revisions in zip(sentences, map(_strings, corrections), strict=True):
        if not isinstance(sentence, str) or revisions is None:
            yield Dropped(
                line, "malformed", "a sentence or a correction is not a string", _shown(sentence)
            )
        elif sentence.strip():
            yield Submission(line, sentence, [Revision(text) for text in revisions], l1)


def read_jsonl(file: InputFile, options: ReadOptions) -> Iterator[Entry]:
    return _records(_values(file), options)


def read_json(file: InputFile, options: ReadOptions) -> Iterator[Entry]:
    """An array of records, which may be wrapped in an object."""
    try:
        document = _DECODER.decode(file.text())
    except RecursionError as error:
        raise LimitError(f"{file.name} is nested too deeply") from error
    except ValueError as error:
        raise RefusalError("damaged", f"{file.name} is not valid JSON: {error}") from error
    if isinstance(document, dict):
        arrays = [
            each for each in document.values() if isinstance(each, list) and _strings(each) is None
        ]
        document = list(chain(*arrays)) or [document]
    return _records(enumerate(document if isinstance(document, list) else [document], 1), options)


def _records(values: Iterable[tuple[int, object]], options: ReadOptions) -> Iterator[Entry]:
    values = iter(values)
    first = list(islice(values, SAMPLE_ROWS))
    objects = [(line, value) for line, value in first if isinstance(value, dict)]
    if not objects:
        yield from read_table((_row(*each) for each in chain(first, values)), options)
        return
    keys = list(dict.fromkeys(key for _, fields in objects for key in fields))[:MAX_COLUMNS]
    header = Row(0, keys)
    sample = [
        header,
        *(Row(line, [_first(fields.get(key)) for key in keys]).plain() for line, fields in objects),
    ]
    try:
        usual = find_layout(sample, header, options)
    except ColumnError:
        yield Section("marks", described(sample, header, None))
        raise
    yield Section(usual.basis, described(sample, header, usual))
    for line, value in chain(first, values):
        if not isinstance(value, dict):
            row = _row(line, value)
            yield (
                row
                if isinstance(row, Dropped)
                else Submission(line, row.cell(0), list(map(Revision, row.cells[1:])))
            )
        elif _is_usual(value, keys, usual):
            yield _object(line, [value.get(key) for key in keys], usual)
        else:
            yield _unusual(line, value, options)


def _is_usual(fields: dict[str, Any], keys: list[str], layout: Layout) -> bool:
    """A record with a header that the first ones lacked, such as a comment, is read by its own."""
    has_both = keys[layout.source] in fields and any(keys[n] in fields for n in layout.corrections)
    is_named = layout.basis != "nothing"
    return has_both and not (is_named and any(map(role_of, fields.keys() - keys)))


def _row(line: int, value: object) -> Row | Dropped:
    match value:
        case Dropped():
            return value
        case [*items] if cells := [
            text for item in items[:MAX_COLUMNS] for text in _strings(item) or ()
        ]:
            return Row(line, cells[:MAX_COLUMNS])
    return Dropped(line, "malformed", f"expected {_SHAPE}", _shown(value))


def _unusual(line: int, fields: dict[str, Any], options: ReadOptions) -> Entry:
    try:
        return _object(line, list(fields.values()), _layout(tuple(fields), options))
    except ColumnError as error:
        return Dropped(line, "malformed", str(error), _shown(fields))


def _object(line: int, values: list[Any], layout: Layout) -> Entry:
    source = values[layout.source] or ""
    corrections = [_strings(values[column]) for column in layout.corrections]
    if not isinstance(source, str) or None in corrections:
        detail = "the sentence or a correction is not a string"
        return Dropped(line, "malformed", detail, _shown(values))
    l1, comment = (
        "" if column is None else " ".join(_strings(values[column]) or ())
        for column in (layout.l1, layout.comment)
    )
    revisions = [Revision(text, comment) for texts in corrections for text in texts or ()]
    if source and not revisions:
        return Dropped(line, "missing_correction", "the sentence has no correction", source)
    return Submission(line, source, revisions, l1)


@lru_cache(maxsize=16)
def _layout(keys: tuple[str, ...], options: ReadOptions) -> Layout:
    return layout_from_roles(named_columns(keys, options), keys, "header")


def _first(value: object) -> str:
    return next(iter(_strings(value) or ()), "")


def _shown(value: object, depth: int = _SHOWN_DEPTH) -> str:
    if not isinstance(value, list | dict):
        return "" if value is None else str(value)
    items = islice(value.values() if isinstance(value, dict) else value, _SHOWN_ITEMS)
    return row_text(*(_shown(item, depth - 1) for item in items)) if depth else "…"


def _strings(value: object) -> list[str] | None:
    """The texts of a string, a null or a list of either; None for anything else."""
    items = value if isinstance(value, list) else [value]
    if all(item is None or isinstance(item, str) for item in items):
        return [item for item in items if item and isinstance(item, str)]
    return None


def _values(file: InputFile) -> Iterator[tuple[int, object]]:
    for line, text in file.lines():
        if text := text.strip():
            try:
                yield line, _DECODER.decode(text)
            except (ValueError, RecursionError) as error:
                cause = error.msg if isinstance(error, json.JSONDecodeError) else "too large"
                yield line, Dropped(line, "malformed", f"not one whole JSON value: {cause}", text)
