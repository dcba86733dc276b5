"""Commas, stops and brackets."""

import re

from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason

_PUNCTUATION = re.compile("[、。！？「」『』()・…]+")


def punctuation(edit: EditContext) -> Reason | None:
    if not _PUNCTUATION.fullmatch(edit.old + edit.new):
        return None
    name = "missing" if not edit.old else "needless" if not edit.new else "better"
    return edit.reason(f"punctuation.{name}", wrong=edit.old, right=edit.new)


KIND = ErrorKind(may_change=frozenset({"commas", "stops"}), explainers=[punctuation])
