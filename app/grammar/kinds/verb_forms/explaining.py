"""The forms of a verb: how each is made, and what calls for it."""

import unicodedata
from collections.abc import Mapping

from app.grammar.edit_context import EditContext
from app.grammar.kinds.verb_forms.explaining_voice import needless_voice, potential, voice
from app.grammar.phrases import phrase_around
from app.grammar.reason import Reason
from app.japanese.conjugation import is_potential, paradigm, unvoiced
from app.japanese.lexicon import CONSTRUCTIONS, IDIOMS, VERB_PAIRS, is_a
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
        return potential(edit, index)
    if edit.start < edit.offset(index) + _root_length(verb):
        return _changed_stem(edit, index)
    if (
        verb.base in _FIRST_KANA
        and edit.old
        and edit.sentence[edit.offset(index)] not in _FIRST_KANA[verb.base]
    ):
        return None
    return _negation(edit, index) or _polite_ending(edit, index) or _form(edit, index, forms)


def set_pattern(edit: EditContext) -> Reason | None:
    """The change lies inside the pattern, and not in the ending that it may inflect."""
    phrase = (
        phrase_around(edit, IDIOMS["pattern"])
        if edit.in_hiragana and max(len(edit.old), len(edit.new)) < 3
        else None
    )
    if phrase and edit.new and edit.new in phrase and edit.word(edit.index).pos == "動詞":
        return edit.reason("verb_form.set_pattern", phrase=phrase)
    return None


def _changed_stem(edit: EditContext, index: int) -> Reason | None:
    """続いて for 続けて: a る-verb whose last vowel changes, as if it were a う-verb."""
    verb = edit.word(index)
    stem = verb.base[:-1]
    is_last_kana = edit.start == edit.offset(index) + len(stem) - 1 > edit.offset(index)
    if "一段" not in verb.conjugation or not is_last_kana or len(edit.old) != 1:
        return None
    # The dictionary knows 入れる as "put in", and not as the potential of 入る.
    if edit.old == "ら" and {verb.base, stem[:-1] + "る"} in map(set, VERB_PAIRS):
        return potential(edit, index)
    if not edit.new:
        return None
    if edit.old in "いっん" or _consonant(edit.old) == _consonant(stem[-1]):
        return edit.reason("verb_form.ichidan", verb=verb.base, stem=stem)
    return None


def _consonant(kana: str) -> str:
    """Unicode names た, ち and つ TA, TI and TU. The わ of 買わない belongs with the vowels."""
    return unicodedata.name(kana, "")[:-1].removesuffix("W")


def _polite_ending(edit: EditContext, index: int) -> Reason | None:
    if edit.word(index + 1).lemma != "ます" or edit.start < edit.offset(index + 1):
        return None
    if (edit.old, edit.new) == ("で", "ま"):
        return edit.reason("verb_form.not_desu")
    is_misbuilt = edit.wrong(index + 1, index + 3) in ("ますた", "また", "ますでした", "ましだ")
    return edit.reason("verb_form.polite_past") if is_misbuilt else None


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
        # A missing っ is better told as a slip of spelling.
        is_slip = (edit.old, edit.new) == ("", "っ")
        return None if is_slip else edit.reason(f"verb_form.{name}_is", form=form)
    if name is None or base is None or (edit.start > end and name not in ("passive", "causative")):
        return None
    values = {"verb": noun + base, "form": noun + forms[name]}
    if name in ("passive", "causative"):
        return voice(edit, index, name, values["verb"], values["form"])
    if written.startswith(tuple(forms["passive"][:-1] + ending for ending in "またてる")):
        return needless_voice(edit, index)
    if edit.old == "れ" and not edit.new and is_potential(edit.word(index)):
        return needless_voice(edit, index)
    if name in ("te", "past", "negative", "conditional", "volitional", "polite"):
        # 選べない is no failed 選ばない, but another form.
        is_potential_negative = "potential" in forms and written.startswith(
            forms["potential"][:-1] + "な"
        )
        if written.startswith(form) or (name == "negative" and is_potential_negative):
            return None
        if _is_misbuilt(edit, end, form, forms, written):
            return edit.reason(f"verb_form.{name}", **values)
    wonders = name == "volitional" and edit.word(index - 1).surface == "どう"
    if not wonders and (ending := construction_after(edit, name, end)):
        return edit.reason(f"verb_form.{name}_before", ending=ending, **values)
    if name == "te" and (edit.old, edit.new) == ("", "っ"):
        return edit.reason("verb_form.te", **values)
    if name in ("te", "conditional", "volitional"):
        return edit.reason(f"verb_form.{name}_needed", **values)
    return None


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
