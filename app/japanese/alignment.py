"""The edits between a sentence and its correction, each of which can be applied by itself.

The metric has an aligner of its own, so that no change here can move a score.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

from app.japanese.analysis import Analysis
from app.japanese.morphology import Word
from app.text.changes import Change, common_ends

# In characters.
_LONGEST_BRIDGE = 3
_SHORT_RUN = 2


class Span(NamedTuple):
    """`source[start:end]` became `target[target_start:target_end]`."""

    start: int
    end: int
    target_start: int
    target_end: int

    def through(self, later: "Span") -> "Span":
        return Span(self.start, later.end, self.target_start, later.target_end)


def changes_between(source: str, target: str) -> list[Change]:
    spans = changed_spans(source, target)
    return [Change(start, end, target[left:right]) for start, end, left, right in spans]


def changed_spans(source: Sequence[str], target: Sequence[str]) -> list[Span]:
    """Aligns characters or tokens, then merges the differences within one word and its endings."""
    head, tail = common_ends(source, target)
    blocks = Indel.opcodes(source[head : len(source) - tail], target[head : len(target) - tail])
    parsed: Analysis | None = None

    def belong_together(earlier: Span, later: Span) -> bool:
        """A kana or two between them may match by chance, as in いでした → かったです."""
        nonlocal parsed
        bridge = len("".join(target[earlier.target_end : later.target_start]))
        if bridge == 0:
            return True
        if bridge > _LONGEST_BRIDGE:
            return False
        parsed = parsed or Analysis("".join(target))
        at = len("".join(target[: earlier.target_end]))
        first, last = parsed.index_at(max(at - 1, 0)), parsed.index_at(at + bridge - 1)
        return all(map(_is_ending, parsed.words[first + 1 : last + 1]))

    spans: list[Span] = []
    for tag, *bounds in blocks.as_list():
        if tag != "equal":
            span = Span(*(head + position for position in bounds))
            if spans and belong_together(spans[-1], span):
                span = spans.pop().through(span)
            spans.append(span)
    return spans


def _is_ending(word: Word) -> bool:
    return word.pos == "助動詞" or word.pos2 == "接続助詞" or word.lemma == "無い"


def close_runs(source: Sequence[str], spans: Iterable[Span]) -> list[list[Span]]:
    """Groups edits that lie close and so may belong together, as when words swap places."""
    runs: list[list[Span]] = []
    for span in spans:
        if runs and len("".join(source[runs[-1][-1].end : span.start])) <= _SHORT_RUN:
            runs[-1].append(span)
        else:
            runs.append([span])
    return runs
