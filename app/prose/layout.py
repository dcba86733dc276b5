"""What the shape of a text says of its gaps: prose or list, title or wrapped line."""

from bisect import bisect_left
from collections.abc import Sequence

import regex

from app.prose.gaps import Gap
from app.prose.junctions import Beginning, Ending, Junction
from app.text.script import KANJI

_STOP = regex.compile("[。｡！？!?．]")
_OF_A_SENTENCE = regex.compile(f"[{KANJI}][をにがはで]|(?:ます|です|した|せん|さい)$")
_LONGEST_LINE = 200
_LONGEST_ENTRY = 5
_LONGEST_TITLE = 20


class Layout:
    def __init__(self, text: str, gaps: Sequence[Gap]) -> None:
        self._text = text
        self._line_ends = [0, *(gap.end for gap in gaps if gap.ends_a_line or not gap.sides)]
        self._paragraph_starts = {0, *(gap.end for gap in gaps if gap.ends_a_paragraph)}
        self.word_space = next((gap.written for gap in gaps if _is_word_space(gap)), None)
        """What the writer puts between words, if anything."""
        self._in_prose = set()
        stop, has_stop = len(text), False
        for gap in reversed(gaps):
            if has_stop := has_stop or bool(_STOP.search(text, gap.end, stop)):
                self._in_prose.add(gap.start)
            stop, has_stop = gap.start, has_stop and gap.sides is not None

    def is_in_prose(self, gap: Gap) -> bool:
        """A run of lines that ends in a stop is prose. One that does not may be a list."""
        return gap.start in self._in_prose

    def sets_apart(self, gap: Gap, sides: Junction) -> bool:
        """Whether the line before the gap is a title, or a word in a list of words."""
        before, after = self.beside(gap)
        if not self.is_in_prose(gap):
            return max(len(before), len(after)) <= _LONGEST_ENTRY and not _OF_A_SENTENCE.search(
                f"{before} {after}"
            )
        return (
            gap.start - len(before) in self._paragraph_starts
            and len(before) < min(len(after), _LONGEST_TITLE)
            and not {"は", "が", "、"} & set(before)
            and (sides.ending, sides.beginning) == (Ending.NOUN, Beginning.FREE)
            and sides.last.pos3 != "副詞可能"
            and sides.first.pos != "動詞"
        )

    def beside(self, gap: Gap) -> tuple[str, str]:
        """The line on either side of the gap, up to a length that tells enough."""
        index = bisect_left(self._line_ends, gap.end)
        start = max(self._line_ends[index - 1], gap.start - _LONGEST_LINE)
        later = self._line_ends[index : index + 2]
        end = next((each for each in later if each > gap.end), len(self._text))
        after = self._text[gap.end : min(end, gap.end + _LONGEST_LINE)]
        return self._text[start : gap.start], after.rstrip()


def _is_word_space(gap: Gap) -> bool:
    if not (sides := gap.sides) or gap.written not in (" ", "\u3000") or not sides.is_japanese:
        return False
    return sides.ending is Ending.PARTICLE or sides.beginning is Beginning.BOUND
