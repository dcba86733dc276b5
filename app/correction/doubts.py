"""Finds the places that still look wrong when no more edits are sure."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from app.correction.candidates import Candidate
from app.grammar.explaining import find_reason
from app.japanese.analysis import Analysis
from app.neural.graph import Floats
from app.text.changes import Change
from app.text.script import has_japanese

MAX_HINTS_A_SENTENCE = 3

# Below this share of the doubt, a candidate says too little of what is wrong.
_TELLING_SHARE = 0.3
_TYPE_BY_PART_OF_SPEECH = {"助詞": "particle", "動詞": "verb_form", "助動詞": "verb_form"}


class Doubt(NamedTuple):
    """Whole words. `lacks` says that something may be missing beside them."""

    start: int
    end: int
    confidence: float
    type: str
    lacks: bool
    point: str | None = None

    @property
    def span(self) -> Change:
        return Change(self.start, self.end, "")


def doubts(
    parsed: Analysis, faulty: Floats, candidates: Sequence[Candidate], least: float
) -> Iterator[Doubt]:
    """The strongest first. They may overlap."""
    left = faulty.copy()
    while (confidence := float(left.max())) >= least:
        start = end = int(np.argmax(left))
        while start and left[start - 1] >= confidence / 2:
            start -= 1
        while end < len(left) and left[end] >= confidence / 2:
            end += 1
        left[start:end] = 0
        near = [each for each in candidates if each.change.touches(Change(start, end - 1, ""))]
        best = max(near, key=lambda each: each.confidence, default=None)
        if best and best.confidence >= _TELLING_SHARE * confidence:
            yield _from_candidate(parsed, best.change, confidence)
        else:
            start, end = _whole_words(parsed, start, end)
            words = parsed.words[parsed.index_at(start) : parsed.index_at(end)]
            types = {_TYPE_BY_PART_OF_SPEECH.get(word.pos, "other") for word in words}
            yield Doubt(start, end, confidence, types.pop() if len(types) == 1 else "other", False)


def _from_candidate(parsed: Analysis, change: Change, confidence: float) -> Doubt:
    start, end, _ = change
    lacks = start == end and parsed.is_boundary(start)
    if start == end:
        follows_a_word = has_japanese(parsed.text[start - 1 : start])
        start, end = (start - 1, end) if follows_a_word else (start, end + 1)
    reason = find_reason(parsed.text, change)
    return Doubt(*_whole_words(parsed, start, end), confidence, reason.type, lacks, reason.point)


def _whole_words(parsed: Analysis, start: int, end: int) -> tuple[int, int]:
    """With the stem that an ending hangs on, and the endings after it."""
    first, last = parsed.index_at(start), parsed.index_at(end - 1)
    if parsed.word(first).conjugation:
        first = parsed.head(first)
    stop = parsed.past_endings(last + 1) if parsed.word(last).conjugation else last + 1
    return parsed.offset(first), parsed.offset(stop)
