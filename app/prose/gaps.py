"""Decides what each line end, space, separator and emoji is: the end of a sentence, or none."""

from bisect import bisect_left
from collections.abc import Container, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

import regex

from app.japanese.lexicon import is_a
from app.prose.hidden import BREAK, OBJECT
from app.prose.junctions import Beginning, Ending, Junction, junction
from app.text.folding import fold_text
from app.text.script import JAPANESE, has_japanese

_PICTURES = r"\p{Extended_Pictographic}\p{Emoji_Modifier}\p{So}"
_SEPARATORS = r"[|｜→⇒=＝]|->|(?<!\d|https?)[:：]|[:：](?![\d/])|(?<=\s)[-–—/／]++(?=\s)"
_LAUGH = rf"(?<=[{JAPANESE}])(?:[wｗ]++(?![A-Za-z])|(?<=[たすねよ])笑(?![いうえおっわ顔み]))"
_FACE = r"[\^＾][_\-.o]?[\^＾]|[>＞]_?[<＜]|[:;]-?[)D(](?![A-Za-z])|T_T"
_TRAILING = r"[~～〜…‥]|\.{2,}+|・{2,}+"
_GAP = regex.compile(
    rf"(?:\s|[{_PICTURES}][\ufe0f\u200d]*+|{_FACE}|{_LAUGH}|{_SEPARATORS}|{_TRAILING})++"
)
_SEPARATOR = regex.compile(_SEPARATORS)
_PICTURE = regex.compile(f"[{_PICTURES}]++[\ufe0f\u200d]*+")
_SURE_END = regex.compile(rf"{BREAK}|\n[^\n]*+\n|[\f\v]")
_LINE_END = regex.compile(r"[\n\r\x85\u2028]")
_STOPPED = regex.compile(r"(?<=[。｡！？!?][」』)）]*|[^\d\s][.．])")
_STOP = regex.compile("[。｡！？!?．]")
_LATIN_SPACE = regex.compile(r"(?<=[\p{Latin}\d,'’]) (?=[\p{Latin}\d])")
_POLITE_END = regex.compile("(?:ます|です|した|せん|さい)$")
_FOREIGN_WORD = regex.compile(rf"[^\W{JAPANESE}\d]++")
_JAPANESE = regex.compile(f"[{JAPANESE}]")
_WORDS_OF_A_SENTENCE = 3
_CONTEXT = 24
_LONGEST_LINE = 200
_LONGEST_ENTRY = 6
_LONGEST_TITLE = 20


class Gap(Enum):
    END = auto()
    DOUBT = auto()
    NO_END = auto()
    ORNAMENT = auto()
    """An emoji that pictures the noun before it."""


class Judged(NamedTuple):
    start: int
    end: int
    gap: Gap


class _Place(NamedTuple):
    start: int
    end: int
    written: str
    sides: Junction | None
    """None where a sentence surely ends."""


def judge_gaps(text: str, annotated: Container[int]) -> Iterator[Judged]:
    """`annotated` holds where words with furigana start. Anki wants a space before those."""
    places = list(_places(text))
    layout = _Layout(text, places)
    for place, is_prose in zip(places, _followed_by_a_stop(text, places), strict=True):
        between_words = place.end in annotated or place.written == layout.word_space
        gap = (
            _judge(place, place.sides, layout, is_prose, between_words) if place.sides else Gap.END
        )
        yield Judged(place.start, place.end, gap)


def is_line_end(gap: str) -> bool:
    return _LINE_END.search(gap) is not None


def _places(text: str) -> Iterator[_Place]:
    gaps = [gap for gap in _GAP.finditer(text) if not _LATIN_SPACE.match(text, gap.start())]
    pieces = [
        fold_text(text[left.end() if left else 0 : right.start() if right else len(text)])
        for left, right in zip([None, *gaps], [*gaps, None], strict=True)
    ]
    sure = [bool(_SURE_END.search(gap[0]) or _STOPPED.match(text, gap.start())) for gap in gaps]
    before = ""
    for index, gap in enumerate(gaps):
        before = (before + pieces[index])[-_CONTEXT:]
        after, following = pieces[index + 1], index + 1
        while len(after) < _CONTEXT and following < len(gaps) and not sure[following]:
            following += 1
            after += pieces[following] or " "
        after = after[:_CONTEXT].replace(" ", "")
        if sure[index] or not before or not after:
            before = ""
        yield _Place(*gap.span(), gap[0], junction(before, after) if before else None)


def _followed_by_a_stop(text: str, places: Sequence[_Place]) -> list[bool]:
    """A run of lines that ends in a stop is prose. One that does not may be a list."""
    found, stop, goes_on = [], len(text), False
    for place in reversed(places):
        found.append(goes_on or bool(_STOP.search(text, place.end, stop)))
        stop, goes_on = place.start, found[-1] and place.sides is not None
    return found[::-1]


def _is_word_space(place: _Place) -> bool:
    if not (sides := place.sides) or place.written not in (" ", "\u3000") or not sides.is_japanese:
        return False
    return sides.ending is Ending.PARTICLE or sides.beginning is Beginning.BOUND


