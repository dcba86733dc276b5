"""Pairs the sentences of two texts, also where the corrector moved one or wrote it out again."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.corpus.mining.essays import align, joined
from app.corpus.mining.marked import without_label
from app.corpus.mining.resemblance import are_related, is_same_but_mended

_REACH = 8


class Match(NamedTuple):
    """One side is empty where a sentence was deleted or added."""

    source: str
    target: str
    sentences: range
    """Those of the source."""


def matches(sources: Sequence[str], targets: Sequence[str]) -> Iterator[Match]:
    found = []
    for a, b in align(sources, targets):
        source, target = joined(sources, a), joined(targets, b)
        if source and target and not are_related(source, target):
            found += [Match(source, "", a), Match("", target, range(0))]
        else:
            found.append(Match(source, target, a))
    for at, (source, target, _) in enumerate(found):
        if source or not target:
            continue
        rewritten = without_label(target).removeprefix("（").removesuffix("）")
        near = range(max(at - _REACH, 0), min(at + _REACH + 1, len(found)))
        for other in sorted(near, key=lambda other: abs(other - at)):
            match = found[other]
            is_free = not match.target or (match.target == match.source and other < at)
            is_moved = match.source == rewritten and not match.target
            if is_moved or (is_free and is_same_but_mended(match.source, rewritten)):
                found[other], found[at] = match._replace(target=rewritten), Match("", "", range(0))
                break
    return (match for match in found if match.source or match.target)
