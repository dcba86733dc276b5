"""The potential, the passive and the causative: misbuilt, or called for by the meaning."""

import re

from app.grammar.edit_context import EditContext
from app.grammar.reason import Reason
from app.japanese.conjugation import is_potential
from app.japanese.syntax import ANIMATE, noun_before


def potential(edit: EditContext, index: int) -> Reason | None:
    verb = edit.word(index)
    root = verb.base[:-2]
    # The いける of してはいけない has long ceased to mean "can go".
    if verb.base == "いける" or edit.start < edit.offset(index) + len(root):
        return None
    if re.match(".?(ら?れ|でき)", _written(edit, index)[len(root) :]):
        ending = verb.lemma[-1] if is_potential(verb) else "る"
        return edit.reason("verb_form.potential", verb=root + ending, form=verb.base)
    return edit.reason("verb_form.potential_needed", form=verb.base)


def needless_voice(edit: EditContext, index: int) -> Reason:
    verb = edit.word(index)
    if is_potential(verb) or verb.lemma == "出来る":
        return edit.reason("verb_form.potential_twice", form=verb.base)
    return edit.reason("verb_form.active")


def voice(edit: EditContext, index: int, name: str, base: str, form: str) -> Reason | None:
    """`name` is passive or causative, and `form` is that form of `base`."""
    verb, ending = edit.word(index), edit.word(index + 1)
    if edit.start > edit.offset(index + 2) - (ending.surface == ending.base):
        return None
    if edit.start == edit.offset(index + 2) and edit.old not in ("れ", "ら", "せ"):
        return None
    if edit.old in ("て", "た") and edit.start > edit.offset(index + 1):
        return None
    attempt = _written(edit, index)[len(verb.base) - 1 - (verb.lemma == "為る") :][:4]
    if name == "causative" and edit.word(index + 2).lemma == "られる":
        name, form = "causative_passive", form[:-1] + "られる"
    elif name == "causative":
        name = "causative" if "せ" in attempt else "causative_needed"
    elif verb.conjugation.startswith(("五段", "サ行")):
        name = "passive" if "れ" in attempt else "passive_needed"
    elif (edit.old, edit.new) == ("", "ら"):
        name = "passive" if _which_rareru(edit, index) == "passive_needed" else "dropped_ra"
    else:
        name = _which_rareru(edit, index)
    return edit.reason(f"verb_form.{name}", verb=base, form=form)


def _written(edit: EditContext, index: int) -> str:
    return edit.wrong(index, max(edit.past_endings(index + 1), edit.after))


def _which_rareru(edit: EditContext, index: int) -> str:
    """The potential and the passive of a る-verb look alike."""
    rest = edit.text_from(index + 2)
    if _has_agent(edit, index) or re.match("て(い|き|しま)|た(もの|[一-龠])", rest):
        return "passive_needed"
    return "potential_needed" if re.match("な[いかく]|ませ|ず|ように", rest) else "rareru"


def _has_agent(edit: EditContext, index: int) -> bool:
    return any(
        marker in ("に", "から", "にも") and noun_before(edit, noun + 1).kind in ANIMATE
        for noun, marker in edit.marked(index)
    )
