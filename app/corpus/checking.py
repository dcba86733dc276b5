"""Holds a file's entries against the model's opinion before they are believed."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby, islice, pairwise
from typing import cast

from app.corpus.judging import Direction, direction, faulty_among
from app.corpus.mining.miner import Miner
from app.corpus.mining.remarks import is_verdict
from app.corpus.mining.resemblance import resemblance
from app.corpus.records import Dropped, Entry, Notice, Pair, Revision, Section, Submission
from app.corpus.refusals import RefusalError, quoted

_JUDGED_PAIRS, _HELD_ENTRIES = 40, 500
_JUDGED_CHARACTERS = 3000
_SEVERAL, _MOSTLY = 5, 0.6
_JUDGED_SENTENCES = 100
_MANY_FAULTY, _SOME_FAULTY = 0.25, 0.12


def oriented(entries: Iterable[Entry], miner: Miner, swap: bool | None) -> Iterator[Entry]:
    """Each section the right way round, as its first pairs show it. `entries` start with one."""
    for section, own in _sections(entries):
        yield section
        own = map(_turned, own) if swap else own
        if section.basis == "marks":
            yield from own
            continue
        # A copy of the miner, so that nothing is counted twice.
        held, pairs, unrelated = _first_pairs(own, replace(miner))
        found = direction(pairs, section.basis if swap is None else "user")
        is_backward = found is Direction.BACKWARD
        # Before any refusal, so that a preview can show them.
        yield from map(_turned, held) if is_backward else held
        may_keep = miner.rules.max_distance is not None
        if unrelated >= max(_SEVERAL, 2 * len(pairs)) or (not may_keep and _have_slipped(pairs)):
            raise RefusalError(
                "columns",
                f"{_where(section)}most corrections do not belong to their sentences: "
                "the columns are wrong, or the rows have slipped. "
                "To keep them, set max_distance to 0",
            )
        yield from _said_of(found, section, pairs)
        yield from map(_turned, own) if is_backward else own


def _sections(entries: Iterable[Entry]) -> Iterator[tuple[Section, Iterator[Entry]]]:
    number = 0

    def section_of(entry: Entry) -> int:
        nonlocal number
        number += isinstance(entry, Section)
        return number

    for _, run in groupby(entries, section_of):
        yield cast(Section, next(run)), run  # noqa: B031


def _first_pairs(
    entries: Iterator[Entry], miner: Miner
) -> tuple[list[Entry], list[tuple[str, str]], int]:
    """The entries that were taken, their pairs, and how many had sides with nothing in common."""
    held: list[Entry] = []
    pairs: list[tuple[str, str]] = []
    unrelated = 0
    for entry in islice(entries, _HELD_ENTRIES):
        held.append(entry)
        for record in miner.mine(_start_of(entry)) if isinstance(entry, Submission) else ():
            pairs += [record[:2]] if isinstance(record, Pair) else []
            unrelated += isinstance(record, Dropped) and record.reason == "unrelated"
        if len(pairs) >= _JUDGED_PAIRS:
            break
    return held, pairs[:_JUDGED_PAIRS], unrelated


def _have_slipped(pairs: list[tuple[str, str]]) -> bool:
    """In a drill all rows are alike, but each correction is then more like the next sentence."""
    closer = (
        sum(resemblance(other[0], own[1]) > resemblance(*own) for own, other in pairwise(order))
        for order in (pairs, pairs[::-1])
    )
    return max(closer) >= max(_SEVERAL - 1, _MOSTLY * len(pairs))


def _start_of(entry: Submission) -> Submission:
    revisions = [Revision(each.text[:_JUDGED_CHARACTERS]) for each in entry.revisions]
    return entry._replace(source=entry.source[:_JUDGED_CHARACTERS], revisions=revisions)


def _where(section: Section) -> str:
    return f"in the sheet {quoted([section.sheet])}, " if section.sheet else ""


def _turned(entry: Entry) -> Entry:
    if not isinstance(entry, Submission) or not entry.revisions:
        return entry
    (first, comment), *others = entry.revisions
    if is_verdict(first, entry.source):
        return entry
    revisions = [Revision(entry.source, comment), *others]
    return entry._replace(source=first, revisions=revisions, annotations=())


def _said_of(found: Direction, section: Section, pairs: list[tuple[str, str]]) -> Iterator[Notice]:
    if found is Direction.FORWARD:
        return
    where = _where(section)
    if found is Direction.IN_DOUBT:
        example = " → ".join(quoted([side]) for side in pairs[0])
        columns = section.table.columns if section.table else ()
        names = ", ".join(
            f"{c.letter} {quoted([c.header])}" for c in columns if c.role and c.header
        )
        raise RefusalError(
            "swapped",
            f"{where}it is ambiguous which side is the learner's: the columns or files may be "
            f"swapped. The first pair would be {example}. If that is right, set swap to false; if "
            "it is the wrong way round, set swap to true"
            + (f". Or set source_column and correction_column, out of {names}" if names else ""),
        )
    if found is Direction.BACKWARD:
        detail = (
            "the corrections come first, so the sides were swapped; swap set to false undoes it"
        )
        yield Notice(code="swapped", detail=where + detail, sheet=section.sheet)
    else:
        detail = "some or all corrections look like the worse Japanese: their sides may be swapped"
        yield Notice(code="looks_swapped", detail=where + detail, sheet=section.sheet)


class CorrectSample:
    """A fair sample of what a file gives as correct Japanese."""

    def __init__(self) -> None:
        self._sentences: list[str] = []
        self._seen = 0
        self._chance = random.Random(0)

    def add(self, sentence: str) -> None:
        self._seen += 1
        if self._seen <= _JUDGED_SENTENCES:
            self._sentences.append(sentence)
        elif (place := self._chance.randrange(self._seen)) < _JUDGED_SENTENCES:
            self._sentences[place] = sentence

    def check(self, name: str, *, may_refuse: bool) -> Iterator[Notice]:
        distinct = list(dict.fromkeys(self._sentences))
        faulty = faulty_among(distinct) if distinct else []
        if not faulty or len(faulty) < _SOME_FAULTY * len(distinct):
            return
        detail = (
            f"{name} gives sentences as correct Japanese, but {len(faulty)} of the {len(distinct)} "
            f"that were checked seem to have errors"
        )
        if may_refuse and len(faulty) >= max(2, _MANY_FAULTY * len(distinct)):
            remedy = (
                "Learners' text needs its corrections. If it is native text, set format to text"
            )
            raise RefusalError("faulty_text", f"{detail}, such as {quoted(faulty[:1])}. {remedy}")
        yield Notice(code="faulty_text", detail=detail)
