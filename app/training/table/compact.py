"""The compact table: edits with a little context, and the identity entries that they rival.

c(f) and c(e) are the true numbers of occurrences in the sources and in the targets, so p(e|f)
says how often f needed this change, however much was pruned.
"""

from collections import Counter
from collections.abc import Collection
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


def compact_table(corpus: EditCounts, min_count: int = 2) -> list[PhrasePair]:
    """Changes that were seen less than `min_count` times are left out."""
    changes = count_changes(corpus, min_count)
    sources = {source for source, _ in changes} | single_tokens(corpus)
    seen = count_occurrences(corpus, sources | {target for _, target in changes})
    lexical = edit_weights(corpus, seen)
    counts = Counter({(source, source): seen[source].unchanged for source in sources})
    counts.update(changes)
    return [
        scored(f, e, Counts(seen[e].in_targets, seen[f].in_sources, counts[f, e]), lexical)
        for f, e in sorted(counts)
        if counts[f, e] or len(f) == 1
    ]


def count_changes(corpus: EditCounts, min_count: int) -> Counter[tuple[Phrase, Phrase]]:
    changes: Counter[tuple[Phrase, Phrase]] = Counter()
    for (wrong, right), contexts in corpus.edits.items():
        if contexts.total() < min_count:
            continue
        widths = list(product(range(corpus.context + 1), repeat=2))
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


def single_tokens(corpus: EditCounts) -> set[Phrase]:
    texts = (corpus.sources, corpus.targets, corpus.correct)
    return {(token,) for text in texts for token in text.vocabulary}


def count_occurrences(corpus: EditCounts, phrases: Collection[Phrase]) -> dict[Phrase, Occurrences]:
    finder = PhraseFinder(phrases)
    correct = finder.count(corpus.correct)
    columns = (
        (correct + finder.count(corpus.sources)).tolist(),
        (correct + finder.count(corpus.targets)).tolist(),
        (correct + finder.count(corpus.untouched)).tolist(),
    )
    return dict(zip(phrases, map(Occurrences, *columns), strict=True))


def edit_weights(corpus: EditCounts, seen: dict[Phrase, Occurrences]) -> LexicalWeights:
    lexical = LexicalWeights()
    for (wrong, right), contexts in corpus.edits.items():
        lexical.add(wrong, right, align(wrong, right), contexts.total())
    for token in single_tokens(corpus):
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
