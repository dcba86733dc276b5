"""Takes off what teachers put around a sentence, or around its changed words, to point at it."""

import re

from app.prose.marks import ARROW, CIRCLES, CROSSES
from app.text.script import has_japanese

_LABEL = "誤|正|正解|訂正|正しくは|添削|修正"
_LEADING = re.compile(
    rf"(?:\s*(?:{ARROW}|[{CROSSES}{CIRCLES}]\ufe0f?[:：]?(?![{CROSSES}{CIRCLES}\d])"
    rf"|[(（【\[](?:{_LABEL})[)）】\]]|(?:{_LABEL})[:：)）]))+\s*(?=\w|[「『(（])"
)
_CLOSER = dict(zip("<＜【[［〈(（", ">＞】]］〉)）", strict=True))
_BRACKETED = re.compile(
    r"([<＜【\[［〈(（])([^<>＜＞【】\[\]［］〈〉()（）\n]{0,60})([>＞】\]］〉)）])"
)
# には and での are no choices.
_CHOICE = re.compile(
    "(?P<first>[はがをにへでの])(?:[(（](?P<other>[がをにへでとな]|(?<=[がを][(（])[はも])[)）]"
    "|[/／](?P<other_too>[はがをにへでとも]))"
)
_SPELT_OUT = re.compile(r"(?:正しくは|正解は)、?「(.+)」(?:です)?。?")
# A number, a name or a word of introduction.
_OPENING = re.compile(
    r"(?:(?:Q|No\.?|問題?|例)\s*\d+[.．:：)）\s]|[^。、:：\n\d]{1,20}[:：]|[(（][^()（）ぁ-ん]{1,20}[)）])\s*"
)
_NO_WORDING = re.compile(r"[^\w、。]")
_BLANK = re.compile(r"[(（][ぁ-ん\s]{0,2}[)）]")
_PARENTHESES = "(（"


def without_label(text: str) -> str:
    """Such as ×, → or 正：."""
    label = _LEADING.match(text)
    return text[label.end() :] if label else text


def without_pointers(source: str, target: str) -> tuple[str, str]:
    """As in バス<を>乗る and バス(に)乗る. Other brackets stay."""
    (around_source, in_source), (around_target, in_target) = map(_parts, (source, target))
    if in_source and around_source == around_target:
        changed = [(a, b) for a, b in zip(in_source, in_target, strict=True) if a[2] != b[2]]
        if changed and all(
            a[1] not in _PARENTHESES or b[1] not in _PARENTHESES for a, b in changed
        ):
            return _unwrapped(source, in_source), _unwrapped(target, in_target)
    if not in_target and _points_at_the_change(around_source, in_source, target):
        return _unwrapped(source, in_source), target
    if not in_source and _points_at_the_change(around_target, in_target, source):
        return source, _unwrapped(target, in_target)
    return source, target


def without_choices(source: str, target: str) -> str:
    """Of に（へ） or に/へ, the first particle that corrects the source."""

    def chosen(choice: re.Match[str]) -> str:
        start, end = choice.span()
        if choice[0] in source:
            return choice[0]
        is_the_learners = target[max(start - 2, 0) : start + 1] + target[end : end + 1] in source
        return choice["other"] or choice["other_too"] if is_the_learners else choice["first"]

    return target if _BLANK.search(source) else _CHOICE.sub(chosen, target)


def without_openings(source: str, target: str) -> tuple[str, str]:
    """Such as 問5 or a student's name, where only one side has it."""
    if spelt_out := _SPELT_OUT.fullmatch(target):
        target = spelt_out[1]
    return _without_opening(source, target), _without_opening(target, source)


def _without_opening(text: str, other: str) -> str:
    opening = _OPENING.match(text)
    is_its_own = opening and opening[0][:2] not in other and text[opening.end() :]
    return text[opening.end() :] if opening and is_its_own else text


def _parts(text: str) -> tuple[list[str], list[re.Match[str]]]:
    brackets = [
        found
        for found in _BRACKETED.finditer(text)
        if _CLOSER[found[1]] == found[3] and (has_japanese(found[2]) or not found[2])
        if not _NO_WORDING.search(found[2])
    ]
    edges = [0, *(at for found in brackets for at in found.span()), len(text)]
    return [text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)], brackets


def _points_at_the_change(around: list[str], brackets: list[re.Match[str]], other: str) -> bool:
    if len(brackets) != 1 or not around[1]:
        return False
    before, after = around
    if not (other.startswith(before) and other[len(before) :].endswith(after)):
        return False
    # In the place of a reading, the other side has nothing.
    replaced = other[len(before) : len(other) - len(after)]
    return (has_japanese(replaced) or brackets[0][1] in "<＜") and replaced != brackets[0][2]


def _unwrapped(text: str, brackets: list[re.Match[str]]) -> str:
    for found in reversed(brackets):
        text = text[: found.start()] + found[2] + text[found.end() :]
    return text
