"""の, な and に between a modifier and its word, and の as a nominaliser."""

from app.grammar.corruption import rewrite
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.japanese.lexicon import is_a
from app.japanese.syntax import noun_before
from app.japanese.word_classes import (
    ends_plain_clause,
    is_na_adjective,
    is_noun,
    is_scrap,
    starts_noun,
)

_PARTICLES_BEFORE_NO = (
    "から",
    "まで",
    "へ",
    "と",
    "で",
    "て",
    "ばかり",
    "だけ",
    "ぐらい",
    "くらい",
    "など",
)
_HEAD = "#名詞|#接頭辞+!#助動詞語幹"


_CORRUPTIONS = [
    rewrite(6, f"@adj+@plain [] {_HEAD}", "の*3 な"),
    rewrite(1.6, f"@verb|@ta+@plain [] {_HEAD}", "の*8 な*0.3"),
    rewrite(3, f"@nai|@tai+@plain [] {_HEAD}", "の*3 な"),
    rewrite(3, f"どんな|そんな|こんな|大きな|小さな|いろんな|同じ [] {_HEAD}", "の"),
    rewrite(8, f"同じ [] {_HEAD}", "な"),
    rewrite(0.6, f"この|その|あの|どの [] {_HEAD}", "の"),
    rewrite(10, f"#形状詞+!@na_or_no [な] {_HEAD}", "の*4 -*4 なの*1.5 だ い に*0.5 で*0.5"),
    rewrite(7, f"@na+!#形状詞|@na_or_no [な] {_HEAD}", "の*3 -*2 なの*1.5 だ に*0.5 で*0.3"),
    rewrite(0.5, f"#名詞+!@na|#副詞可能|#固有名詞 [の+#格助詞] {_HEAD}", "な"),
    rewrite(6, "本当|普通|最高|病気|たくさん|多く|最後|最初|一番|緑|別|次 [の] @noun", "な"),
    rewrite(4, "@noun+!@na [の] ため|とき|時|よう|はず", "な*3 だ に*0.5"),
    rewrite(6, "@na|よう [に+@da] #動詞+!=有る", "な*2 く*2 - で の*0.3"),
    rewrite(9, "@na|@noun|#副助詞|#副詞 [な] の で|に", "-*3 だ*2 の*0.3"),
    rewrite(3, "@na|@noun [な] ん|の です|だ", "-*2 だ の*0.5"),
    rewrite(2, "@adj|@verb|@ta|@nai+@plain [] の|ん で|です|に", "な*3 だ*0.5"),
    rewrite(9, "@verb|@adj|@nai|@ta+@plain [の|こと] が|は|を|も+#助詞", "-"),
    rewrite(9, "@verb+@plain [こと] が =出来る", "の*2 -"),
    rewrite(8, "@ta [こと] が =有る|=無い", "の もの*0.3"),
    rewrite(8, "@verb+@plain [の] を|が =見る|=見える|=聞こえる|=待つ|=手伝う", "こと"),
    rewrite(1, "@verb+@plain [の|こと] が|は|を", "のこと ことの*0.3"),
    rewrite(4, "@plain [と いう] #名詞", "と いう とゆ*0.3"),
    rewrite(6, "[多く の] @noun", "多い*3 多いの 多く"),
    rewrite(6, "[近く|遠く の] @noun", "{0}な"),
    rewrite(2, "[この|その|あの|どの] #名詞|@adj|@na", "{0:root}れ*5 {0:root}れの*0.7"),
    rewrite(1.2, "[これ|それ|あれ|どれ] は|が|を|も", "{0:root}の"),
    rewrite(6, f"@na_or_no+!色々|いろいろ [な] {_HEAD}", "なの -"),
    rewrite(8, f"=色々|=様々 [な] {_HEAD}", "の*2 なの"),
    rewrite(6, "@na [な] の は|が|を", "- の"),
    rewrite(5, "@plain [] よう|はず|ため|とき|時|ほう|方|前|後", "の"),
    rewrite(5, "@noun [] みたい", "の"),
    rewrite(8, "よう|みたい [な] #名詞", "の*2 -*2 に"),
    rewrite(8, "的 [な] #名詞", "の*3 に"),
    rewrite(6, "的 [に] #動詞|#サ変可能", "な -"),
    rewrite(5, "@plain [と いう] 話|ニュース|こと|意味|気持ち", "の"),
    rewrite(8, "@plain [こと] に =為る|=決める", "の"),
]


def link_to_noun(edit: EditContext) -> Reason | None:
    if not edit.whole_words:
        return None
    noun_added = edit.new in ("の", "こと") and not edit.old
    noun_added &= ends_plain_clause(edit.previous) or edit.previous.surface == "な"
    if noun_added and edit.following.surface in ("は", "が", "を", "も", "に"):
        return edit.reason("modifier.nominaliser", right=_with_neighbours(edit))
    describes = starts_noun(edit.following) or edit.following.lemma == "様"
    describes &= edit.following.surface != "そう"
    name = _name(edit) if describes else None
    if name is None:
        return None
    word = edit.right(edit.head(edit.index - 1), edit.index)
    if is_noun(edit.previous) or edit.previous.pos == "接尾辞":
        word = noun_before(edit, edit.index).text
    stop = edit.after + 1
    while (
        edit.word(stop - 1).pos == "接頭辞"
        or edit.word(stop).pos == "接尾辞"
        or is_scrap(edit.word(stop - 1), edit.word(stop))
    ):
        stop += 1
    right = word + edit.right(edit.index, stop)
    return edit.reason(f"modifier.{name}", word=word, right=right)


def _name(edit: EditContext) -> str | None:
    word = edit.previous
    if not edit.new and edit.old in ("の", "な", "だ"):
        if word.pos == "形容詞" and ends_plain_clause(word) and word.lemma != "無い":
            return "i_adjective"
        if ends_plain_clause(word):
            return "clause"
        if word.pos == "連体詞" or word.lemma == "同じ":
            return "direct"
        if word.surface == "な" and edit.old == "の":
            return "na_alone"
    elif (
        edit.new == "な"
        and edit.old in ("", "の", "い", "だ", "に", "で")
        and is_na_adjective(word)
    ):
        return "na_adjective"
    elif edit.new == "な" and edit.old in ("", "の", "だ", "に") and word.pos2 == "助動詞語幹":
        return "like_na"
    elif edit.new == "の" and edit.old in ("", "な", "だ", "い"):
        if is_a(word, "takes_no"):
            return "takes_no"
        if is_noun(word) and not is_na_adjective(word):
            return "noun"
        if word.pos == "助詞" and word.surface in _PARTICLES_BEFORE_NO:
            return "after_particle"
        return "takes_no" if is_na_adjective(word) else None
    return None


def _with_neighbours(edit: EditContext) -> str:
    return edit.right(edit.head(edit.index - 1), edit.after + 1)


KIND = ErrorKind(corruptions=_CORRUPTIONS, explainers=[link_to_noun], precedence=70)