class _Layout:
    def __init__(self, text: str, places: Sequence[_Place]) -> None:
        self._text = text
        self._line_ends = [0, *(p.end for p in places if is_line_end(p.written) or not p.sides)]
        self._paragraph_starts = {0, *(p.end for p in places if _SURE_END.search(p.written))}
        self.word_space = next((place.written for place in places if _is_word_space(place)), None)
        """What the writer puts between words, if anything."""

    def sets_apart(self, place: _Place, sides: Junction, is_prose: bool) -> bool:
        """Whether the line before the gap is a title, or a word in a list of words."""
        before, after = self.beside(place)
        if not is_prose:
            return max(len(before), len(after)) <= _LONGEST_ENTRY and not _POLITE_END.search(after)
        return (
            place.start - len(before) in self._paragraph_starts
            and len(before) < min(len(after), _LONGEST_TITLE)
            and not {"は", "、"} & set(before)
            and (sides.ending, sides.beginning) == (Ending.NOUN, Beginning.FREE)
            and sides.last.pos3 != "副詞可能"
            and sides.first.pos != "動詞"
        )

    def beside(self, place: _Place) -> tuple[str, str]:
        """The line on either side of the gap, up to a length that tells enough."""
        index = bisect_left(self._line_ends, place.end)
        start = max(self._line_ends[index - 1], place.start - _LONGEST_LINE)
        later = self._line_ends[index : index + 2]
        end = next((each for each in later if each > place.end), len(self._text))
        after = self._text[place.end : min(end, place.end + _LONGEST_LINE)]
        return self._text[start : place.start], after.rstrip()


def _judge(
    place: _Place, sides: Junction, layout: _Layout, is_prose: bool, between_words: bool
) -> Gap:
    written, ending, beginning = place.written, sides.ending, sides.beginning
    if not sides.is_japanese and (
        gap := _beside_another_language(place, sides, *layout.beside(place))
    ):
        return gap
    if _SEPARATOR.search(written) and not regex.search(_FACE, written):
        return Gap.DOUBT if beginning is Beginning.BOUND and "|" not in written else Gap.END
    if ending is Ending.POLITE and beginning is Beginning.FREE:
        return Gap.END
    if is_line_end(written) or "\t" in written:
        return (
            Gap.END
            if layout.sets_apart(place, sides, is_prose)
            else _line_end(written, sides, is_prose)
        )
    if written.isspace():
        return _space(sides, is_prose, between_words)
    return _symbol(written, sides)


def _beside_another_language(place: _Place, sides: Junction, before: str, after: str) -> Gap | None:
    """A translation is no part of the sentence, but a name in Latin letters is."""
    if not has_japanese(after) and len(_FOREIGN_WORD.findall(after)) > 0:
        unfinished = sides.ending in (Ending.PARTICLE, Ending.UNFINISHED)
        return Gap.DOUBT if unfinished and has_japanese(before) else Gap.END
    words = len(_FOREIGN_WORD.findall(_JAPANESE.split(before)[-1]))
    if words < (_WORDS_OF_A_SENTENCE if has_japanese(before) else 1):
        return None
    if sides.beginning is Beginning.BOUND and has_japanese(after[:1]):
        return (
            Gap.NO_END
            if words < _WORDS_OF_A_SENTENCE and not is_line_end(place.written)
            else Gap.DOUBT
        )
    if is_line_end(place.written) or (words >= _WORDS_OF_A_SENTENCE and not has_japanese(before)):
        return Gap.END
    return None


def _line_end(written: str, sides: Junction, is_prose: bool) -> Gap:
    ending, beginning = sides.ending, sides.beginning
    if ending is Ending.PARTICLE or beginning is Beginning.BOUND:
        return Gap.NO_END
    if ending is Ending.UNFINISHED or beginning is Beginning.LEANING:
        return Gap.NO_END if is_prose and ending is not Ending.POLITE else Gap.DOUBT
    # A paragraph begins with a full-width space.
    set_off = written.endswith(("\u3000", "\t")) or not written.isspace()
    return Gap.DOUBT if is_prose and not set_off else Gap.END


def _space(sides: Junction, is_prose: bool, between_words: bool) -> Gap:
    ending, beginning = sides.ending, sides.beginning
    if ending in (Ending.PARTICLE, Ending.UNFINISHED) or beginning is Beginning.BOUND:
        return Gap.NO_END
    if ending is Ending.NOUN:
        return Gap.NO_END if between_words or not sides.is_japanese else Gap.DOUBT
    if is_prose and (between_words or (beginning is Beginning.LEANING and ending is Ending.PLAIN)):
        return Gap.NO_END
    is_free = beginning is Beginning.FREE and sides.is_japanese
    return Gap.DOUBT if is_prose or between_words or not is_free else Gap.END


def _symbol(written: str, sides: Junction) -> Gap:
    if sides.beginning is Beginning.BOUND:
        noun = sides.last
        # In 毎日🍣を and 私🍣が it is a word of its own.
        is_thing = noun.pos2 == "普通名詞" and noun.pos3 != "副詞可能" and not is_a(noun, "person")
        pictured = is_thing and _PICTURE.fullmatch(written) and OBJECT not in written
        return Gap.ORNAMENT if pictured and sides.first.pos == "助詞" else Gap.NO_END
    if sides.ending in (Ending.PARTICLE, Ending.UNFINISHED):
        return Gap.NO_END
    return Gap.END if sides.ending is not Ending.NOUN and _PICTURE.search(written) else Gap.DOUBT
