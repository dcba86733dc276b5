"""JSON Lines: the Lang-8 dump's arrays, and objects whose keys name the columns."""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from app.corpus.files import InputFile
from app.corpus.languages import normalise_language
from app.corpus.options import ReadOptions
from app.corpus.records import Dropped, Entry, Revision, Submission
from app.corpus.tables.headers import layout_from_header
from app.corpus.tables.layout import ColumnError, Layout
from app.errors import InputError

# The dump's strings hold raw control characters.
_DECODER = json.JSONDecoder(strict=False)
_DUMP_SHAPE = "[journal id, sentence id, language, first language, [sentences], [[corrections]]]"


def read_lang8(file: InputFile, _options: ReadOptions) -> Iterator[Entry]:
    for line, value in _values(file):
        match value:
            case Dropped():
                yield value
            case [_, _, str(learning), str() | None as l1, list(sentences), list() | None as all_]:
                if "ja" in map(normalise_language, learning.split(",")):
                    yield from _journal(line, l1 or "", sentences, all_ or [None] * len(sentences))
                else:
                    yield Dropped(line, "other_language", "the writer is not learning Japanese")
            case _:
                yield Dropped(line, "malformed", f"expected {_DUMP_SHAPE}")


def _journal(line: int, l1: str, sentences: list[Any], corrections: list[Any]) -> Iterator[Entry]:
    if len(sentences) != len(corrections):
        detail = f"{len(sentences)} sentences have {len(corrections)} lists of corrections"
        yield Dropped(line, "malformed", detail)
        return
    for sentence, revisions in zip(sentences, map(_strings, corrections), strict=True):
        if not isinstance(sentence, str) or revisions is None:
            yield Dropped(line, "malformed", "a sentence or a correction is not a string")
        elif sentence.strip():
            yield Submission(line, sentence, [Revision(text) for text in revisions], l1)


def read_jsonl(file: InputFile, options: ReadOptions) -> Iterator[Entry]:
    for line, value in _values(file):
        match value:
            case Dropped():
                yield value
            case dict():
                yield _object(line, value, options)
            case [str(source), *rest] if corrections := _strings(rest):
                yield Submission(line, source, [Revision(text) for text in corrections])
            case _:
                yield Dropped(line, "malformed", 'expected {"source": "…", "correction": "…"}')


def _object(line: int, fields: dict[str, Any], options: ReadOptions) -> Entry:
    try:
        layout = _layout(tuple(fields), options)
    except ColumnError as error:
        return Dropped(line, "malformed", str(error))
    values = list(fields.values())
    source = values[layout.source] or ""
    corrections = [_strings(values[column]) for column in layout.corrections]
    if not isinstance(source, str) or None in corrections:
        return Dropped(line, "malformed", "the sentence or a correction is not a string")
    l1, comment = (
        "" if column is None else " ".join(_strings(values[column]) or ())
        for column in (layout.l1, layout.comment)
    )
    revisions = [Revision(text, comment) for texts in corrections for text in texts or ()]
    if source and not revisions:
        return Dropped(line, "missing_correction", "the sentence has no correction")
    return Submission(line, source, revisions, l1)


@lru_cache(maxsize=16)
def _layout(keys: tuple[str, ...], options: ReadOptions) -> Layout:
    return layout_from_header(keys, options)


def _strings(value: object) -> list[str] | None:
    """The texts of a string, a null or a list of either; None for anything else."""
    items = value if isinstance(value, list) else [value]
    if all(item is None or isinstance(item, str) for item in items):
        return [item for item in items if item and isinstance(item, str)]
    return None


def _values(file: InputFile) -> Iterator[tuple[int, object]]:
    for line, text in file.lines():
        if text := text.strip():
            if line == 1 and text == "[":
                raise InputError(
                    f"{file.name} is one JSON array. Put each item on a line, as `jq -c '.[]'` does"
                )
            try:
                yield line, _DECODER.decode(text)
            except (ValueError, RecursionError) as error:
                cause = error.msg if isinstance(error, json.JSONDecodeError) else "too large"
                yield line, Dropped(line, "malformed", f"not one whole JSON value: {cause}")
