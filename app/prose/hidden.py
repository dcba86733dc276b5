"""What is known of the parts of a source that are no prose. Positions are the source's."""

from dataclasses import dataclass, field
from typing import NamedTuple

Span = tuple[int, int]

BREAK = "\u2029"
"""Stands in for markup that surely ends a sentence."""
OBJECT = "\ufffc"
"""Stands in for a picture or a blank, which may be any word."""


class Furigana(NamedTuple):
    base: Span
    kana: Span
    frame: tuple[Span, ...]
    """All that goes if the reading does."""


@dataclass
class Hidden:
    closers: dict[int, int] = field(default_factory=dict)
    """By its start, the end of what belongs to the word before it: `</b>`, or a reading."""
    furigana: list[Furigana] = field(default_factory=list)
    quotations: list[Span] = field(default_factory=list)
    """What markup shows to be quoted."""
    displayed: list[Span] = field(default_factory=list)
    """Headings, items of lists and rows of tables."""
