"""する after a noun, against だ and なる: 安心でした for 安心しました, 有名します for 有名です."""

import re

from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.japanese.syntax import noun_before
from app.japanese.word_classes import is_na_adjective, is_noun

_IN_PLACE_OF_SURU = re.compile("に?な[りるっら]|で[すし、]|だ|っ[てた]|で(?!き)")
_SURU = re.compile("する|し(ま|て|た|な)")


def suru(edit: EditContext) -> Reason | None:
    previous, word = edit.previous, edit.word(edit.index)
    if not edit.at_word_start or not edit.old or not edit.in_hiragana:
        return None
    noun = noun_before(edit, edit.index).text
    is_action = previous.pos3.startswith("サ変") or previous.pos == "副詞"
    if word.lemma == "為る" and is_action and _IN_PLACE_OF_SURU.match(edit.sentence, edit.start):
        # ご案内になる honours the guide, and ご案内する humbles them.
        is_humble = noun.startswith(("ご", "お")) and edit.old.startswith("にな")
        return (
            edit.reason("politeness.humble")
            if is_humble
            else edit.reason("verb_form.suru", noun=noun)
        )
    is_copula = word.lemma in ("だ", "です") or word.surface == "で"
    if is_copula and (is_noun(previous) or is_na_adjective(previous)) and word.surface != "に":
        was_suru = _SURU.match(edit.sentence, edit.start)
        return edit.reason("copula.not_suru", word=noun) if was_suru else None
    return None


KIND = ErrorKind(explainers=[suru], precedence=65)
