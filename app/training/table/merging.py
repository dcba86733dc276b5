"""Merges new counts into a table whose training data is gone."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from app.smt.phrase_table import Counts, PhrasePair
from app.training.table.alignment import Phrase
from app.training.table.compact import (
    count_changes,
    count_occurrences,
    edit_weights,
    relative_frequencies,
    scored,
    single_tokens,
)
from app.training.table.edit_counts import EditCounts

_ENTRIES_AT_ONCE = 400_000
_MIN_COUNT = 2
# Beyond this many kinds of edit, those seen once cost much memory and move no score.
_FEW_EDITS = 20_000


def merge_counts(
    base: Iterable[PhrasePair], new: EditCounts, expected: Callable[[Phrase], float]
) -> Iterator[PhrasePair]:
    """The base's entries with the new counts added, then the new entries.

    `expected` guesses how often the base's data held a phrase that its table does not list.
    Without it, a phrase that is fine elsewhere would look as if it always needed the change.
    """
    changes = count_changes(new, 1 if len(new.edits) <= _FEW_EDITS else _MIN_COUNT)
    sources = {f for (f, _), count in changes.items() if count >= _MIN_COUNT} | single_tokens(new)
    targets = {e for (_, e), count in changes.items() if count >= _MIN_COUNT}
    seen = count_occurrences(new, sources | targets)
    lexical = edit_weights(new, seen)
    in_sources: dict[Phrase, float] = {}
    in_targets: dict[Phrase, float] = {}
    copied: set[Phrase] = set()
    extra_scores: tuple[float, ...] = ()

    entries = iter(base)
    while block := list(islice(entries, _ENTRIES_AT_ONCE)):
        added = count_occurrences(new, {phrase for entry in block for phrase in entry[:2]})
        for entry in block:
            source, target, scores, _, counts = entry
            extra_scores = scores[4:]
            count = changes.pop((source, target), 0)
            if source == target:
                count = added[source].unchanged
                if source in sources:
                    copied.add(source)
            if counts:
                if source in seen:
                    in_sources[source] = counts.source
                if target in seen:
                    in_targets[target] = counts.target
                if len(source) == len(target) == 1:
                    lexical.add(source, target, ((0, 0),), round(counts.pair))
                more = Counts(added[target].in_targets, added[source].in_sources, count)
                entry = _with_more(entry, counts, more) if any(more) else entry
            yield entry

    fresh: dict[tuple[Phrase, Phrase], float] = {
        pair: count for pair, count in changes.items() if count >= _MIN_COUNT
    }
    for source in sources - copied:
        # A phrase that the base lists with no identity entry never stayed as it was.
        count_before = 0 if source in in_sources else round(expected(source))
        if (unchanged := count_before + seen[source].unchanged) or len(source) == 1:
            fresh[source, source] = unchanged
    for source, target in sorted(fresh):
        counts = Counts(
            seen[target].in_targets + (in_targets.get(target) or round(expected(target))),
            seen[source].in_sources + (in_sources.get(source) or round(expected(source))),
            fresh[source, target],
        )
        entry = scored(source, target, counts, lexical)
        yield entry._replace(scores=entry.scores + extra_scores)


def _with_more(entry: PhrasePair, counts: Counts, more: Counts) -> PhrasePair:
    """The lexical weights stay: the links that they were counted from are not in the table."""
    merged = Counts(*(old + new for old, new in zip(counts, more, strict=True)))
    inverse, direct = relative_frequencies(merged)
    scores = (inverse, entry.scores[1], direct, *entry.scores[3:])
    return entry._replace(scores=scores, counts=merged)
