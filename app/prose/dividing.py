"""Decides at each gap whether a sentence ends there."""

from collections.abc import Container, Iterator
from enum import Enum, auto

import regex

from app.japanese.lexicon import is_a
from app.pacing import paced
from app.prose.gaps import Gap, gaps_in
from app.prose.junctions import Beginning, Ending, Junction
from app.prose.layout import Layout
from app.text.script import JAPANESE, has_japanese

_FOREIGN_WORD = regex.compile(rf"[^\W{JAPANESE}\d]++")
_JAPANESE = regex.compile(f"[{JAPANESE}]")
_WORDS_OF_A_SENTENCE = 3
_OPEN = (Ending.PARTICLE, Ending.UNFINISHED)


class Role(Enum):
    END = auto()
    DOUBT = auto()
    NO_END = auto()
    ORNAMENT = auto()
    """An emoji that pictures the noun before it."""


def roles_of_gaps(text: str, annotated: Container[int]) -> Iterator[tuple[Gap, Role]]:
    """`annotated` holds where words with furigana start. Anki wants a space before those."""
    gaps = list(gaps_in(text))
    layout = Layout(text, gaps)
    for gap in paced(gaps):
        between_words = gap.end in annotated or gap.written == layout.word_space
        yield gap, _role(gap, gap.sides, layout, between_words) if gap.sides else Role.END


def _role(gap: Gap, sides: Junction, layout: Layout, between_words: bool) -> Role:
    if not sides.is_japanese and (role := _beside_another_language(gap, sides, layout)):
        return role
    if gap.is_separator:
        goes_on = sides.beginning is Beginning.BOUND and "|" not in gap.written
        return Role.DOUBT if goes_on else Role.END
    is_over = sides.ending is Ending.POLITE or (sides.ending is Ending.CASUAL and not between_words)
    if is_over and sides.beginning is Beginning.FREE:
        return Role.END
    if gap.ends_a_line or "\t" in gap.written:
        if layout.sets_apart(gap, sides):
            return Role.END
        return _line_end(gap.written, sides, layout.is_in_prose(gap))
    if gap.written.isspace():
        return _space(sides, layout.is_in_prose(gap), between_words)
    return _symbol(gap, sides)


def _beside_another_language(gap: Gap, sides: Junction, layout: Layout) -> Role | None:
    """A translation is no part of the sentence, but a name in Latin letters is."""
    before, after = layout.beside(gap)
    if not has_japanese(after) and _FOREIGN_WORD.search(after):
        return Role.DOUBT if sides.ending in _OPEN and has_japanese(before) else Role.END
    words = len(_FOREIGN_WORD.findall(_JAPANESE.split(before)[-1]))
    is_sentence = words >= _WORDS_OF_A_SENTENCE
    if not is_sentence and (has_japanese(before) or not words):
        return None
    if sides.beginning is Beginning.BOUND and has_japanese(after[:1]):
        return Role.DOUBT if is_sentence or gap.ends_a_line else Role.NO_END
    return Role.END if gap.ends_a_line or (not has_japanese(before) and is_sentence) else None


def _line_end(written: str, sides: Junction, is_prose: bool) -> Role:
    ending, beginning = sides.ending, sides.beginning
    if ending is Ending.PARTICLE or beginning is Beginning.BOUND:
        return Role.NO_END
    if ending is Ending.UNFINISHED or beginning is Beginning.LEANING:
        return Role.NO_END if is_prose and ending is not Ending.POLITE else Role.DOUBT
    # A paragraph begins with a full-width space.
    set_off = written.endswith(("\u3000", "\t")) or not written.isspace()
    return Role.DOUBT if is_prose and not set_off else Role.END


def _space(sides: Junction, is_prose: bool, between_words: bool) -> Role:
    ending, beginning = sides.ending, sides.beginning
    if ending in _OPEN or beginning is Beginning.BOUND:
        return Role.NO_END
    if ending is Ending.NOUN:
        return Role.NO_END if between_words or not sides.is_japanese else Role.DOUBT
    if is_prose and (between_words or (beginning is Beginning.LEANING and ending is Ending.PLAIN)):
        return Role.NO_END
    is_free = beginning is Beginning.FREE and sides.is_japanese
    return Role.DOUBT if is_prose or between_words or not is_free else Role.END


def _symbol(gap: Gap, sides: Junction) -> Role:
    if sides.beginning is Beginning.BOUND:
        noun = sides.last
        # In 毎日🍣を and 私🍣が it is a word of its own.
        is_thing = noun.pos2 == "普通名詞" and noun.pos3 != "副詞可能" and not is_a(noun, "person")
        pictured = is_thing and gap.is_emoji
        return Role.ORNAMENT if pictured and sides.first.pos == "助詞" else Role.NO_END
    if sides.ending in _OPEN:
        return Role.NO_END
    return Role.END if sides.ending is not Ending.NOUN and gap.has_picture else Role.DOUBT
