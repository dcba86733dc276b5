"""The type of an edit, and the reason for it."""

from app.grammar.catalogue import KINDS
from app.grammar.edit_context import EditContext
from app.grammar.reason import Reason
from app.japanese.lexicon import CLASSES
from app.japanese.word_classes import CONTENT_WORDS
from app.text.changes import Change

_MAY_BE_LACKING = ("particle", "punctuation", "other")
_EXPLAINERS = [explainer for kind in KINDS.values() for explainer in kind.explainers]


def find_reason(sentence: str, change: Change) -> Reason:
    """Takes a folded sentence and the change that mends its one error."""
    edit = EditContext(sentence, change)
    return next(filter(None, (explain(edit) for explain in _EXPLAINERS)), None) or _unexplained(
        edit
    )


def reason_to_check(words: str, kind: str, *, lacks: bool, point: str | None = None) -> Reason:
    """Names what to look at, and no fix. `kind` and `point` are those of the likeliest fix."""
    name = f"lacking_{kind}" if lacks and kind in _MAY_BE_LACKING else kind
    reason = Reason(f"hint.{name}", words=words)
    reason.point = point
    return reason


def _unexplained(edit: EditContext) -> Reason:
    """Says what to write, and claims nothing more."""
    first, stop = edit.phrase()
    kind = _type_by_words(edit)
    if kind == "particle":
        return edit.reason("particle.better", wrong=edit.old, right=edit.new)
    # A kana or two mean little without the word that they belong to.
    stands_alone = edit.whole_words and (len(edit.old + edit.new) > 2 or not edit.in_hiragana)
    if not edit.old and (stands_alone or not edit.wrong(first, stop)):
        return edit.reason(f"{kind}.missing")
    if not edit.new and (stands_alone or not edit.right(first, stop)):
        return edit.reason(f"{kind}.needless")
    return edit.reason(f"{kind}.better")


def _type_by_words(edit: EditContext) -> str:
    if {edit.old, edit.new} <= CLASSES["core_particle"]:
        return "particle"
    first, _ = edit.phrase()
    head, touched = edit.word(first), edit.word(edit.index)
    content = touched.pos in CONTENT_WORDS
    if content and edit.old and edit.new and edit.at_word_start and touched.pos2 != "非自立可能":
        return "word_choice"
    if not edit.in_hiragana:
        return "word_choice" if content and edit.old and edit.new else "other"
    if head.pos in ("動詞", "形容詞") and edit.start > edit.offset(first):
        return "verb_form" if head.pos == "動詞" else "adjective_form"
    if touched.lemma in ("だ", "です"):
        return "copula"
    inside_noun = touched.pos == "名詞" and not edit.at_word_start and edit.after == edit.index + 1
    return "spelling" if inside_noun and len(edit.old) == len(edit.new) == 1 else "other"
