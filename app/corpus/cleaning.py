"""Takes the editor's tags, control characters and the corrector's remarks out of a sentence."""

import re
import unicodedata

DELETION_START, DELETION_END = "[sline]", "[/sline]"

_TAG = re.compile(r"\[/?(?:sline|f[-_](?:red|blue|bold|gr[ae]y)|赤|青)\]", re.IGNORECASE)
_DELETION_TAG = re.compile(r"\[(/?)sline\]", re.IGNORECASE)
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\ufeff\ufffe\uffff]"
)
_SPACES = re.compile("[ \xa0\t\n\v\f\r\x85\u2028\u2029]+")
_SURROGATE = re.compile("[\ud800-\udfff]")
_VERDICT = re.compile(r"(?<![a-zａ-ｚ])(good|ok|ｇｏｏｄ|ｏｋ)[\s!！.。]{0,8}$", re.IGNORECASE)
_LONGEST_VERDICT = 12
_MOST_REMARKS = 6
_TEACHERS_VERDICTS = {"○", "◯", "〇", "◎", "✓", "✔", "なし", "訂正なし", "修正なし", "そのまま"}
_STOPS = "。.．！!？?"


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


def is_verdict(text: str) -> bool:
    """Whether the text says only that the sentence is right."""
    return text in _TEACHERS_VERDICTS or _VERDICT.fullmatch(text) is not None


def cut_remarks(source: str, revision: str) -> tuple[str, list[str]]:
    """The revision without the verdicts and bracketed comments at its end, and those comments."""
    comments: list[str] = []
    for _ in range(_MOST_REMARKS):
        verdict = _VERDICT.search(revision, max(0, len(revision) - _LONGEST_VERDICT))
        if verdict and verdict.start() and _plain(verdict[1]) not in _plain(source):
            revision = revision[: verdict.start()].rstrip()
        elif (split := _split_brackets(revision)) and _is_added(split[1], source, revision):
            revision = split[0]
            comments.insert(0, split[1])
        else:
            break
    return revision, comments


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _is_added(comment: str, source: str, revision: str) -> bool:
    # The learner's own （笑） is part of the sentence, also where the corrector changed it.
    own_words = comment and source.rstrip(_STOPS + ")）").endswith(comment)
    return not own_words and _trailing_brackets(revision) > _trailing_brackets(source)


def _trailing_brackets(text: str) -> int:
    found = 0
    while found <= _MOST_REMARKS and (split := _split_brackets(text)):
        text = split[0]
        found += 1
    return found


def _split_brackets(text: str) -> tuple[str, str] | None:
    """The text without its last parentheses, if it ends in some, and their content."""
    body = text.rstrip(_STOPS)
    if not body.endswith((")", "）")):
        return None
    depth = 0
    for position in reversed(range(len(body))):
        depth += (body[position] in ")）") - (body[position] in "(（")
        if not depth:
            before = body[:position].rstrip()
            stop = "" if before[-1:] in _STOPS else text[len(body) :]
            return before + stop, body[position + 1 : -1].strip()
    return None
