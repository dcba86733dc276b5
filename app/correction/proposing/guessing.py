"""The guesses of the kinds' proposers, which no table needs to have seen."""

from collections.abc import Sequence
from itertools import groupby, zip_longest

from app.grammar.catalogue import KIND_OF_PROPOSER
from app.grammar.suspect_span import SuspectSpan
from app.japanese.analysis import Analysis
from app.japanese.vocabulary import Vocabulary
from app.pacing import paced
from app.text.changes import Change

_PER_SPAN = 8
_LONGEST_SPAN = 6
# More than learners' sentences have. In nonsense, everything is suspicious.
_MOST_SPANS = 14


def guesses(
    parsed: Analysis, vocabulary: Vocabulary, proposers: Sequence[str], suspicious: Sequence[bool]
) -> list[tuple[Change, str]]:
    """Changes near the suspicious characters of a folded sentence, each with its proposer.

    Each run of suspicious characters gets at most eight: every proposer's best, then its next best.
    """
    proposals: dict[Change, str] = {}
    for start, end in paced(_runs(suspicious)[:_MOST_SPANS]):
        suspect = SuspectSpan(parsed, vocabulary, start, end)
        by_proposer = [
            [
                (c.trimmed(parsed.text), name)
                for c in KIND_OF_PROPOSER[name].proposers[name](suspect)
            ]
            for name in proposers
        ]
        limit = len(proposals) + _PER_SPAN
        for rank in zip_longest(*by_proposer):
            for change, name in filter(None, rank):
                changes_text = change.replacement or change.start < change.end
                if changes_text and suspect.is_near(change) and len(proposals) < limit:
                    proposals.setdefault(change, name)
    return list(proposals.items())


def _runs(suspicious: Sequence[bool]) -> list[tuple[int, int]]:
    runs = []
    position = 0
    for is_suspicious, run in groupby(suspicious):
        end = position + len(list(run))
        if is_suspicious:
            starts = range(position, end, _LONGEST_SPAN)
            runs += [(start, min(start + _LONGEST_SPAN, end)) for start in starts]
        position = end
    return runs
