"""What a compact table is made from: the edits of a corpus, and the text around them."""

import sys
from collections import Counter, defaultdict
from collections.abc import Sequence

from app.japanese.alignment import changed_spans, close_runs
from app.training.table.alignment import Phrase
from app.training.table.occurrences import Stretches

LONGEST_EDIT = 8
"""In tokens a side. A longer change is a rewrite, which teaches nothing that recurs."""

Contexts = Counter[tuple[Phrase, Phrase]]


class EditCounts:
    """Counts edits with up to `context` unchanged tokens on each side."""

    def __init__(self, context: int = 2) -> None:
        self.context = context
        self.edits: defaultdict[tuple[Phrase, Phrase], Contexts] = defaultdict(Counter)
        self.sources = Stretches()
        self.targets = Stretches()
        self.untouched = Stretches()
        self.correct = Stretches()

    def add(self, source: Sequence[str], target: Sequence[str], weight: int = 1) -> None:
        """A pair of equal sides is a correct sentence."""
        if source == target:
            self.correct.add(source, weight)
            return
        self.sources.add(source, weight)
        self.targets.add(target, weight)
        spans = changed_spans(source, target)
        floors = dict(zip((s.start for s in spans), (0, *(s.end for s in spans)), strict=False))
        starts = (*(s.start for s in spans[1:]), len(source))
        ceilings = dict(zip((s.end for s in spans), starts, strict=True))
        # An insertion or a deletion needs one token to hold on to, whatever the setting.
        reach = max(self.context, 1)
        joined = (run[0].through(run[-1]) for run in close_runs(source, spans) if len(run) > 1)
        for start, end, target_start, target_end in (*spans, *joined):
            if max(end - start, target_end - target_start) <= LONGEST_EDIT:
                left = _phrase(source[max(start - reach, floors[start]) : start])
                right = _phrase(source[end : min(end + reach, ceilings[end])])
                edit = _phrase(source[start:end]), _phrase(target[target_start:target_end])
                self.edits[edit][left, right] += weight

        position = 0
        for span in spans:
            # The tokens beside an insertion are its anchors, so they did not stay as they were.
            anchor = int(span.start == span.end)
            self.untouched.add(source[position : max(span.start - anchor, 0)], weight)
            position = span.end + anchor
        self.untouched.add(source[position:], weight)


def _phrase(tokens: Sequence[str]) -> Phrase:
    return tuple(map(sys.intern, tokens))
