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
    name = "missing" if not edit.old else "needless" if not edit.new else "better"
    return edit.reason(f"punctuation.{name}", wrong=edit.old, right=edit.new)


KIND = ErrorKind(
    corruptions=_CORRUPTIONS, may_change=frozenset({"commas", "stops"}), explainers=[punctuation]
)
