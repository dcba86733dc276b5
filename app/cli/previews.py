"""What a file gives or gave, for a person at a terminal."""

import sys
from collections.abc import Iterable, Iterator

from app.cli.managing import print_json, printable
from app.corpus.records import Table
from app.corpus.statistics import LeftOutRow
from app.errors import InputError
from app.japanese.alignment import changes_between
from app.jobs.previewing import Preview
from app.jobs.requests import IngestResult
from app.store.tables import LeftOut
from app.text.changes import Change, apply_all


def marked(source: str, target: str | None) -> str:
    """As in 学校[を→に]行きます。"""
    changes = changes_between(source, target or source)
    return apply_all(source, (Change(a, b, f"[{source[a:b]}→{new}]") for a, b, new in changes))


def print_preview(shown: Preview, *, as_json: bool) -> None:
    if as_json:
        print_json(shown.model_dump(mode="json"))
    else:
        for line in _lines(shown):
            print(printable(line))
    if shown.refusal:
        raise InputError(shown.refusal.detail)


def print_left_out(rows: Iterable[LeftOutRow | LeftOut]) -> None:
    for row in rows:
        print(printable(_row(row)))


def print_outcome(result: IngestResult) -> None:
    """What the JSON on standard output would let one overlook."""
    lines = [f"Warning: {notice.detail}." for notice in result.warnings]
    if result.duplicate:
        lines.append(f"The corpus {result.corpus_name} already holds all this.")
    if result.replaced:
        lines.append(f"It replaced: {', '.join(result.replaced)}.")
    if result.bad_rows:
        listing = f"tensaku corpora left-out {result.corpus_id}"
        lines.append(f"Rows that could not be read: {result.bad_rows:,}. `{listing}` lists them.")
    for line in lines:
        print(printable(line), file=sys.stderr)


def _lines(shown: Preview) -> Iterator[str]:
    counts = shown.statistics
    if shown.format:
        yield f"Read as {', '.join(filter(None, (shown.format, shown.encoding)))}."
    yield from map(_table, shown.tables)
    yield f"Pairs: {counts.pairs:,}"
    yield from (f"  {marked(pair.source, pair.target)}" for pair in shown.pairs)
    yield f"Correct sentences: {counts.correct_sentences:,}"
    yield from (f"  {sentence}" for sentence in shown.correct_sentences)
    yield f"Left out: {sum(counts.dropped.values()):,}"
    yield from (f"  {_row(row)}" for row in shown.left_out)
    yield from (f"Warning: {notice.detail}." for notice in counts.warnings)
    if twin := shown.duplicate_of:
        yield f"The corpus {twin.name} ({twin.id}) already holds all this."
    yield from (f"It would replace {each.name} ({each.id})." for each in shown.replaces)
    for each in shown.namesakes:
        yield f"Another corpus is called {each.name}. To replace it, give --replaces {each.id}."
    yield "Nothing was stored."


def _table(table: Table) -> str:
    roles = (
        f"{column.role} in {column.letter} {column.header}".strip()
        for column in table.columns
        if column.role
    )
    where = f"Sheet {table.sheet}, line" if table.sheet else "Table at line"
    return f"{where} {table.line}: {', '.join(roles) or 'not read'}"


def _row(row: LeftOutRow | LeftOut) -> str:
    where = f"{row.sheet}, line {row.line}" if row.sheet else f"line {row.line}"
    return f"{where}: {row.text} ({row.reason}: {row.detail})"
