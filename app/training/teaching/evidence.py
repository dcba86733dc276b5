"""Where an operator's pairs make each edit."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from app.corpus.records import Pair
from app.japanese.alignment import Span, changed_spans, close_runs
from app.text.sentences import EDGE
from app.training.progress import Progress, track

_LONGEST_EDIT = 16
_RECURRING = 3


class EditSite(NamedTuple):
    """`sentence[start:end]` was changed."""

    sentence: str
    start: int
    end: int

    def context(self, before: int, after: int) -> tuple[str, str]:
        """Shorter than asked for where the sentence's edge is reached."""
        framed = EDGE + self.sentence + EDGE
        start, end = self.start + len(EDGE), self.end + len(EDGE)
        return framed[max(start - before, 0) : start], framed[end : end + after]


def edit_sites(pairs: Sequence[Pair], progress: Progress) -> dict[tuple[str, str], list[EditSite]]:
    """Close changes that recur together, as in お客様 → 顧客, are one edit."""
    found: defaultdict[tuple[str, str], dict[EditSite, None]] = defaultdict(dict)
    runs: list[tuple[Pair, list[Span]]] = []

    def note(pair: Pair, span: Span) -> None:
        edit = _edit(pair, span)
        if max(map(len, edit)) <= _LONGEST_EDIT:
            found[edit][EditSite(pair.source, span.start, span.end)] = None

    for pair in track(pairs, "finding edits", progress):
        for run in close_runs(pair.source, changed_spans(pair.source, pair.target)):
            if len(run) == 1:
                note(pair, run[0])
            else:
                runs.append((pair, run))
    together = Counter(_edit(pair, run[0].through(run[-1])) for pair, run in runs)
    for pair, run in runs:
        whole = run[0].through(run[-1])
        for span in [whole] if together[_edit(pair, whole)] >= _RECURRING else run:
            note(pair, span)
    return {edit: list(sites) for edit, sites in found.items()}


def _edit(pair: Pair, span: Span) -> tuple[str, str]:
    return pair.source[span.start : span.end], pair.target[span.target_start : span.target_end]
