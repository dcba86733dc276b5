"""The forms of adjectives, and of たい and ない, which conjugate like those in い."""

import re

from app.grammar.corruption import rewrite
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.japanese.conjugation import paradigm
from app.japanese.lexicon import dictionary_word
from app.japanese.syntax import noun_before
from app.japanese.word_classes import inflects_like_i, is_na_adjective, is_noun

_I = "@adj|@tai"
_KU = f"{_I}+#連用形-一般"
_KATTA = "@adj|@tai|@nai+#連用形-促音便"
_I_ENDING = re.compile("い?(く|かっ|けれ)")
_GARU = re.compile("が[らりるっ]")
_FEELING = re.compile("(ほし|欲し|た|怖|こわ|嫌|いや|寒|暑|痛|し)$")
_NA_FORMS = [
    ("negative", re.compile("(じゃ|では)(ない|なかった|ありません(でした)?|なく)")),
    ("past", re.compile("でした|だった")),
    ("te", re.compile("で(?![すしは])")),
    ("adverb", re.compile("に")),
]


_CORRUPTIONS = [
    rewrite(
        26,
        f"[{_KATTA} た です]",
        "{0:dictionary}でした*6 {0}たでした*2 {0:adverbial}でした*0.7"
        " {0:stem}でした*0.4 {0:dictionary}だったです*0.4 {0:dictionary}ました*0.2",
    ),
    rewrite(
        8,
        f"[{_KATTA}] た|たら|たり",
        "{0:dictionary}かっ*4 {0:stem}か*2"
        " {0:dictionary}だっ*3 {0:adverbial}かっ*0.6 {0:stem}だっ*0.4",
    ),
    rewrite(4, f"[{_KATTA}] た から|と|の|けど|#名詞", "{0:dictionary}でし"),
    rewrite(
        22,
        f"[{_KU}] @nai",
        "{0:dictionary}じゃ*4 {0:dictionary}く*3 {0:dictionary}*2"
        " {0}じゃ*1.5 {0:stem}*1.5 {0:dictionary}では*0.7 {0:stem}じゃ*0.5",
    ),
    rewrite(
        25,
        f"[{_KU}] あり ませ",
        "{0:dictionary}じゃ*3 {0:dictionary}では*2 {0}じゃ*2"
        " {0:dictionary} {0:dictionary}く {0}ない*0.5",
    ),
    rewrite(
        18,
        "[@adj|@tai+#連用形-一般 て]",
        "{0:dictionary}で*4 {0:dictionary}くて*3 {0}で*1.5 {0:dictionary}て {0:stem}て*0.7",
    ),
    rewrite(
        25,
        "[@adj+#連用形-一般 て] @adj|@na",
        "{0:dictionary}と*3 {0:dictionary}*1.5 {0}と*0.4 {0:dictionary}や*0.3",
    ),
    rewrite(6, "[なく て]", "ないくて なくで ないて"),
    rewrite(10, "が|は|く [なく+#形容詞 て]", "ないで"),
    rewrite(
        18,
        f"[{_KU}] =成る|=為る",
        "{0:dictionary}*4 {0:dictionary}に*4 {0:dictionary}く*1.5 {0:stem}に*0.7 {0:stem}*0.7",
    ),
    rewrite(10, "[なく] =成る", "ないに*2 ない なくに"),
    rewrite(
        6,
        "[@adj+#連用形-一般+!=良い|=凄い|=宜しい] #動詞+!=有る|=成る",
        "{0:dictionary}*3 {0:dictionary}に*2 {0}に",
    ),
    rewrite(
        1.8, "[@adj|@tai+@plain+!=良い] です", "{0:stem}*3 {0:adverbial}*2 {0}だ*0.2 {0}な*0.5"
    ),
    rewrite(
        1.2, "[@adj+@plain+!=良い] #普通名詞+!#サ変可能", "{0:adverbial}*2 {0:stem} {0:stem}な*0.5"
    ),
    rewrite(14, "[@adj|@tai+#語幹-一般] =過ぎる|さ", "{0:dictionary}*4 {0:adverbial}"),
    rewrite(9, "[@adj+#語幹-一般] そう", "{0:adverbial}"),
    rewrite(12, "@adj+#語幹-一般+!=良い [] そう", "さ"),
    rewrite(12, "@verb+#連用形-一般 た [] そう な|に", "さ"),
    rewrite(14, "[@adj+#語幹-一般] そう な|に", "{0:dictionary}"),
    rewrite(14, "[よさ|良さ] そう", "いさ よ いいさ"),
    rewrite(
        10,
        "[@adj|@tai+#仮定形] ば",
        "{0:dictionary}けれ*2 {0:dictionary}れ {0:adverbial}れ {0:stem}かれ",
    ),
    rewrite(14, "[よく|良く] @nai|あり|て|=成る", "いく*2 いいく*2"),
    rewrite(8, "[よかっ|良かっ]", "いかっ いいかっ*2"),
    rewrite(1.5, "[いい] です|#名詞", "い いいい*0.3"),
    rewrite(8, "[大きな|小さな] #名詞", "{0:root}いな*3 {0:root}の {0:root}"),
    rewrite(14, "[よかっ|良かっ た です]", "いいでした*4 いいだったです"),
    rewrite(14, "[よく|良く て]", "いいで*3 いいと"),
    rewrite(14, "[よく|良く] @nai|あり", "いいじゃ*3 いい"),
    rewrite(8, "[@adj+#語幹-一般 さ] は|を|が|に", "{0:dictionary} {0:adverbial}*0.5"),
    rewrite(6, "[近く|遠く] に|の|から|で|まで", "{0:root}い"),
    rewrite(8, "[なさ] そう", "な ない"),
    rewrite(2, "[@nai|@adj+@plain] から", "{0:te}"),
]


