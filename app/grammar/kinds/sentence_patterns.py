"""A sentence whose end does not answer its beginning: なぜなら、安いです."""

import re

from app.grammar.corruption import Condition, any_has, rewrite
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.japanese.lexicon import mentions

_ENDS_SENTENCE = re.compile("(で?す|だ|で?した|である)?([。！]|$|が、)")


def _opened_by(*tags: str) -> Condition:
    return lambda match: any_has(match.before(), *tags)


_gives_a_reason = _opened_by("なぜ", "何故", "理由")
_names_a_goal = _opened_by("夢", "目標", "目的", "趣味")
_CORRUPTIONS = [
    rewrite(60, "[@verb+@plain から です] @stop", "{0:polite}", _gives_a_reason),
    rewrite(60, "@adj+@plain [から] です @stop", "-", _gives_a_reason),
    rewrite(60, "@plain [から だ] @stop", "-", _gives_a_reason),
    rewrite(40, "[@verb+@plain こと です] @stop", "{0:polite}*2 {0:stem}たいです", _names_a_goal),
    rewrite(12, "しか [@verb+#連用形 ませ ん]", "{0:polite}"),
    rewrite(12, "[しか] @verb @nai|ませ", "だけ"),
    rewrite(
        6, "@plain [か] =分かる|=知る|=教える|=考える", "- の を", _opened_by("@question_word")
    ),
    rewrite(4, "@plain [と いう] こと|意味|話|ニュース|噂|気持ち", "の*2 と"),
]


def unanswered_opening(edit: EditContext) -> Reason | None:
    before = edit.corrected[: edit.start]
    if not _ENDS_SENTENCE.match(edit.rest):
        return None
    if "から" in edit.new and re.search("なぜ|何故|どうして|理由|のは", before):
        return edit.reason("other.reason_ending")
    if (
        "こと" in edit.new
        and edit.old != "の"
        and "は" in before
        and not re.search("こと[がはもに]", edit.new)
    ):
        # `hobby` has a closer reason for these.
        return (
            None
            if mentions(before, "pursuit") and edit.rest.startswith(("す", "です"))
            else edit.reason("modifier.koto_predicate")
        )
    if "そう" in edit.new and re.search("によると|によれば|話では", before):
        return edit.reason("word_choice.hearsay")
    return None


KIND = ErrorKind(corruptions=_CORRUPTIONS, explainers=[unanswered_opening])
