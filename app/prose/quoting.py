"""Tells what a writer quotes from what they say, and words that they mention from ones they use."""

from collections.abc import Iterator

import regex
from rapidfuzz.fuzz import ratio

from app.japanese.lexicon import mentions
from app.prose.hidden import Span
from app.prose.marks import ARROW, CIRCLES, CROSSES

_QUOTATION = regex.compile(
    r"「(?:[^「」]|「[^「」]{0,400}+」){0,2000}+」|『[^『』]{0,2000}+』|“[^“”]{0,400}+”"
    r"|[\"＂][^\"＂\n]{0,400}+[\"＂]|〝[^〝〟]{0,400}+〟|‘[^‘’\n]{0,200}+’"
)
# A quotation that is a noun of its sentence is a word or a title.
_AS_A_NOUN = regex.compile(
    r"[ \u3000]*+(?:[はがをのにもや]|より|では|じゃ|です|だ|とは|という|と\s*+[「『“\"])"
)
_MARKED_WRONG = regex.compile(
    rf"(?:^|(?<=\s))(?:[{CROSSES}](?!\s*+\d)|[(（【]?(?:誤|NG|[Ww]rong|[Ii]ncorrect)[)）】:：])"
    rf"(?:(?!{ARROW})[^\n{CIRCLES}])*+|^[^\n{CROSSES}]*+[{CROSSES}]\W*+$"
    r"|^.*[(（]\s*+(?:×|誤り?|間違い|まちがい|[Ww]rong)\s*+[)）]",
    regex.M,
)
_ARROW = regex.compile(
    rf"(?<=^|>|{ARROW})(?P<old>[^\n→⇒>]{{2,200}}?)\s*+(?:{ARROW})(?=(?P<new>[^\n→⇒]{{2,200}}))",
    regex.M,
)
_EDIT_IN_BRACKETS = regex.compile(
    rf"[(（\[【]\w{{0,10}}(?:{ARROW})\w{{0,10}}\p{{Hiragana}}[)）\]】]"
)
_MAY_SHOW = regex.compile(f"[{CROSSES})）】:：]|{ARROW}")
_SPEAKERS_LINE = regex.compile(
    r"(?<=^|\u2029)[ \u3000]*+[^\s:：。、]{1,8}+[:：](?![\d/]).*", regex.M
)
# A whole sentence as the subject of another, with no quotation marks.
_UNQUOTED = regex.compile(
    r"(?<=^|[。！？])[^。！？\n]{1,80}?(?:ます|です|ました|でした|ません)\s*+(?:は|って)(?=(?P<said>.{1,12}))",
    regex.M,
)
_JUDGED_IN_ENGLISH = regex.compile(
    r"(?i)(?<=\bis )[^\0-~]{1,80}+(?= (?:correct|right|wrong|natural|ok)\b)"
    r"|(?<=^|[\0-~])[^\0-~]{1,80}+(?= (?:is|was) (?:wrong|incorrect|unnatural|a mistake|not))"
)
_LEAST_LIKENESS = 60
# How far from a quotation the talk of its wording may be: about a sentence.
_REACH = 40


def spoken(text: str) -> Iterator[Span]:
    """Quotations, and the lines of a dialogue."""
    for pattern in (_QUOTATION, _SPEAKERS_LINE):
        yield from (found.span() for found in pattern.finditer(text))


def mentioned(text: str) -> Iterator[Span]:
    """Words that are shown as an example. To mend them would make the writer's sentence false."""
    own_words = _QUOTATION.sub(lambda quoted: "〓" * len(quoted[0]), text)
    for quoted in _QUOTATION.finditer(text):
        start, end = quoted.span()
        near = own_words[max(start - _REACH, 0) : end + _REACH]
        if _AS_A_NOUN.match(text, end) or mentions(near.lower(), "talk_of_wording"):
            yield start, end
    for unquoted in _UNQUOTED.finditer(text):
        if mentions(unquoted["said"], "talk_of_wording"):
            yield unquoted.span()
    yield from (found.span() for found in _JUDGED_IN_ENGLISH.finditer(text))
    yield from _before_their_corrections(text)


def marked_wrong(source: str) -> Iterator[Span]:
    """Lines that a cross or a label shows to be wrong on purpose."""
    return (found.span() for found in _MARKED_WRONG.finditer(source))


def shows_an_error(sentence: str) -> bool:
    """Whether a cross, a label or an arrow says that it has one."""
    return _MAY_SHOW.search(sentence) is not None and (
        any(marked_wrong(sentence))
        or _EDIT_IN_BRACKETS.search(sentence) is not None
        or any(_before_their_corrections(sentence))
    )


def _before_their_corrections(text: str) -> Iterator[Span]:
    for arrow in _ARROW.finditer(text):
        if ratio(arrow["old"], arrow["new"].strip()) >= _LEAST_LIKENESS:
            yield arrow.span("old")