def i_adjective(edit: EditContext) -> Reason | None:
    if not edit.in_hiragana:
        return None
    for index in (edit.index - edit.at_word_start, edit.index):
        word = edit.word(index)
        forms = paradigm(word.base, word.conjugation) if inflects_like_i(word) else {}
        if not forms or (word.lemma == "無い" and edit.at_word_start and index == edit.index):
            continue
        is_ii = word.surface.startswith("よ") and word.lemma == "良い"
        if is_ii and edit.start == edit.offset(index) and edit.old.startswith("い"):
            return edit.reason("adjective_form.ii", right=edit.right(index, _stop(edit, index)))
        if edit.start >= edit.offset(index) + len(forms["stem"]):
            return _form(edit, index)
    return None


def _stop(edit: EditContext, index: int) -> int:
    following = edit.word(index + 1)
    joined = following.lemma in ("無い", "有る", "成る", "過ぎる", "そう", "さ")
    return max(edit.past_endings(index + 1 + joined), edit.after)


def _form(edit: EditContext, index: int) -> Reason | None:
    word, following = edit.word(index), edit.word(index + 1)
    first, stop = edit.head(index), _stop(edit, index)
    inside = edit.start < edit.offset(index + 1)
    if not inside and (edit.new not in ("", "て") or word.form.startswith(("終止形", "連体形"))):
        return None
    if word.surface.endswith("かっ"):
        name = "conditional" if following.surface == "たら" else "past"
    elif word.surface.endswith("けれ"):
        name = "conditional"
    elif word.form.startswith("語幹"):
        name = "stem" if following.lemma in ("過ぎる", "そう", "さ") else ""
    elif not word.surface.endswith("く"):
        name = "final_i" if (edit.old, edit.new) == ("", "い") else ""
    elif following.lemma in ("無い", "有る") or edit.rest.startswith("はな"):
        name = "negative"
    elif following.lemma == "て":
        name = "te"
    elif following.pos == "助詞":
        name = ""
    else:
        name = "adverb" if following.pos == "動詞" or edit.old in ("い", "いに", "に") else ""
    if not name:
        return None
    return edit.reason(
        f"adjective_form.{name}",
        adjective=edit.right(first, index) + word.base,
        wrong=edit.wrong(first, stop),
        right=edit.right(first, stop),
        ending=following.base,
    )


def na_adjective(edit: EditContext) -> Reason | None:
    """きれい and きらい lose their own い when they are taken for い-adjectives."""
    index = edit.index - edit.at_word_start
    word = edit.word(index)
    adjective = is_na_adjective(word)
    is_auxiliary = word.lemma in ("みたい", "そう", "様") and word.pos == "形状詞"
    if (
        is_auxiliary
        and edit.word(index + 1).surface == "に"
        and edit.old in ("", "な", "く", "の", "で")
    ):
        right = word.surface + "に"
        if edit.new.endswith("に"):
            return edit.reason("adjective_form.like_na", word=word.surface, right=right)
    if not (adjective or is_noun(word)) or not edit.in_hiragana:
        return None
    if edit.corrected[edit.start : edit.offset(index + 1)] not in ("", "い"):
        return None
    name = noun_before(edit, index + 1).text
    ending_dropped = adjective and edit.at_word_start and edit.old in ("い", "な") and not edit.new
    if ending_dropped and edit.following.lemma in ("です", "だ"):
        return edit.reason("adjective_form.na_bare", word=name)
    # With a modifier, one that can be a noun is a noun: 体の健康に.
    is_modified = edit.word(index - 1).surface in ("の", "な") or is_noun(edit.word(index - 1))
    is_surely_na = word.pos == "形状詞" or (adjective and edit.old == "で" and not is_modified)
    as_i_adjective = _I_ENDING.match(edit.sentence, edit.start)
    for form, pattern in _NA_FORMS:
        if not (match := pattern.match(edit.corrected, edit.offset(index + 1))):
            continue
        fitting = {"adverb": ("", "な", "で", "だ", "い"), "te": ("と", "だで", "な", "だと")}
        if edit.end > match.end():
            return None
        if as_i_adjective or (is_surely_na and edit.new and edit.old in fitting.get(form, ())):
            key = f"adjective_form.na_{form}" if adjective else "copula.noun_ending"
            return edit.reason(key, word=name, right=name + match[0])
    return None


def derived_word(edit: EditContext) -> Reason | None:
    """A noun in さ, a verb in がる, or an adjective in 的."""
    previous = edit.previous
    if (
        edit.old == "的"
        and not edit.new
        and (is_noun(previous) or is_na_adjective(previous) or previous.pos == "副詞")
    ):
        describes = edit.following.surface in ("に", "な", "で", "です")
        return edit.reason("adjective_form.no_teki", word=previous.surface) if describes else None
    if (edit.old, edit.new) == ("い", "さ") and edit.is_boundary(edit.end):
        first = edit.index - edit.at_word_start
        stem = edit.corrected[edit.offset(first) : edit.start]
        if inflects_like_i(dictionary_word(stem + "い")):
            return edit.reason("adjective_form.noun", adjective=stem + "い", right=stem + "さ")
    if _GARU.match(edit.corrected, edit.start) and "が" in edit.new and "が" not in edit.old:
        before = edit.corrected[: edit.start]
        return edit.reason("adjective_form.garu") if _FEELING.search(before) else None
    if _GARU.match(edit.old + edit.rest) and edit.old and "が" not in edit.new:
        before = edit.corrected[: edit.start]
        return edit.reason("adjective_form.no_garu") if _FEELING.search(before) else None
    return None


KIND = ErrorKind(
    corruptions=_CORRUPTIONS, explainers=[derived_word, i_adjective, na_adjective], precedence=120
)
