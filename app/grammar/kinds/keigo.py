"""Honorific and humble forms that are put together wrongly: ご連絡してください."""

import re

from app.grammar.corruption import rewrite
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.grammar.swapped_words import is_helping_verb

_HONORIFIC = re.compile(
    "いらっしゃ|いらし|おっしゃ|召し上が|めしあが|ご覧|ごらん|なさ[っるいり]|お越し|ご存"
)
_HUMBLE = re.compile(
    "参[りるっ]|まい[りるっ]|申[しす]|もう[しす]|いただ|頂[きくい]|拝見|いた[しす]|伺|うかが|存じ|おり"
)
_ASKING = "=下さる|=頂く|=頂ける"
_CORRUPTIONS = [
    rewrite(25, f"お|ご #サ変可能 [] {_ASKING}", "して"),
    rewrite(25, f"お [@verb+#連用形] {_ASKING}", "{0}して*2 {0:te}"),
    rewrite(12, "お [@verb+#連用形] し|いたし|致し", "{0:te} {0:dictionary}"),
    rewrite(12, "お @verb|@noun [に] =成る", "- を"),
    rewrite(10, "[いらっしゃい|おっしゃい|ください|なさい] =ます", "{0:root}り"),
    rewrite(10, "[させ て] =頂く", "して*3 されて"),
    rewrite(8, "@te [いただけ|頂け] ます|ませ", "いただき"),
]


def request(edit: EditContext) -> Reason | None:
    """お or ご makes the request by itself, and して would humble the person who is asked."""
    prefix = edit.word(edit.index - 2)
    is_asked = edit.following.lemma in ("下さる", "頂く")
    if (edit.old, edit.new) == ("して", "") and prefix.lemma == "御" and is_asked:
        return edit.reason("politeness.request", right=edit.right(edit.index - 2, edit.after + 1))
    return None


def wrong_direction(edit: EditContext) -> Reason | None:
    """A humble word for someone else, or an honorific one for oneself."""
    start = edit.offset(edit.index)
    if not edit.old or not edit.new or is_helping_verb(edit, edit.index):
        return None
    is_honorific = _HONORIFIC.match(edit.corrected, start)
    if is_honorific and _HUMBLE.match(edit.sentence, start):
        return edit.reason("politeness.honorific")
    if not is_honorific and _HONORIFIC.match(edit.sentence, start) and edit.start == start:
        is_verb = edit.word(edit.index).pos == "動詞" or _HUMBLE.match(edit.corrected, start)
        return edit.reason("politeness.humble") if is_verb else None
    return None


KIND = ErrorKind(corruptions=_CORRUPTIONS, explainers=[request, wrong_direction])
