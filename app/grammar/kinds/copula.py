"""だ and です: left out, added, or conjugated like an adjective."""

import re

from app.grammar.corruption import rewrite
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.japanese.morphology import Word
from app.japanese.syntax import noun_before
from app.japanese.word_classes import ends_plain_clause, inflects_like_i, is_na_adjective, is_noun

_NOMINAL = "@na|@noun"
_TAKES_NA = re.compile("のです|ので|のに|んです|んだ|のだ|の[かはがを]|の(?=[？。])")
_TAKES_DA = re.compile("から|けれど|けど|そう|し|と|が|なんて")
_DROPS_DA = re.compile(
    "でしょう|だろう|かもしれ|かも知れ|らしい|みたい|です|でした|なら|かどうか|かな|では|じゃ"
)


_CORRUPTIONS = [
    rewrite(14, f"{_NOMINAL} [だ+@da] から|し|けど|が+#接続助詞", "-*5 な*1.5"),
    rewrite(9, f"{_NOMINAL} [だ+@da] と =思う|=言う|=聞く", "-*4 な*1.5 の*0.3"),
    rewrite(10, f"{_NOMINAL} [だ+@da] そう", "な の"),
    rewrite(9, "@adj|@tai|@nai+@plain [] と|から|けど|し|が+#助詞", "だ"),
    rewrite(1.8, "@verb|@ta+@plain [] と|から|けど|し+#助詞", "だ"),
    rewrite(2.5, "@adj|@tai|@nai+@plain [] @stop|ね|よ|そう", "だ"),
    rewrite(0.2, "@verb|@ta+@plain [] @stop", "だ"),
    rewrite(6, f"{_NOMINAL}|@adj [] でしょう|だろう", "だ*2 な"),
    rewrite(6, f"{_NOMINAL}|@adj+!#準体助詞 [] か も", "だ*2 な*0.5"),
    rewrite(6, f"{_NOMINAL} [] らしい|みたい", "だ*2 な*0.5"),
    rewrite(3, "@na [] です|でし|だっ", "な*5 だ*0.6 い*1 に*0.3"),
    rewrite(0.1, "@noun|つもり [] です|でし", "だ"),
    rewrite(0.2, "@noun|@na|@adj|@tai|@nai [です]", "ます*3 でです す"),
    rewrite(0.9, "[ます] @stop|か", "{0}です"),
    rewrite(1.3, "まし [た] @stop|か|から", "たです*3 たでした"),
    rewrite(0.8, "でし [た] @stop", "たです"),
    rewrite(3, "ませ [ん] @stop|か", "んです"),
    rewrite(24, "@na [じゃ] @nai|あり", "く*5 -*2 な なじゃ*1.5 くじゃ*0.5 だ*0.3"),
    rewrite(24, "@na [で は] @nai|あり", "く*5 -*2 なでは くは*0.5"),
    rewrite(5, "@noun [じゃ] あり ませ", "く で*0.5"),
    rewrite(8, "[じゃ ない] です", "じゃくない じゃあらない じゃな"),
    rewrite(
        8,
        "[じゃ|は あり ませ ん]",
        "{0}ないません {0}ません {0}ないあります",
        lambda match: match.at(0).has("じゃ") or match.at(-1).has("で"),
    ),
    rewrite(14, "@na [でし た]", "かったです*4 かったでした だったでした ました*0.5"),
    rewrite(14, "@na [だっ] た|たら", "かっ*4 だ だかっ*0.5"),
    rewrite(2, "@noun [でし た]", "だったでした ですた ました*0.5 かったです*0.5 でしだ*0.5"),
    rewrite(3, "@noun [だっ] た|たら", "だ*2 かっ*0.5 たっ"),
    rewrite(14, "@na [で+@da] #読点|@adj|@na|#名詞", "くて*4 と*2 て だで*0.4 なで*0.5"),
    rewrite(1.5, "@noun [で+@da] #読点", "て*2 くて だで*0.5"),
    rewrite(30, "[きれい|きらい|嫌い で+@da] !は", "{0:root}くて"),
    rewrite(30, "[きれい|きらい|嫌い じゃ|に]", "{0:root}く"),
    rewrite(30, "[きれい|きらい|嫌い だっ]", "{0:root}かっ"),
    rewrite(30, "[きれい|きらい|嫌い でし た]", "{0:root}かったです"),
    rewrite(6, "べき|そう|よう|から|だけ [だ+@da] と =思う", "-"),
    rewrite(8, "@na [] =過ぎる|そう+!#名詞", "な"),
    rewrite(4, "@na [で] は+#助詞 @nai|あり", "-"),
]


def copula(edit: EditContext) -> Reason | None:
    if edit.swap_position("たでした", "たです") and edit.corrected.endswith(
        "かったで", 0, edit.start
    ):
        return edit.reason("copula.past_twice")
    previous = edit.previous
    if edit.at_word_start and (is_noun(previous) or is_na_adjective(previous)):
        return _after_noun(edit, noun_before(edit, edit.index).text)
    if edit.at_word_start and _joins_like_a_noun(previous):
        return _after_noun(edit, "〜" if previous.surface == "」" else previous.surface)
    if not edit.old and edit.new in ("ん", "の") and re.match("です|だ|じゃ|でしょう", edit.rest):
        return edit.reason("copula.explanatory") if ends_plain_clause(previous) else None
    return _after_verb_or_adjective(edit) if edit.whole_words and not edit.new else None


def _joins_like_a_noun(word: Word) -> bool:
    """だけ, 同じ, みたい, べき and their kin."""
    is_listed = word.surface in ("同じ", "べき", "から", "」")
    return is_listed or word.pos in ("形状詞", "副詞") or word.pos2 in ("副助詞", "助動詞語幹")


def _after_noun(edit: EditContext, word: str) -> Reason | None:
    if edit.swap_position("ま", "で") == edit.start and edit.word(edit.index).lemma == "です":
        return edit.reason("copula.not_masu", word=word)
    if edit.new == "な" and edit.old in ("", "だ", "の") and (ending := _TAKES_NA.match(edit.rest)):
        return edit.reason("copula.na_before", word=word, ending=ending[0])
    da_added = edit.new == "だ" and edit.old in ("", "な", "の") and edit.whole_words
    if da_added and (ending := _TAKES_DA.match(edit.rest)):
        return edit.reason("copula.da_before", word=word, ending=ending[0])
    if edit.old in ("だ", "な") and not edit.new and (ending := _DROPS_DA.match(edit.rest)):
        return edit.reason("copula.direct", word=word, ending=ending[0])
    return None


def _after_verb_or_adjective(edit: EditContext) -> Reason | None:
    previous = edit.previous
    first = edit.head(edit.index - 1)
    word = edit.right(first, edit.index)
    polite = any(each.lemma in ("ます", "です") for each in edit.words[first : edit.index])
    if edit.old in ("です", "だ") and polite:
        return edit.reason("copula.already_polite", word=word)
    if edit.old not in ("だ", "な") or not ends_plain_clause(previous):
        return None
    if edit.old == "な" and not (_TAKES_NA.match(edit.rest) or _TAKES_DA.match(edit.rest)):
        return None
    if previous.pos == "形容詞" and previous.lemma != "無い":
        return edit.reason("copula.after_adjective", word=word)
    if edit.word(first).pos == "動詞" or inflects_like_i(previous):
        return edit.reason("copula.after_plain_form", word=word)
    return None


KIND = ErrorKind(corruptions=_CORRUPTIONS, explainers=[copula], precedence=80)
