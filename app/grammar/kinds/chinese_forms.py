"""Simplified or traditional Chinese characters in place of the Japanese ones: 勉强, 大學."""

from collections.abc import Iterator

from app.grammar.corruption import Corruption, Match
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.grammar.suspect_span import SuspectSpan
from app.japanese.lexicon import CHINESE_FORMS
from app.text.changes import Change

_JAPANESE_FORMS = {form: kanji for kanji, forms in CHINESE_FORMS.items() for form in forms}


def _write_in_chinese(match: Match) -> str | None:
    return match.with_character(CHINESE_FORMS)


def japanese_forms(suspect: SuspectSpan) -> Iterator[Change]:
    for index in range(suspect.start, suspect.end):
        if kanji := _JAPANESE_FORMS.get(suspect.sentence[index]):
            yield Change(index, index + 1, kanji)


def chinese_form(edit: EditContext) -> Reason | None:
    if len(edit.old) != len(edit.new):
        return None
    changed = [(old, new) for old, new in zip(edit.old, edit.new, strict=True) if old != new]
    if changed and all(old in CHINESE_FORMS.get(new, "") for old, new in changed):
        return edit.reason("spelling.chinese_form", right=edit.right(edit.index, edit.after))
    return None


KIND = ErrorKind(
    corruptions=[Corruption(0.5, "[@kanji+!#固有名詞]", _write_in_chinese)],
    proposers={"chinese_form": japanese_forms},
    explainers=[chinese_form],
)
