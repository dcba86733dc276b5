"""Simplified or traditional Chinese characters in place of the Japanese ones: 勉强, 大學."""

import re
from collections.abc import Iterator

from app.grammar.corruption import Corruption, Match
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.grammar.suspect_span import SuspectSpan
from app.japanese.analysis import Analysis
from app.japanese.lexicon import CHINESE_FORMS
from app.text.changes import Change
from app.text.script import KANJI

_JAPANESE_FORMS = {form: kanji for kanji, forms in CHINESE_FORMS.items() for form in forms}
_UNQUOTED_KANJI = re.compile(f"[「『(][^」』)]*|([{KANJI}]+)")


def _write_in_chinese(match: Match) -> str | None:
    return match.with_character(CHINESE_FORMS)


def japanese_forms(suspect: SuspectSpan) -> Iterator[Change]:
    for index in range(suspect.start, suspect.end):
        if kanji := _JAPANESE_FORMS.get(suspect.sentence[index]):
            yield Change(index, index + 1, kanji)


def simplified_word(parsed: Analysis) -> Iterator[Change]:
    """A Japanese word in characters that only Chinese has. In quotation marks they are meant."""
    for run in _UNQUOTED_KANJI.finditer(parsed.text) if "中国語" not in parsed.text else ():
        japanese = "".join(_JAPANESE_FORMS[c] if _is_only_chinese(c) else c for c in run[1] or "")
        if run[1] in (None, japanese):
            continue
        change = Change(*run.span(1), japanese).trimmed(parsed.text)
        fixed = Analysis(change.apply(parsed.text))
        index = fixed.index_at(change.start)
        word, is_one_word = fixed.word(index), change.end <= fixed.offset(index + 1)
        if is_one_word and len(word.surface) > 1 and word.known and word.pos3 != "人名":
            yield change


def _is_only_chinese(character: str) -> bool:
    return character in _JAPANESE_FORMS and not character.encode("cp932", "ignore")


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
    rules={"simplified_word": simplified_word},
    explainers=[chinese_form],
)
