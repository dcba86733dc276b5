"""What the arrows, × and ○, and labels such as 誤 and 正 say of one line of a list."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import regex

from app.corpus.mining.cleaning import has_insertions, with_edits_marked_up
from app.corpus.mining.resemblance import is_sentence
from app.corpus.tables.headers import is_vague, role_of
from app.prose.marks import ARROW, CIRCLES, CROSSES
from app.prose.markup import BULLET

Kind = Literal["source", "correction", "comment", "other"]

_SIGN = (
    rf"[{CROSSES}{CIRCLES}]\ufe0f?(?![{CROSSES}{CIRCLES}]|(?<!^.)\d)"
    r"|(?:[XxＸｘOoＯ]|NG|OK|誤|正)(?=[\s:：.．)）])"
)
_NUMBER = (
    rf"(?![{CIRCLES}※])(?:{BULLET})"
    r"|(?:問|例|Q|No\.?)\s*\d{0,3}[.．:：)）\s]|\d{1,3}[、\s]|[>＞]"
)
_NUMBERING = regex.compile(rf"^(?:\s*+(?:{_NUMBER})){{0,3}}\s*+")
_MARK = regex.compile(
    rf"(?<=^|[\s。！？!?/／,;|、」)）]|{ARROW})"
    rf"(?:[*(（【\[〔<＜]*+(?P<sign>{_SIGN})[)）】\]〕>＞*]*+"
    r"|[(（【\[〔<＜](?P<label>[\w ]{1,16}+)[)）】\]〕>＞]"
    r"|\**+(?P<label>\w[\w ]{0,16}+)\**+(?=[:：)）]))"
    r"[\s:：.．)）*]*+"
)
_OUTER_ARROW = regex.compile(
    rf"[(（][^()（）]{{0,80}}+[)）](*SKIP)(*FAIL)|(?P<on>{ARROW}|↓)|(?P<back>←|⇐)"
)
_AROUND = regex.compile(r"^[\s,;|/／、]++|(?<![\s,;|/／、])[\s,;|/／、]++$")
_IN_QUOTES = regex.compile('「([^「」]*+)」。?|"([^"]*+)"')
_LONGEST_LINE = 4000


class Item(NamedTuple):
    line: int
    kind: Kind
    text: str
    is_marked: bool = True
    """False where only an arrow says what it is."""


def items_of(number: int, line: str) -> Iterator[Item]:
    if len(line) > _LONGEST_LINE:
        yield Item(number, "other", line)
        return
    text = with_edits_marked_up(_NUMBERING.sub("", line))
    marks = [(mark, kind) for mark in _MARK.finditer(text) if (kind := _kind(mark))]
    if marks and not _trimmed(text[marks[-1][0].end() :]) and _trimmed(text[: marks[0][0].start()]):
        starts = [0, *(mark.end() for mark, _ in marks)]
        for start, (mark, kind) in zip(starts, marks, strict=False):
            yield Item(number, kind, _trimmed(_OUTER_ARROW.sub("", text[start : mark.start()])))
        return
    if not marks and has_insertions(text):
        yield from (Item(number, "source", text), Item(number, "correction", text))
        return
    if text.startswith("※"):
        yield Item(number, "comment", text[1:].strip())
        return
    ends = [*(mark.start() for mark, _ in marks), len(text)]
    before = _trimmed(text[: ends[0]])
    if not marks or is_sentence(before) or _OUTER_ARROW.search(before):
        yield from _around_arrow(number, before, None, is_last=not marks)
    for (mark, kind), end in zip(marks, ends[1:], strict=True):
        yield from _around_arrow(number, text[mark.end() : end], kind, is_last=end == len(text))


def _around_arrow(number: int, text: str, kind: Kind | None, *, is_last: bool) -> Iterator[Item]:
    arrows = list(_OUTER_ARROW.finditer(text)) if kind != "comment" else []
    if len(arrows) != 1:
        if kind or _trimmed(text):
            yield Item(number, kind or "other", _trimmed(text))
        return
    before, after = _trimmed(text[: arrows[0].start()]), _trimmed(text[arrows[0].end() :])
    is_back = bool(arrows[0]["back"])
    if before:
        yield Item(number, kind or ("correction" if is_back else "source"), before, bool(kind))
    if after or is_last:
        onward: Kind = "comment" if kind == "correction" else "correction"
        other: Kind = "source" if is_back else onward
        yield Item(number, other, after, bool(kind))


def _kind(mark: regex.Match[str]) -> Kind | None:
    if sign := mark["sign"]:
        return "source" if sign[0] in CROSSES + "XxＸｘN誤" else "correction"
    role = role_of(mark["label"])
    # 学生： and 先生： are more often the speakers of a dialogue.
    return None if role in (None, "l1") or is_vague(mark["label"]) else role


def _trimmed(text: str) -> str:
    text = _AROUND.sub("", text)
    inside = _IN_QUOTES.fullmatch(text)
    return (inside[1] or inside[2] or "") if inside else text
