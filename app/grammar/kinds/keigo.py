"""Honorific and humble forms that are put together wrongly: ご連絡してください."""

from app.grammar.corruption import rewrite
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason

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


KIND = ErrorKind(corruptions=_CORRUPTIONS, explainers=[request])
