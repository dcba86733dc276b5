"""The forms of a verb: how each is made, and what calls for it."""

from collections.abc import Mapping

from app.grammar.edit_context import EditContext
from app.grammar.reason import Reason
from app.japanese.conjugation import is_potential, paradigm, unvoiced
from app.japanese.lexicon import CONSTRUCTIONS, is_a
from app.japanese.morphology import Word
from app.text.script import has_kanji

# The longest first: 食べられる also starts with the stem.
_FORMS = ("causative", "passive", "conditional", "volitional", "te", "past", "negative")
_FIRST_KANA = {"する": "さしすせ", "くる": "きくこ"}
_SOUND_CHANGES = {
    "っ": {"い": "う", "ち": "つ", "り": "る"},
    "ん": {"み": "む", "び": "ぶ", "に": "ぬ"},
}


def construction_after(edit: EditContext, form: str, position: int) -> str | None:
    """What stands at `position`, if the learner wrote it and it calls for this form."""
    if position < edit.end:
        return None
    patterns = CONSTRUCTIONS.get(form, ())
    return next((name for name, regex in patterns if regex.match(edit.corrected, position)), None)


def verb_form(edit: EditContext) -> Reason | None:
    index = _verb_at_edit(edit)
    if index is None:
        return None
    verb = edit.word(index)
    forms = paradigm(verb.base, verb.conjugation)
    if not forms:
        return None
    if is_potential(verb) and edit.start < edit.offset(index) + len(verb.base) - 1:
        return _potential(edit, index)
    if edit.start < edit.offset(index) + _root_length(verb):
        return None
    if (
        verb.base in _FIRST_KANA
        and edit.old
        and edit.sentence[edit.offset(index)] not in _FIRST_KANA[verb.base]
    ):
        return None
    return _negation(edit, index) or _form(edit, index, forms)


def _form(edit: EditContext, index: int, forms: Mapping[str, str]) -> Reason | None:
    if edit.start > edit.offset(index + 2):
        return None
    noun = edit.right(edit.head(index), index)
    base = _sure_base(edit, index)
    text = edit.corrected[edit.offset(index) :]
    written = edit.sentence[edit.offset(index) :]
    name, form = _form_in(text, forms, edit.word(index + 1))
    end = edit.offset(index) + len(form)
    if (
        base is None
        and name in ("te", "past")
        and edit.start <= end
        and not written.startswith(form)
    ):
        return edit.reason(f"verb_form.{name}_is", form=form)
    if name is None or base is None or (edit.start > end and name not in ("passive", "causative")):
        return None
    values = {"verb": noun + base, "form": noun + forms[name]}
    if name in ("passive", "causative"):
        return _voice(edit, index, name, values)
    if written.startswith(tuple(forms["passive"][:-1] + ending for ending in "またてる")):
        return edit.reason("verb_form.active")
    if name in ("te", "past", "negative", "conditional", "volitional", "polite"):
        if written.startswith(form):
            return None
        if _is_misbuilt(edit, end, form, forms, written):
            return edit.reason(f"verb_form.{name}", **values)
    if ending := construction_after(edit, name, end):
        return edit.reason(f"verb_form.{name}_before", ending=ending, **values)
    if name in ("te", "conditional", "volitional"):
        return edit.reason(f"verb_form.{name}_needed", **values)
    return None


def _potential(edit: EditContext, index: int) -> Reason | None:
    verb = edit.word(index)
    # The いける of してはいけない has long ceased to mean "can go".
    if verb.base == "いける" or edit.start < edit.offset(index) + len(verb.base) - 2:
        return None
    return edit.reason("verb_form.potential", form=verb.base)


def _verb_at_edit(edit: EditContext) -> int | None:
    index = edit.index
    if edit.word(index).pos == "動詞" and not edit.at_word_start:
        return index
    if edit.word(index).pos == "動詞" and edit.new and _root_length(edit.word(index)) == 0:
        return index
    index -= edit.at_word_start
    while edit.word(index).pos == "助動詞" or edit.word(index).lemma in ("て", "たり"):
        index -= 1
    return index if edit.word(index).pos == "動詞" else None


