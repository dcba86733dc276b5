"""A list of actions with たり that is left unfinished: 読んだり、書きます."""

import re
from collections.abc import Iterator

from app.grammar.corruption import Match, any_has, rewrite
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.japanese.analysis import Analysis
from app.japanese.conjugation import in_same_form
from app.japanese.lexicon import is_a
from app.text.changes import Change

_POLITE_END = re.compile("(ます|ました|たいです)。?$")
_TARI_LIST = re.compile("[ただ]り.+[ただ]り(?:し|す)$")


def _closes_tari(match: Match) -> bool:
    return any_has(match.before(), "@tari")


_CORRUPTIONS = [
    rewrite(20, "[@verb @tari し] ます|まし", "{0:stem}", _closes_tari),
    rewrite(14, "@tari [し] ます|まし|て", "-"),
    rewrite(
        10, "[@verb @tari]", "{0:dictionary}たり {0:dictionary}と {0:te}り {0:dictionary}や*0.5"
    ),
]


def lone_tari(parsed: Analysis) -> Iterator[Change]:
    """The last action of the list takes たり too, and then する."""
    if len(parsed.predicates) < 2:
        return
    *_, before, last = parsed.predicates
    verb, ending = parsed.word(last), _POLITE_END.fullmatch(parsed.text_from(last + 1))
    is_listed = parsed.word(before).pos == "動詞" and parsed.word(before + 1).lemma == "たり"
    if not (ending and is_listed and verb.pos == "動詞"):
        return
    if not is_a(parsed.action(last), "everyday_action"):
        return
    if text := in_same_form(verb, parsed.word(before + 1), verb.base, verb.conjugation):
        yield parsed.change(last, last + 1, text + "し")


def unfinished_list(edit: EditContext) -> Reason | None:
    if re.search("[ただ]り", edit.new) and _TARI_LIST.search(edit.corrected[: edit.end]):
        return edit.reason("verb_form.tari")
    return None


KIND = ErrorKind(
    corruptions=_CORRUPTIONS, rules={"tari": lone_tari}, explainers=[unfinished_list], precedence=20
)
