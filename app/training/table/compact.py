"""The compact table: edits with a little context, and the identity entries that they rival.

c(f) and c(e) are the true numbers of occurrences in the sources and in the targets, so p(e|f)
says how often f needed this change, however much was pruned.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from app.smt.phrase_table import Counts, PhrasePair
from app.training.table.alignment import Links, Phrase, align
from app.training.table.edit_counts import Contexts, EditCounts
from app.training.table.lexical_weights import LexicalWeights
from app.training.table.occurrences import PhraseFinder

# What an identity entry that was never seen counts for in its scores: copying stays possible.
_UNSEEN = 0.5


class Occurrences(NamedTuple):
    in_sources: int
    in_targets: int
    unchanged: int


def compact_table(corpora: Sequence[EditCounts], min_count: int = 2) -> list[PhrasePair]:
    """The table of all the corpora together, without changes seen less than `min_count` times."""
    changes = count_changes(corpora, min_count)
    sources = {source for source, _ in changes} | single_tokens(corpora)
    seen = count_occurrences(corpora, sources | {target for _, target in changes})
    lexical = edit_weights(corpora, seen)
    counts = Counter({(source, source): seen[source].unchanged for source in sources})
    counts.update(changes)
    return [
        scored(f, e, Counts(seen[e].in_targets, seen[f].in_sources, counts[f, e]), lexical)
        for f, e in sorted(counts)
        if counts[f, e] or len(f) == 1
    ]


def count_changes(corpora: Sequence[EditCounts], min_count: int) -> Counter[tuple[Phrase, Phrase]]:
    changes: Counter[tuple[Phrase, Phrase]] = Counter()
    context = min((corpus.context for corpus in corpora), default=0)
    for (wrong, right), contexts in _edits(corpora):
        if contexts.total() < min_count:
            continue
        widths = list(product(range(context + 1), repeat=2))
        if not wrong or not right:
            widths = widths[1:] or [(0, 1), (1, 0)]
        for before, after in widths:
            narrowed: Contexts = Counter()
            for (left, following), count in contexts.items():
                if len(left) >= before and len(following) >= after:
                    narrowed[left[len(left) - before :], following[:after]] += count
            for (left, following), count in narrowed.items():
                if count >= min_count:
                    changes[left + wrong + following, left + right + following] += count
    return changes


def single_tokens(corpora: Iterable[EditCounts]) -> set[Phrase]:
    texts = [text for c in corpora for text in (c.sources, c.targets, c.correct)]
    return {(token,) for text in texts for token in text.vocabulary}


def count_occurrences(
    corpora: Sequence[EditCounts], phrases: Collection[Phrase]
) -> dict[Phrase, Occurrences]:
    finder = PhraseFinder(phrases)
    correct = finder.count(corpus.correct for corpus in corpora)
    columns = (
        (correct + finder.count(corpus.sources for corpus in corpora)).tolist(),
        (correct + finder.count(corpus.targets for corpus in corpora)).tolist(),
        (correct + finder.count(corpus.untouched for corpus in corpora)).tolist(),
    )
    return dict(zip(phrases, map(Occurrences, *columns), strict=True))


def edit_weights(corpora: Sequence[EditCounts], seen: dict[Phrase, Occurrences]) -> LexicalWeights:
    lexical = LexicalWeights()
    for (wrong, right), contexts in _edits(corpora):
        lexical.add(wrong, right, align(wrong, right), contexts.total())
    for token in single_tokens(corpora):
        lexical.add(token, token, ((0, 0),), seen[token].unchanged)
    return lexical


def scored(source: Phrase, target: Phrase, counts: Counts, lexical: LexicalWeights) -> PhrasePair:
    links: Links = align(source, target)
    inverse, direct = relative_frequencies(counts)
    scores = (
        inverse,
        lexical.inverse(source, target, links),
        direct,
        lexical.direct(source, target, links),
    )
    return PhrasePair(source, target, scores, links, counts)


def relative_frequencies(counts: Counts) -> tuple[float, float]:
    """p(f|e) and p(e|f)"""
    pair = counts.pair or _UNSEEN
    return pair / max(counts.target, pair), pair / max(counts.source, pair)


def _edits(corpora: Sequence[EditCounts]) -> Iterator[tuple[tuple[Phrase, Phrase], Contexts]]:
    for edit in dict.fromkeys(edit for corpus in corpora for edit in corpus.edits):
        first, *others = (corpus.edits[edit] for corpus in corpora if edit in corpus.edits)
        yield edit, sum(others, first)