def _root_length(verb: Word) -> int:
    return len(verb.base) - (
        2 if verb.base.endswith(("する", "くる")) and "変格" in verb.conjugation else 1
    )


def _sure_base(edit: EditContext, index: int) -> str | None:
    """In kana, よんで may be of よむ or よぶ: only what the learner wrote can tell.

    Nothing tells the きて of くる from that of きる.
    """
    verb = edit.word(index)
    if (
        verb.surface == "き"
        and not edit.rest.startswith(("ま", "た", "な"))
        and edit.head(index) == index
    ):
        return None
    # おきるます shows that おきます is not of おく.
    if verb.conjugation.startswith("五段") and edit.old == "る" and edit.at_word_start:
        return verb.base if has_kanji(verb.surface) else None
    endings = _SOUND_CHANGES.get(verb.surface[-1])
    if not endings or has_kanji(verb.surface) or len(verb.surface) > 2:
        return verb.base
    written = edit.sentence[edit.offset(index) + 1 :][:1]
    if verb.surface == "いっ" and written in ("き", "く"):
        return "いく"
    ending = endings.get(written, written)
    return verb.surface[0] + ending if ending in endings.values() else None


def _form_in(text: str, forms: Mapping[str, str], following: Word) -> tuple[str | None, str]:
    """The name of the form that starts `text`, and as much of it as does not inflect."""
    for name in _FORMS:
        form = forms[name][:-1] if name in ("causative", "passive", "negative") else forms[name]
        if text.startswith(form) and following.lemma not in ("たい", "ながら", "為さる"):
            return name, form
    if following.lemma == "ます":
        return "polite", forms["polite"][:-1]
    for name in ("dictionary", "stem"):
        if text.startswith(forms[name]) and following.lemma not in ("ず", "てる", "ちゃう"):
            return name, forms[name]
    return None, ""


def _is_misbuilt(
    edit: EditContext, end: int, form: str, forms: Mapping[str, str], written: str
) -> bool:
    """The learner reached for this form, with its last sound, and made no other real one."""
    if edit.end > end:
        return False
    attempt = written[: len(form) + len(edit.old) - len(edit.new)]
    if attempt in forms.values() or len(edit.old) > 2:
        return False
    return unvoiced(attempt[-1:]) == unvoiced(form[-1])


def _voice(edit: EditContext, index: int, name: str, values: dict[str, str]) -> Reason | None:
    verb, ending = edit.word(index), edit.word(index + 1)
    if edit.start > edit.offset(index + 2) - (ending.surface == ending.base):
        return None
    if edit.start == edit.offset(index + 2) and edit.old not in ("れ", "ら", "せ"):
        return None
    if name == "causative" and edit.word(index + 2).lemma == "られる":
        form = values["form"][:-1] + "られる"
        return edit.reason("verb_form.causative_passive", verb=values["verb"], form=form)
    if name == "passive" and not verb.conjugation.startswith(("五段", "サ行")):
        name = "rareru"
    return edit.reason(f"verb_form.{name}", **values)


def _negation(edit: EditContext, index: int) -> Reason | None:
    stop = edit.past_endings(index + 1)
    negative = any(word.lemma in ("ず", "ない") for word in edit.words[index:stop])
    wrong = edit.wrong(index, stop)
    if not negative or edit.end > edit.offset(stop):
        return None
    if edit.right(index, stop).endswith("ませんでした") and wrong.endswith(
        ("いでした", "たでした", "せでした", "んした")
    ):
        return edit.reason("verb_form.polite_negative_past")
    if not any(ending in wrong for ending in ("ませ", "な", "ず")):
        for word in reversed(edit.words[max(0, index - 6) : index]):
            if is_a(word, "needs_negative"):
                return edit.reason("verb_form.negative_after", word=word.surface)
        return edit.reason("verb_form.negative_needed")
    return None
