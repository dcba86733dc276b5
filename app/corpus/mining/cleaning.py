"""Takes the editor's tags, markup and control characters out of a text."""

import re
import unicodedata

from app.prose.hidden import BREAK
from app.prose.marks import ARROW, CIRCLES, CROSSES
from app.prose.plain import plain_text

_TAG = re.compile(r"\[/?(?:sline|f[-_](?:red|blue|bold|gr[ae]y)|赤|青)\]", re.IGNORECASE)
_DELETION_TAG = re.compile(r"\[(/?)sline\]", re.IGNORECASE)
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\ufeff\ufffe\uffff]"
)
_SPACES = re.compile("[ \xa0\t\n\v\f\r\x85\u2028\u2029]+")
_INSERTED = re.compile(
    r"<ins(?:\s[^<>]*)?>.{0,1000}?</ins>|(?<=~~)\*\*[^*]{1,1000}\*\*", re.IGNORECASE | re.DOTALL
)
_STRUCK = re.compile(r"</?(?:s|del|strike)(?:\s[^<>]*)?>|~~([^~\n]{1,500})~~", re.IGNORECASE)
_INLINE_EDIT = re.compile(
    rf"(?<=\w)(?:[\[［【][{CROSSES}]?|[(（][{CROSSES}])(\w{{1,20}})\s*"
    rf"(?:(?:{ARROW})\s*[{CIRCLES}]?|[{CIRCLES}])"
    r"(\w{1,20})[\]］】)）]"
)
_SURROGATE = re.compile("[\ud800-\udfff]")


def tidy(text: str) -> str:
    """One trimmed, composed line that a database or a spreadsheet cell can hold."""
    if not text.isprintable():
        text = _SURROGATE.sub("\ufffd", _INVISIBLE.sub("", text))
        text = _SPACES.sub(_one_line, text)
    return unicodedata.normalize("NFC", text).strip()


def _one_line(spaces: re.Match[str]) -> str:
    text, (start, end) = spaces.string, spaces.span()
    inside_japanese = not (text[start - 1 : start].isascii() or text[end : end + 1].isascii())
    return "" if "\n" in spaces[0] and inside_japanese else " "


def remove_tags(text: str) -> str:
    return _TAG.sub("", text) if "[" in text else text


def remove_deletions(text: str) -> str | None:
    """None if a deletion is never closed, for nobody can tell how far it was meant to go."""
    if "[" not in text:
        return text
    first, *rest = _DELETION_TAG.split(text)
    kept, depth, last = [first], 0, ""
    for closes, last in zip(rest[::2], rest[1::2], strict=True):
        depth = max(0, depth - 1) if closes else depth + 1
        if not depth:
            kept.append(last)
    return None if depth > 1 or (depth and tidy(remove_tags(last))) else "".join(kept)


def struck(text: str) -> str:
    """How a reader hands on text that is struck out."""
    return f"[sline]{text}[/sline]" if text else ""


def inserted(text: str) -> str:
    return f"<ins>{text}</ins>" if text else ""


def with_edits_marked_up(text: str) -> str:
    """Reads 学校[を→に]行く and 学校（×を→○に）行く as struck and inserted text."""
    return _INLINE_EDIT.sub(lambda edit: struck(edit[1]) + inserted(edit[2]), text)


def has_insertions(text: str) -> bool:
    return _INSERTED.search(text) is not None


def as_written(text: str) -> str:
    """What the learner wrote, in a text that a corrector has marked up."""
    if "<" in text or "~" in text:
        text = _STRUCK.sub(r"\1", _INSERTED.sub("", text))
    return remove_tags(text)


def one_line(text: str) -> str:
    """Without markup and furigana."""
    return tidy(plain_text(remove_tags(text)).text.replace(BREAK, "\n"))
