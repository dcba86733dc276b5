"""Which verb is meant, where kana or a kanji could be several: かった is 買った and 勝った."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from app.japanese.analysis import Analysis
from app.japanese.conjugation import current_form, paradigm
from app.japanese.lexicon import read_table
from app.japanese.morphology import Word, likely_homographs
from app.text.script import is_hiragana

_LISTED = [
    (paradigm(base, conjugation), re.compile(cue))
    for base, conjugation, cue in read_table("homophone_verbs")
]


class Verb(NamedTuple):
    start: int
    forms: Mapping[str, str]
    is_sure: bool


def verb_meant(parsed: Analysis, index: int, form: str, wanted: str) -> Verb | None:
    """The verb in `form` at word `index`, and whether its `wanted` form is sure.

    It starts sooner than that word where the dictionary has cut kana wrongly.
    """
    word, start = parsed.word(index), parsed.offset(index)
    forms = _paradigm(word)
    if "passive" not in forms or not _shows(forms, form, parsed.text_from(index)):
        return None
    end = start + len(forms[form])
    fitting = [
        (Verb(at, listed, True), cue)
        for listed, cue in _LISTED
        if (at := end - len(listed[form])) in (start, start - 1)
        and at >= 0
        and _shows(listed, form, parsed.text[at:])
        and (at == start or is_hiragana(parsed.text[at:start]))
    ]
    for verb, cue in sorted(fitting, key=lambda each: each[0].start):
        if cue.search(parsed.text[: verb.start]):
            return verb
    rivals = map(_paradigm, likely_homographs(word))
    ways = {each.get(wanted) for each in (forms, *rivals) if each.get(form) == forms[form]}
    return Verb(start, forms, len(ways) == 1 and _starts_there(parsed.word(index - 1), word))


def _paradigm(verb: Word) -> Mapping[str, str]:
    return paradigm(current_form(verb.base, verb.conjugation), verb.conjugation)


def _shows(forms: Mapping[str, str], form: str, text: str) -> bool:
    """ます and ない may go on as ました and なかった."""
    written = forms.get(form, "")
    return bool(written) and text.startswith(
        written[:-1] if form in ("polite", "negative") else written
    )


def _starts_there(before: Word, verb: Word) -> bool:
    """In a run of kana, what looks like a verb may be the end of a longer one."""
    if (
        verb.pos != "動詞"
        or len(verb.surface) > 1
        or not is_hiragana(before.surface[-1:] + verb.surface)
    ):
        return True
    if before.pos == "名詞":
        return len(before.surface) > 1 and (
            before.pos3 == "副詞可能" or verb.lemma in ("為る", "出来る")
        )
    return before.pos in ("助詞", "副詞", "代名詞", "接尾辞") or before.form.startswith("連用形")
