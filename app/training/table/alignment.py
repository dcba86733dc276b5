"""Moses' links between the tokens of a pair. Both sides are Japanese, so edit distance serves."""

from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from app.errors import InputError

Phrase = tuple[str, ...]
Links = tuple[tuple[int, int], ...]


class AlignedPair(NamedTuple):
    source: Sequence[str]
    target: Sequence[str]
    links: Links
    weight: int = 1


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
