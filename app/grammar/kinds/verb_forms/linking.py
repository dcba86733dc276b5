"""One way to link a verb or an adjective to what follows, in the place of another."""

import re
from collections.abc import Mapping

from app.grammar.edit_context import EditContext
from app.grammar.reason import Reason
from app.japanese.conjugation import paradigm
from app.japanese.lexicon import is_a
from app.japanese.word_classes import CONTENT_WORDS, starts_noun

_CONDITIONS = ("tara", "ba", "to", "nara")
_WILL = re.compile("ください|下さい|たい(です|と|。)|ましょう|ませんか|つもり|うと思|ほしい|いただ")
_UNREAL = re.compile("[ただ](のに|だろう|でしょう|はず|かも)|よかった|良かった")


def link(edit: EditContext) -> Reason | None:
    for index in range(edit.index, edit.index - 3, -1):
        word = edit.word(index)
        if not (forms := paradigm(word.base, word.conjugation)):
            continue
        links, start = _links(forms), edit.offset(index)
        fitting = [name for name in links if edit.corrected.startswith(links[name], start)]
        for right in sorted(fitting, key=lambda name: -len(links[name])):
            end = start + len(links[right])
            written = edit.sentence[start:].removesuffix(edit.corrected[end:])
            wrong = next((name for name in links if links[name] == written), None)
            if wrong and edit.is_boundary(end) and (name := _why(edit, wrong, right, end)):
                form = edit.right(edit.head(index), index) + links[right]
                return edit.reason(f"verb_form.{name}", form=form)
    return None


def _links(forms: Mapping[str, str]) -> dict[str, str]:
    plain, past, te = forms["dictionary"], forms["past"], forms["te"]
    links = {"plain": plain, "past": past, "te": te, "ba": forms["conditional"]}
    links |= {"tara": past + "ら", "to": plain + "と", "nara": plain + "なら", "tari": past + "り"}
    links |= {"temo": te + "も", "tewa": te + "は", "tamo": past + "も", "no": plain + "の"}
    if "polite" in forms:
        links |= {"stem": forms["stem"], "ni": forms["stem"] + "に", "plain_ni": plain + "に"}
        links["polite"] = forms["polite"]
    return links


def _why(edit: EditContext, wrong: str, right: str, end: int) -> str | None:
    rest, following = edit.corrected[end:], edit.word(edit.index_at(end))
    match right:
        case "temo" if rest.startswith(("いい", "良い", "よろし", "かま", "構", "大丈夫")):
            return "permission"
        case "temo" if wrong != "tewa":
            return "even_if"
        case "tewa" if rest.startswith(("いけ", "だめ", "ダメ", "なりま", "ならな")):
            return "prohibition"
        case "tara" | "ba" | "to" | "nara" if wrong in _CONDITIONS:
            return _which_condition(edit, wrong, right, end)
        case "tari" if len(re.findall("[ただ]り", edit.corrected)) > 1:
            return "tari"
        case "ni" if is_a(following, "motion") or rest.startswith(("やって", "いらっしゃ", "伺")):
            return "purpose"
        case "te" if wrong in ("to", "plain", "past", "polite") and not rest.startswith("以来"):
            is_free = following.pos in CONTENT_WORDS and following.pos2 != "非自立可能"
            return "te_link" if is_free or following.surface == "、" else None
        case "plain" | "past" if wrong in ("stem", "te", "no") and starts_noun(following):
            return "before_noun"
    return None


def _which_condition(edit: EditContext, wrong: str, right: str, end: int) -> str | None:
    rest = edit.corrected[end:]
    if right == "ba" and rest.startswith(("よかった", "良かった")):
        return "regret"
    if right == "nara":
        return "supposing"
    if wrong == "to" and _WILL.search(rest):
        return "no_will_after_to"
    if right == "ba":
        return "needed_condition"
    if wrong != "to" and wrong != "tara" and _tells_of_past(edit, end) and not _UNREAL.search(rest):
        return "then_happened"
    if right == "to":
        return (
            None
            if edit.word(edit.index_at(end) - 1).pos2 == "格助詞" and rest[:1] in "思言"
            else "whenever"
        )
    return "once_done"


def _tells_of_past(edit: EditContext, position: int) -> bool:
    """By the た that ends a later clause; one before a noun says nothing of the sentence."""
    return any(
        word.lemma == "た" and not starts_noun(edit.word(index + 1))
        for index, word in enumerate(edit.words)
        if edit.offset(index) >= position
    )
