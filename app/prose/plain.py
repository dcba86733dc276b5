"""Text to keep: without markup and furigana, but with its emoji, blanks and asides."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from app.prose.brackets import without_brackets
from app.prose.finding import BARE, find_prose
from app.prose.hidden import BREAK, OBJECT, Hidden
from app.prose.marks import ARROW
from app.prose.markup import without_markup
from app.text.changes import Change
from app.text.excerpt import Excerpt
from app.text.script import HIRAGANA, JAPANESE, KATAKANA
from app.text.sentences import LONGEST_SENTENCE

_STAND_IN = re.compile(f"[ X{OBJECT}]")
_AROUND_CODE = re.compile("`|<[^<>]*>")
# Anki wants it before a word with furigana.
_SPACE_IN_JAPANESE = re.compile(f"(?<=[{JAPANESE}、。]) ")
BARE_SENTENCE = re.compile(f"[{HIRAGANA}{KATAKANA}々\u4e00-\u9fff、0-9]*[。！？]?")
_ENDED = re.compile(f"[。｡！？!?.．\\n{BREAK}]")
_LEADS_ON = re.compile(f"[:：=＝]|{ARROW}")
# A short line that has no subject or object, and does not lead on.
_TITLE = re.compile(r"\s{0,8}[^\s、はがを][^\n、はがを]{0,15}(?<![にでへのて])\n\s*(?=[^\sぁ-ん])")


def plain_text(source: str) -> Excerpt:
    """`BREAK` stands where markup ends a sentence."""
    if BARE.fullmatch(source):
        return Excerpt.whole(source)
    hidden = Hidden()
    unmarked = without_markup(source, hidden)
    prose = without_brackets(unmarked, hidden, keep_asides=True)
    annotated = {each.base[0] for each in hidden.furigana}
    return prose.replacing(_restored(prose, source, annotated))


def _restored(prose: Excerpt, source: str, annotated: set[int]) -> Iterator[Change]:
    for found in _STAND_IN.finditer(prose.text):
        at, written = found.start(), source[slice(*prose.source_span(*found.span()))]
        if found[0] == "X" and len(written) > 1:
            yield Change(at, at + 1, _AROUND_CODE.sub("", written))
        elif found[0] == OBJECT or (
            prose.ends[at] in annotated and _SPACE_IN_JAPANESE.match(prose.text, at)
        ):
            yield Change(at, at + 1, "")


def sentence_starts(plain: str) -> list[int]:
    """Cut at these, a text loses nothing. A sentence stays whole, however long it is."""
    if BARE_SENTENCE.fullmatch(plain):
        return [0]
    prose = find_prose(plain)
    places, starts = prose.excerpt.starts, [0]
    for (before, end), following in zip_longest(prose.spans, prose.spans[1:]):
        while title := _TITLE.match(plain, starts[-1], places[end - 1]):
            starts.append(title.end())
        if following is None:
            break
        start = following[0]
        # Neither a colon or an arrow nor sheer length ends one here.
        gap = plain[places[end - 1] : places[start]]
        if _ENDED.search(gap) or not (
            _LEADS_ON.search(gap) or end - before >= LONGEST_SENTENCE // 2
        ):
            starts.append(places[start])
    return starts
