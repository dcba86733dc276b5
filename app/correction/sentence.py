"""One sentence of the caller's text, as the model sees it and as the caller wrote it."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein

from app.correction.protection import addresses, protected_spans, uses
from app.text.changes import Change
from app.text.folding import Folded, fold
from app.text.script import JAPANESE, has_japanese
from app.text.sentences import split_sentences, with_stop

_CUT_MARGIN = 6
_PLAIN = re.compile(f"[{JAPANESE}、。！？「」『』()・0-9A-Za-z]*")
_HALF_WIDTH_KANA = re.compile("[ｦ-ﾟ]")
_TO_HALF_WIDTH = {
    ord(unicodedata.normalize("NFKC", chr(code))): chr(code) for code in range(0xFF66, 0xFFA0)
}


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    """Folded, and ending in a stop even where the caller wrote none."""
    _written: str
    _offset: int
    _folded: Folded
    _length: int
    """How much of `text` the caller wrote."""
    _protected: list[tuple[int, int]]
    _ignored: list[tuple[int, int]]

    def as_teachers_wrote_it(self) -> Iterable[str]:
        """With or without its stop. A position in `text` means the same in each."""
        return dict.fromkeys([self._folded.text, self.text, self.text.removesuffix("。")])

    def allows_a_teacher(self, change: Change) -> bool:
        """Whoever corrected this very sentence may change its names and numbers too."""
        if change.end > self._length or any(map(self._splits_a_character, change[:2])):
            return False
        # The teacher's sentence lacked the stop that this one has.
        if change.start == change.end and self._folded.text[change.end :] == change.replacement:
            return False
        return not _overlaps(change, self._ignored)

    def allows(self, change: Change) -> bool:
        start, end, replacement = change
        if end > self._length:
            return False
        # A heading or a wrapped line may end anyhow: nothing is added to it or cut off.
        if end == self._length < len(self.text) and (start == end or not replacement):
            return False
        # What an emoji or a symbol stands for is unknown, and so is what should go beside it.
        if not _PLAIN.fullmatch(self.text[max(start - 1, 0) : end + 1]):
            return False
        if self._splits_a_character(start) or self._splits_a_character(end):
            return False
        return not _overlaps(change, [*self._protected, *self._ignored])

    def allows_a_hint(self, span: Change) -> bool:
        """Wherever the span could be written anew."""
        return self.allows(span._replace(replacement=self.text[span.start : span.end]))

    def locate(self, change: Change) -> Change:
        """The same change to the caller's text, in the caller's way of writing."""
        starts, ends = self._folded.starts, self._folded.ends
        if change.start < change.end:
            start, end = starts[change.start], ends[change.end - 1]
        else:
            start = end = ends[change.start - 1] if change.start else starts[0]
        half_width = _HALF_WIDTH_KANA.search(self._written, max(start - 1, 0), end + 1)
        pieces = []
        for op in Levenshtein.opcodes(self.text[change.start : change.end], change.replacement):
            new = change.replacement[op.dest_start : op.dest_end]
            if op.tag == "equal":
                first, last = change.start + op.src_start, change.start + op.src_end - 1
                if not (self._splits_a_character(first) or self._splits_a_character(last + 1)):
                    new = self._written[starts[first] : ends[last]]
            elif half_width:
                new = re.sub("[ァ-ー]", lambda kana: _half_width(kana[0]), new)
            pieces.append(new)
        return Change(self._offset + start, self._offset + end, "".join(pieces))

    def _splits_a_character(self, position: int) -> bool:
        """Whether both sides come from one written character, as in ㍍."""
        starts = self._folded.starts
        return 0 < position < len(starts) and starts[position - 1] == starts[position]


def japanese_sentences(text: str, ignore: Collection[str] = ()) -> Iterator[Sentence]:
    """The sentences that are worth correcting. `ignore` holds folded words."""
    spans = split_sentences(text)
    off_limits = addresses(text)
    for start, _ in spans:
        # Overlong text was cut here in mid-word, and neither side shows the whole word.
        if start and text[start - 1].isalnum():
            left, right = max(start - _CUT_MARGIN, 0), min(start + _CUT_MARGIN, len(text))
            off_limits[left:right] = b"\1" * (right - left)
    for start, end in spans:
        written = text[start:end]
        folded = fold(written)
        if not has_japanese(folded.text):
            continue
        body = with_stop(folded.text)
        length = len(body) if body == folded.text else len(body) - 1
        protected = list(protected_spans(body))
        if any(off_limits[start:end]):
            marked = (i for i, at in enumerate(folded.starts) if off_limits[start + at])
            protected += [(i, i + 1) for i in marked]
        yield Sentence(body, written, start, folded, length, protected, list(uses(ignore, body)))


def _overlaps(change: Change, spans: Iterable[tuple[int, int]]) -> bool:
    return any(left < change.end and change.start < right for left, right in spans)


def _half_width(kana: str) -> str:
    narrow = unicodedata.normalize("NFD", kana).translate(_TO_HALF_WIDTH)
    return narrow if narrow[0] != unicodedata.normalize("NFD", kana)[0] else kana
