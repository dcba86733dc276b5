"""ます and です in the middle of a sentence."""

import re

from app.grammar.corruption import rewrite
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.japanese.conjugation import paradigm
from app.japanese.word_classes import starts_noun

_NEEDS_PLAIN = "つもり|こと|らしい|みたい|はず|よう|ため|だろう|ほう|前|まえ"
_POLITE = re.compile("(ます|ました|ません|です|でした)$")
_TAKES_PLAIN = re.compile(
    "と(思|おも|考え|かんがえ)|かもしれ|かどうか|でしょう|だろう|んです|のです|そうです|らしい"
    "|よう[にでなだ]|みたい|だけ|なら|べき|の[はがをに]|まで"
)
_LABELS = {
    "と思": "と思う",
    "とおも": "とおもう",
    "と考え": "と考える",
    "とかんがえ": "とかんがえる",
    "かもしれ": "かもしれない",
    "ようで": "ようです",
}


_CORRUPTIONS = [
    rewrite(6, f"[@verb+@plain] {_NEEDS_PLAIN}", "{0:polite}*3 {0:stem}"),
    rewrite(8, "[@verb+@plain] そう+#名詞", "{0:polite}"),
    rewrite(1.5, "[@verb+@plain+!=言う] #普通名詞|#準体助詞 は|が|を|に|です", "{0:polite}"),
    rewrite(2.5, "[@verb @ta] #普通名詞", "{0:stem}ました"),
    rewrite(5, "[@verb+@plain] と =思う", "{0:polite}*3 {0:stem}"),
    rewrite(5, "[@verb @ta] と =思う", "{0:stem}ました"),
    rewrite(5, "[@verb+@plain] か も", "{0:polite}"),
    rewrite(3, "[@verb+@plain] でしょう !か", "{0:polite}"),
    rewrite(
        5,
        "[@verb ない] と|つもり|こと|#普通名詞",
        "{0:stem}ません",
        lambda match: not match.at(2).has("と") or match.at(3).has("=思う"),
    ),
    rewrite(5, "@adj|@tai|@nai+@plain [] と =思う", "です"),
    rewrite(5, "@na|@noun [だ+@da] と =思う", "です"),
    rewrite(8, "[だろう] と =思う", "でしょう"),
    rewrite(10, "[@verb+#意志推量形] と =思う|=為る", "{0:stem}ましょう"),
    rewrite(1.5, "@adj+@plain [] #普通名詞", "です"),
    rewrite(3, "ます|です [] の で", "な"),
]


def style_of_ending(edit: EditContext) -> Reason | None:
    """The same ending of a sentence, in the other style."""
    first, stop = edit.phrase()
    if edit.word(stop).pos2 not in ("句点", ""):
        return None
    head = edit.word(first + (edit.word(first + 1).lemma == "為る"))
    pairs = [("だ", "です"), ("だった", "でした")] if not head.conjugation else []
    if "polite" in (forms := paradigm(head.base, head.conjugation)):
        stem = forms["polite"][:-1]
        pairs += [(forms["dictionary"], stem + "す"), (forms["past"], stem + "した")]
        pairs += [(forms["negative"], stem + "せん")]
    wrong, right = edit.wrong(first, stop), edit.right(first, stop)
    for plain, polite in pairs:
        if wrong.endswith(plain) and right == wrong.removesuffix(plain) + polite:
            return edit.reason("politeness.to_polite")
        if wrong.endswith(polite) and right == wrong.removesuffix(polite) + plain:
            return edit.reason("politeness.to_plain")
    return None


def plain_inside_sentence(edit: EditContext) -> Reason | None:
    first, stop = edit.phrase()
    # でしょう and らしい count as endings, but here they are what follows.
    for index in range(edit.after, stop + 1):
        wrong, right = edit.wrong(first, index), edit.right(first, index)
        last = edit.word(index - 1)
        if not _POLITE.search(wrong) or _POLITE.search(right):
            continue
        if not last.form.startswith(("終止形", "連体形")):
            continue
        if "いでした" in wrong or len(_POLITE.sub("", wrong)) > len(right):
            return None
        if match := _TAKES_PLAIN.match(edit.corrected, edit.offset(index)):
            ending = _LABELS.get(match[0], match[0])
        elif starts_noun(edit.word(index)):
            ending = edit.right(index, index + 1 + (edit.word(index).pos == "接頭辞"))
        elif edit.word(index).surface in ("と", "か") and edit.word(index + 1).pos == "動詞":
            return edit.reason("politeness.reported", wrong=wrong, right=right)
        else:
            return edit.reason("politeness.plain", wrong=wrong, right=right)
        return edit.reason("politeness.plain_before", wrong=wrong, right=right, ending=ending)
    return None


KIND = ErrorKind(
    corruptions=_CORRUPTIONS,
    may_change=frozenset({"politeness"}),
    explainers=[style_of_ending, plain_inside_sentence],
    precedence=90,
)
