"""Moses' text phrase table, for those who write one or merge counts into one."""

import gzip
from collections.abc import Iterable, Iterator
from itertools import islice
from math import inf
from pathlib import Path
from typing import NamedTuple

from app.errors import ModelError
from app.smt.files import reading_text, replacing
from app.smt.tokens import split_tokens

_LINES_A_WRITE = 10_000


class Counts(NamedTuple):
    target: float  # c(e)
    source: float  # c(f)
    pair: float  # c(f,e)


class PhrasePair(NamedTuple):
    source: tuple[str, ...]
    target: tuple[str, ...]
    scores: tuple[float, ...]  # p(f|e), lex(f|e), p(e|f), lex(e|f)
    alignment: tuple[tuple[int, int], ...] = ()
    counts: Counts | None = None


def parse_pair(line: str) -> PhrasePair:
    fields = line.split("|||")
    if len(fields) < 3:
        raise ModelError("expected source ||| target ||| scores")
    source, target, scores, alignment, counts = [*fields, "", ""][:5]
    try:
        links = tuple((int(i), int(j)) for i, j in (link.split("-") for link in alignment.split()))
    except ValueError:
        raise ModelError(f"{alignment.strip()[:40]!r} is not an alignment") from None
    numbers = _numbers(counts)
    return PhrasePair(
        tuple(split_tokens(source)),
        tuple(split_tokens(target)),
        _numbers(scores),
        links,
        Counts(*numbers[:3]) if len(numbers) >= 3 else None,
    )


def format_pair(pair: PhrasePair) -> str:
    fields = [
        " ".join(pair.source),
        " ".join(pair.target),
        " ".join([f"{score:.6g}" for score in pair.scores]),
        " ".join([f"{i}-{j}" for i, j in pair.alignment]),
        " ".join([f"{count:.10g}" for count in pair.counts or ()]),
    ]
    return " ||| ".join(fields) + " ||| |||"


def read_phrase_table(path: Path) -> Iterator[PhrasePair]:
    with reading_text(path) as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip(" \t\n"):
                continue
            try:
                pair = parse_pair(line)
            except ModelError as error:
                raise ModelError(f"{path}: line {number}: {error}") from None
            if pair.source:
                yield pair


def write_phrase_table(pairs: Iterable[PhrasePair], path: Path) -> None:
    """The same pairs give the same bytes, zipped or not."""
    lines = (f"{format_pair(pair)}\n" for pair in pairs)
    with (
        replacing(path) as draft,
        gzip.GzipFile(draft, "wb", 6, mtime=0) if path.suffix == ".gz" else draft.open("wb") as out,
    ):
        while block := "".join(islice(lines, _LINES_A_WRITE)):
            out.write(block.encode())


def _numbers(field: str) -> tuple[float, ...]:
    try:
        numbers = tuple(map(float, field.split()))
        if all(0 <= number < inf for number in numbers):
            return numbers
    except ValueError:
        pass
    raise ModelError(f"expected numbers of zero or more, found {field.strip()[:80]!r}")
