"""Aligns a sentence with its correction. Both are Japanese, so edit distance serves."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from app.errors import InputError
from app.text.script import is_hiragana

Phrase = tuple[str, ...]
Links = tuple[tuple[int, int], ...]

_SHORT_RUN = 2  # characters


class AlignedPair(NamedTuple):
    source: Sequence[str]
    target: Sequence[str]
    links: Links
    weight: int = 1


class Span(NamedTuple):
    """`source[start:end]` became `target[target_start:target_end]`."""

    start: int
    end: int
    target_start: int
    target_end: int

    def through(self, later: "Span") -> "Span":
        return Span(self.start, later.end, self.target_start, later.target_end)


def align(source: Sequence[str], target: Sequence[str]) -> Links:
    """Links kept and replaced tokens; inserted and deleted ones have no link."""
    return tuple(
        link
        for _, start, end, target_start, target_end in Levenshtein.opcodes(source, target).as_list()
        for link in zip(range(start, end), range(target_start, target_end), strict=False)
    )


def parse_links(line: str) -> Links:
    """A line of a Moses alignment file, such as `0-0 1-2`."""
    points = [point.partition("-") for point in line.split()]
    if not all(i.isdecimal() and j.isdecimal() for i, _, j in points):
        raise InputError(f"{line.strip()!r} is not an alignment such as '0-0 1-2'")
    return tuple(sorted({(int(i), int(j)) for i, _, j in points}))


def changed_spans(source: Sequence[str], target: Sequence[str]) -> list[Span]:
    """The edits of a pair, in order.

    A kana or two between changes mostly match by chance, as in いでした → かったです, and either
    half alone would be nonsense. So such changes are one edit.
    """
    spans: list[Span] = []
    for tag, *bounds in Levenshtein.opcodes(source, target).as_list():
        if tag == "equal":
            continue
        span = Span(*bounds)
        if spans:
            between = "".join(source[spans[-1].end : span.start])
            if not between or (len(between) <= _SHORT_RUN and is_hiragana(between)):
                span = spans.pop().through(span)
        spans.append(span)
    return spans


def close_runs(source: Sequence[str], spans: Iterable[Span]) -> list[list[Span]]:
    """Groups edits that lie close and so may belong together, as when words swap places."""
    runs: list[list[Span]] = []
    for span in spans:
        if runs and len("".join(source[runs[-1][-1].end : span.start])) <= _SHORT_RUN:
            runs[-1].append(span)
        else:
            runs.append([span])
    return runs
