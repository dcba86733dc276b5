"""One sentence of the caller's text, as the model sees it and as the caller wrote it."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from app.correction.protection import addresses, last_words, protected_spans, uses
from app.pacing import paced
from app.prose.finding import Prose, find_prose
from app.prose.gaps import has_line_end
from app.prose.hidden import Span
from app.text.changes import Change
from app.text.excerpt import Excerpt
from app.text.folding import fold
from app.text.script import JAPANESE, has_japanese
from app.text.sentences import with_stop

_CUT_MARGIN = 6
_PLAIN = re.compile(f"[{JAPANESE}、。！？「」『』()・0-9A-Za-z]*")
# With as many spaces as this, they divide words and mark no pause.
_WORD_SPACES = 3


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    """Folded, and ending in a stop even where the caller wrote none."""
    prose: Prose
    folded: Excerpt
    """What the caller wrote of `text`, mapped to the caller's text."""
    within: Sequence[int] = ()
    """Where each character of `folded` stands in the prose."""
    _length: int = 0
    """How much of `text` the caller wrote."""
    _protected: Sequence[Span] = ()
    _ignored: Sequence[Span] = ()
    _maybe_final: Sequence[Span] = ()
    """The words before a gap that may end a sentence. What is right for them depends on that."""

    @property
    def has_stop(self) -> bool:
        return self._length == len(self.text)

    def gap(self, position: int) -> str:
        """What the caller has before this character that the model does not see."""
        if not 0 < position < len(self.folded.text):
            return ""
        return self.prose.source[self.folded.ends[position - 1] : self.folded.starts[position]]

    def as_teachers_wrote_it(self) -> Iterable[str]:
        """With or without its stop. A position in `text` means the same in each."""
        return dict.fromkeys([self.folded.text, self.text, self.text.removesuffix("。")])

    def allows_a_teacher(self, change: Change) -> bool:
        """Whoever corrected this very sentence may change its names and numbers too."""
        if change.end > self._length or any(map(self.splits_a_character, change[:2])):
            return False
        # The teacher's sentence lacked the stop that this one has.
        if change.start == change.end and self.folded.text[change.end :] == change.replacement:
            return False
        return not _overlaps(change, self._ignored)

    def allows(self, change: Change) -> bool:
        start, end, replacement = change
        # A heading or an item may end anyhow: nothing is added to it, and no particle is cut off.
        if end == self._length and not self.has_stop and (start == end or not replacement):
            return self.text[start:end] in ("だ", "です") and self.allows_restyling(change)
        if _overlaps(change, self._maybe_final) or any(
            start == end == last for _, last in self._maybe_final
        ):
            return False
        if start == end and replacement in ("、", "。") and self._pauses_at(start):
            return False
        return self.allows_restyling(change)

    def allows_restyling(self, change: Change) -> bool:
        start, end, _ = change
        if end > self._length:
            return False
        # What an emoji or a symbol stands for is unknown, and so is what should go beside it.
        if not _PLAIN.fullmatch(self.text[max(start - 1, 0) : end + 1]):
            return False
        if self.splits_a_character(start) or self.splits_a_character(end):
            return False
        return not _overlaps(change, [*self._protected, *self._ignored])

    def allows_a_hint(self, span: Change) -> bool:
        """Wherever the span could be written anew."""
        if any(span.start <= end <= span.end for _, end in self._maybe_final):
            return False
        return self.allows(span._replace(replacement=self.text[span.start : span.end]))

    def _pauses_at(self, position: int) -> bool:
        """Whether a line's end or a lone space does a comma's work here."""
        spaced = [at for at in range(self._length) if re.search(r"\s", self.gap(at))]
        return position in spaced and (
            len(spaced) < _WORD_SPACES or has_line_end(self.gap(position))
        )

    def splits_a_character(self, position: int) -> bool:
        """Whether both sides come from one written character, as in ㍍."""
        starts = self.folded.starts
        return 0 < position < len(starts) and starts[position - 1] == starts[position]


def japanese_sentences(text: str, ignore: Collection[str] = ()) -> Iterator[Sentence]:
    """The sentences that are worth correcting. `ignore` holds folded words."""
    prose = find_prose(text)
    off_limits = _off_limits(prose)
    for start, end in paced(prose.spans):
        written = prose.excerpt.part(start, end)
        folded = fold(written.text)
        within = [start + at for at in folded.starts]
        own = (c for c, at in zip(folded.text, within, strict=True) if not off_limits[at])
        if not has_japanese("".join(own)):
            continue
        body = with_stop(folded.text)
        length = len(body) if body == folded.text else len(body) - 1
        marked = _runs(i for i, at in enumerate(within) if off_limits[at])
        ends = [bisect_left(within, at) for at in prose.doubtful_ends_in(start, end)]
        yield Sentence(
            body,
            prose,
            folded.through(written),
            within,
            length,
            [*protected_spans(body), *marked],
            list(uses(ignore, body)),
            list(last_words(body, ends)),
        )


def _off_limits(prose: Prose) -> bytearray:
    text = prose.excerpt.text
    marks = bytearray(map(max, addresses(text), prose.mentioned))
    for start, _ in prose.spans:
        # Overlong text was cut here in mid-word, and neither side shows the whole word.
        if start and text[start - 1].isalnum():
            left, right = max(start - _CUT_MARGIN, 0), min(start + _CUT_MARGIN, len(text))
            marks[left:right] = b"\1" * (right - left)
    return marks


def _runs(positions: Iterable[int]) -> list[Span]:
    """As long as they can be, so that nothing is put between their characters either."""
    runs: list[Span] = []
    for at in positions:
        runs.append((runs.pop()[0] if runs and runs[-1][1] == at else at, at + 1))
    return runs


def _overlaps(change: Change, spans: Iterable[tuple[int, int]]) -> bool:
    return any(left < change.end and change.start < right for left, right in spans)
