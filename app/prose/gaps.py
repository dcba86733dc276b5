"""The gaps of a text, where a sentence may end: line ends, spaces, separators and emoji."""

from collections.abc import Iterator
from typing import NamedTuple

import regex

from app.pacing import paced
from app.prose.hidden import BREAK, OBJECT
from app.prose.junctions import Junction, junction
from app.text.folding import fold_text
from app.text.script import JAPANESE

# With ♪, ☆ and their like, but not ℃ or ㌔, which are words.
_PICTURES = rf"\p{{Extended_Pictographic}}\p{{Emoji_Modifier}}\p{{RI}}\u2500-\u2775{OBJECT}"
_SEPARATORS = r"[|｜→⇒=＝]|->|(?<!\d|https?)[:：]|[:：](?![\d/])|(?<=\s)[-–—/／]++(?=\s)"
_LAUGH = rf"(?<=[{JAPANESE}])(?:[wｗ]++(?![A-Za-z])|(?<=[たすねよ])笑(?![いうえおっわ顔み]))"
_FACE = r"[\^＾][_\-.o]?[\^＾]|[>＞]_?[<＜]|[:;]-?[)D(](?![A-Za-z])|T_T"
_TRAILING = r"[~～〜…‥]|\.{2,}+|・{2,}+"
_GAP = regex.compile(
    rf"(?:\s|[{_PICTURES}][\ufe0f\u200d]*+|{_FACE}|{_LAUGH}|{_SEPARATORS}|{_TRAILING})++"
)
_SEPARATOR = regex.compile(_SEPARATORS)
_PICTURE = regex.compile(f"[{_PICTURES}]++[\ufe0f\u200d]*+")
_PARAGRAPH_END = regex.compile(rf"{BREAK}|\n[^\n]*+\n|[\f\v]")
_LINE_END = regex.compile(r"[\n\r\x85\u2028]")
# 「もう帰る。」 may go on with と言った.
_STOPPED = regex.compile(
    r"(?<=[。｡！？!?]|[^\d\s][.．])|(?<=[。｡！？!?][」』)）]+)(?!\s*+(?:と|って))"
)
_LATIN_SPACE = regex.compile(r"(?<=[\p{Latin}\d,'’]) (?=[\p{Latin}\d])")
_CONTEXT = 24


class Gap(NamedTuple):
    start: int
    end: int
    written: str
    sides: Junction | None
    """None where a sentence surely ends."""

    @property
    def ends_a_line(self) -> bool:
        return has_line_end(self.written)

    @property
    def ends_a_paragraph(self) -> bool:
        return _PARAGRAPH_END.search(self.written) is not None

    @property
    def is_separator(self) -> bool:
        """As between two cells, a label and its text, or a sentence and its translation."""
        return bool(_SEPARATOR.search(self.written)) and not regex.search(_FACE, self.written)

    @property
    def has_picture(self) -> bool:
        return _PICTURE.search(self.written) is not None

    @property
    def is_emoji(self) -> bool:
        return bool(_PICTURE.fullmatch(self.written)) and OBJECT not in self.written


def has_line_end(text: str) -> bool:
    return _LINE_END.search(text) is not None


def gaps_in(text: str) -> Iterator[Gap]:
    gaps = [gap for gap in _GAP.finditer(text) if not _LATIN_SPACE.match(text, gap.start())]
    pieces = [
        fold_text(text[left.end() if left else 0 : right.start() if right else len(text)])
        for left, right in paced(zip([None, *gaps], [*gaps, None], strict=True))
    ]
    sure = [
        bool(_PARAGRAPH_END.search(gap[0]) or _STOPPED.match(text, gap.start())) for gap in gaps
    ]
    before = ""
    for index, gap in enumerate(paced(gaps)):
        before = (before + pieces[index])[-_CONTEXT:]
        after, following = pieces[index + 1], index + 1
        while len(after) < _CONTEXT and following < len(gaps) and not sure[following]:
            following += 1
            after += pieces[following] or " "
        after = after[:_CONTEXT].replace(" ", "")
        if sure[index] or not before or not after:
            before = ""
        yield Gap(*gap.span(), gap[0], junction(before, after) if before else None)
