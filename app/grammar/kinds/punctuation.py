"""Commas, stops and brackets."""

import re

from app.grammar.corruption import rewrite
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind, Trait
from app.grammar.reason import Reason
from app.text.changes import Change

_PUNCTUATION = re.compile("[、。！？「」『』()・…]+")
_CORRUPTIONS = [
    rewrite(0.3, "@noun の+#格助詞 [] @noun", "、"),
    rewrite(0.5, "@verb+@plain [] こと|の|ため|よう", "、"),
    rewrite(2, "@noun+!#副詞可能 [、] @noun+!#数詞 、|など", "-"),
]


def leave_to_punctuate(sentence: str, change: Change) -> frozenset[Trait]:
    """Commas may come and go, and a stop may divide sentences that were run together.

    How a sentence ends is the writer's choice, and may be where a line was wrapped.
    """
    start, end, replacement = change
    if end >= len(sentence) - 1:
        return frozenset()
    divides = replacement == "。" and sentence[start:end] in ("", "、")
    return frozenset({"stops"} if divides else {"commas"})


def punctuation(edit: EditContext) -> Reason | None:
    if not _PUNCTUATION.fullmatch(edit.old + edit.new):
        return None
    name = _why(edit) or ("missing" if not edit.old else "needless" if not edit.new else "better")
    clause = edit.right(_start_of_phrase(edit), edit.index)
    return edit.reason(f"punctuation.{name}", wrong=edit.old, right=edit.new, clause=clause)


def _why(edit: EditContext) -> str | None:
    last = edit.previous
    is_final = (
        last.form.startswith(("終止形", "連体形", "命令形", "意志推量形")) or last.pos2 == "終助詞"
    )
    leads_on = last.pos2 == "接続助詞" or last.form.startswith(("連用形", "仮定形"))
    leads_on |= edit.corrected.endswith(("ので", "のに"), 0, edit.start)
    match edit.old, edit.new:
        case "、" | "", "。" if is_final or last.surface == "か":
            return "sentence_ends" if edit.old else "stop_missing"
        case "。", "、" | "" if edit.rest and (leads_on or last.pos2 in ("格助詞", "係助詞")):
            return "sentence_goes_on"
        case "", "、" if leads_on or last.pos == "接続詞":
            return "comma_after_clause"
        case "、", "" if last.surface in ("の", "な", "を") or last.pos == "連体詞":
            return "comma_splits"
        case "、", "" if last.pos and edit.following.pos in ("助詞", "助動詞"):
            return "comma_splits"
    return None


def _start_of_phrase(edit: EditContext) -> int:
    first = max(edit.index - 1, 0)
    while first and edit.word(first).pos in ("助詞", "助動詞", "接尾辞"):
        first -= 1
    return first + 1 if edit.word(first).pos == "補助記号" else edit.head(first)


KIND = ErrorKind(
    corruptions=_CORRUPTIONS, may_change=frozenset({"commas", "stops"}), explainers=[punctuation]
)
