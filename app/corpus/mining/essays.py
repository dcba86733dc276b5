"""Aligns an essay with its corrected form, sentence by sentence."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from rapidfuzz.distance import Indel, Levenshtein

from app.corpus.mining.cleaning import tidy
from app.corpus.mining.resemblance import are_related, content_words
from app.prose.hidden import BREAK
from app.prose.marks import ARROW
from app.prose.plain import plain_text, sentence_starts

# How many sentences of each side may answer to one another.
_SHAPES = (
    (1, 1),
    (1, 0),
    (0, 1),
    (2, 1),
    (1, 2),
    (2, 2),
    (3, 1),
    (1, 3),
    (3, 2),
    (2, 3),
    (4, 1),
    (1, 4),
)
# In characters that differ. A sentence is deleted or added unless enough of it is found again.
_LEFT_OVER, _JOINT = 0.7, 1.0
# How far the two sides may drift apart between untouched sentences. It keeps the time linear.
_DRIFT = 8
_MOST_DRIFT = 100
_MOST_REWRITTEN, _MOST_JOINED = 3, 4
_LAST_ARROW = re.compile(f"(?<=[。！？]) ?(?:{ARROW})$")


class Sentence(NamedTuple):
    text: str
    start: int
    """In the text as it came."""


class Bead(NamedTuple):
    """Sentences that answer to one another. One side is empty where they were deleted or added."""

    sources: range
    targets: range


def sentences_of(text: str) -> list[Sentence]:
    """Without markup and furigana."""
    plain = plain_text(text)
    pieces = (
        (_LAST_ARROW.sub("", tidy(plain.text[start:end].replace(BREAK, "\n"))), start)
        for start, end in pairwise([*sentence_starts(plain.text), len(plain.text)])
    )
    return [Sentence(piece, plain.starts[start]) for piece, start in pieces if piece]


def align(sources: Sequence[str], targets: Sequence[str]) -> Iterator[Bead]:
    """In order, and with every sentence in exactly one bead."""
    blocks = Levenshtein.opcodes(sources, targets)
    for is_equal, run in groupby(blocks, lambda block: block.tag == "equal"):
        first, *later = run
        last = later[-1] if later else first
        gap = Bead(range(first.src_start, last.src_end), range(first.dest_start, last.dest_end))
        if is_equal:
            yield from _one_to_one(gap)
        else:
            beads = list(_with_rewritings(_cheapest(sources, targets, gap), sources, targets))
            yield from _with_absorbed(beads, sources, targets)


def joined(sentences: Sequence[str], which: range) -> str:
    return "".join(sentences[which.start : which.stop])


def _one_to_one(gap: Bead) -> list[Bead]:
    return [Bead(range(i, i + 1), range(j, j + 1)) for i, j in zip(*gap, strict=True)]


def _cheapest(sources: Sequence[str], targets: Sequence[str], gap: Bead) -> list[Bead]:
    rows, columns = gap
    drift = _DRIFT + min(abs(len(rows) - len(columns)), _MOST_DRIFT)
    slope = len(columns) / (len(rows) + 1)
    best: dict[tuple[int, int], tuple[float, int, int]] = {(rows.start, columns.start): (0, 0, 0)}
    for i in range(rows.start, rows.stop + 1):
        middle = columns.start + slope * (i - rows.start)
        reach = range(int(middle) - drift, int(middle + slope) + drift + 1)
        for j in range(max(reach.start, columns.start), min(reach.stop, columns.stop + 1)):
            ways = [
                (before[0] + _cost(sources[i - n : i], targets[j - m : j]), n, m)
                for n, m in _SHAPES
                if (before := best.get((i - n, j - m)))
            ]
            if ways:
                best[i, j] = min(ways)
    beads, i, j = [], rows.stop, columns.stop
    while (i, j) != (rows.start, columns.start):
        _, n, m = best[i, j]
        beads.append(Bead(range(i - n, i), range(j - m, j)))
        i, j = i - n, j - m
    return beads[::-1]


def _cost(sources: Sequence[str], targets: Sequence[str]) -> float:
    source, target = "".join(sources), "".join(targets)
    if not source or not target:
        return _LEFT_OVER * len(source + target)
    return Indel.distance(source, target) + _JOINT * (len(sources) + len(targets) - 2)


def _with_rewritings(
    beads: list[Bead], sources: Sequence[str], targets: Sequence[str]
) -> Iterator[Bead]:
    """Sentences that went and came in one place may be the same in other words, or in kanji."""

    def is_pair(bead: Bead) -> bool:
        return are_related(joined(sources, bead.sources), joined(targets, bead.targets))

    for is_paired, run in groupby(beads, all):
        found = list(run)
        gap = _through(found[0], found[-1])
        fewer, more = sorted(map(len, gap))
        if is_paired or not fewer:
            yield from found
        elif fewer == more and all(map(is_pair, _one_to_one(gap))):
            yield from _one_to_one(gap)
        else:
            yield from [gap] if fewer == 1 and more <= _MOST_REWRITTEN and is_pair(gap) else found


def _with_absorbed(beads: list[Bead], sources: Sequence[str], targets: Sequence[str]) -> list[Bead]:
    """海があります。山があります。 → 海も山もあります。 keeps little of the first, but its word."""

    def absorbs(pair: Bead, lone: Bead) -> bool:
        if not all(pair) or all(lone) or max(map(len, pair)) >= _MOST_JOINED:
            return False
        before, after, gone, come = (
            content_words(joined(*each))
            for bead in (pair, lone)
            for each in zip((sources, targets), bead, strict=True)
        )
        return bool(gone & (after - before) or come & (before - after))

    kept: list[Bead] = []
    for bead in beads:
        while kept and (absorbs(bead, kept[-1]) or absorbs(kept[-1], bead)):
            bead = _through(kept.pop(), bead)
        kept.append(bead)
    return kept


def _through(first: Bead, last: Bead) -> Bead:
    return Bead(*(range(a.start, b.stop) for a, b in zip(first, last, strict=True)))
