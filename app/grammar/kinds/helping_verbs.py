"""A helping verb after て that is left out, or has the wrong direction."""

from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason

_TEXTS = {
    "有る": "tense.te_aru",
    "呉れる": "word_choice.favour_received",
    "下さる": "word_choice.favour_received",
    "貰う": "word_choice.favour_got",
    "頂く": "word_choice.favour_got",
    "仕舞う": "verb_form.te_shimau",
    "置く": "verb_form.te_oku",
    "見る": "verb_form.te_miru",
    "来る": "verb_form.te_kuru",
    "行く": "verb_form.te_iku",
    "欲しい": "verb_form.te_hoshii",
}
# How learners begin the verb that is the other of a pair.
_OPPOSITES = {
    "下さる": ("いただ", "頂", "あげ", "もら"),
    "頂く": ("くださ", "下さ"),
    "貰う": ("くれ",),
    "来る": ("行", "いく", "いき", "いっ"),
    "行く": ("来", "くる", "き"),
}


def helping_verb(edit: EditContext) -> Reason | None:
    for index in range(edit.index, max(edit.after, edit.index + 1)):
        word, before = edit.word(index), edit.word(index - 1)
        if (before.lemma, before.pos2) != ("て", "接続助詞") or word.lemma not in _TEXTS:
            continue
        # The ください of a request is no favour that was done.
        if word.surface in ("ください", "下さい") and edit.word(index + 1).lemma != "ます":
            return None
        is_added = edit.start <= edit.offset(index) and edit.end >= edit.offset(index + 1) - 1
        is_added &= word.surface[0] not in edit.old and (
            edit.start < edit.offset(index) or not edit.old
        )
        is_added &= edit.start > edit.offset(index - 2) or edit.word(index - 2).lemma == "為る"
        written = edit.sentence[edit.offset(index) :]
        is_swapped = edit.start <= edit.offset(index) and written.startswith(
            _OPPOSITES.get(word.lemma, ())
        )
        if is_swapped or (is_added and len(edit.new) > 1):
            return edit.reason(_TEXTS[word.lemma])
    return None


KIND = ErrorKind(explainers=[helping_verb], precedence=55)
