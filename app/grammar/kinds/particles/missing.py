"""A particle left out where even relaxed writing keeps it."""

from app.grammar.corruption import Match, any_has, followed_by, rewrite


def _is_careful_writing(match: Match) -> bool:
    """Chat drops を and が freely, so only polite or bookish sentences need them."""
    if any_has(match.tokens, "=てる", "ね", "よ", "！", "って", "けど"):
        return False
    return any_has(match.after(), "@polite") or len(match.tokens) > 12


def _makes_no_compound(match: Match) -> bool:
    first, second = match.at(-1), match.at(1)
    if match.usage.is_compound(first.word.lemma, second.word.lemma):
        return False
    # Two Chinese or foreign nouns join freely.
    are_loans = {first.word.origin, second.word.origin} <= {"漢", "外", "固"}
    return not are_loans or first.has("@person", "語", "人") or match.rng.random() < 0.25


_NOUN = "@noun+!#副詞可能|#数詞|@counter"

CORRUPTIONS = [
    rewrite(2.5, f"{_NOUN} [を] !=為る|=出来る|=下さる|#読点|#接頭辞", "-", _is_careful_writing),
    rewrite(2.0, f"{_NOUN}+!#サ変可能 [を] =為る", "-", _is_careful_writing),
    rewrite(1.5, f"{_NOUN} [が+#格助詞] !#読点|=出来る", "-", _is_careful_writing),
    rewrite(
        2.5, f"{_NOUN} [に|へ+#格助詞] #動詞+!=為る|@compound_particle", "-", _is_careful_writing
    ),
    rewrite(1.0, f"{_NOUN} [に+#格助詞] #名詞", "-", _is_careful_writing),
    rewrite(2.0, "@location|@means [で+#格助詞] #動詞|#名詞+!=有る|=御座る", "-"),
    rewrite(0.8, f"{_NOUN} [は] #名詞|#代名詞|@adj|@na", "-", _is_careful_writing),
    rewrite(4.0, "@noun+!@counter|#副詞可能 [の+#格助詞] #名詞|#接頭辞", "-", _makes_no_compound),
    rewrite(2.0, "@time|@counter [の+#格助詞] #普通名詞+!#副詞可能|#サ変可能 は|が|です", "-"),
    rewrite(
        8, "@noun [の+#格助詞] ため|為|とき|時|ころ|頃|よう|ほう|方|おかげ|せい|はず|こと", "-"
    ),
    rewrite(
        6, "たくさん|沢山|多く|ほとんど|すべて|全て|初めて|他|ほか|最初|最後|次 [の] #名詞", "-"
    ),
    rewrite(6, "#数詞 時|時半 [に] #動詞", "-"),
    rewrite(4, "@noun|@na|よう [に] =成る", "-"),
    rewrite(4, "@plain|#意志推量形 [と+#格助詞] =思う|=言う|=考える", "-"),
    rewrite(4, "@noun [と+#格助詞] 一緒|いっしょ|=同じ|=言う", "-"),
    rewrite(5, "一緒|いっしょ [に] #動詞|#名詞", "-"),
    rewrite(5, "#動詞+#連用形 [に] @motion", "-"),
    rewrite(3, "[に] つい|とっ|対し|よっ て", "-"),
    rewrite(4, "@ta|@plain こと [が] =有る|=出来る", "-", _is_careful_writing),
    rewrite(5, "@plain 方|ほう [が] =良い", "-"),
    rewrite(12, "@plain [か+!#終助詞] =分かる|=知る", "-"),
    rewrite(12, "どこ [に|へ] も", "-", followed_by("@motion", within=2)),
    rewrite(3, "@edge @location [に|で] は", "-", followed_by("を", within=5)),
    rewrite(2, "@edge @location で [は] @noun が", "-"),
    rewrite(4, "て|ため|まで|から|へ|と|いつも|自分|つ [の+#格助詞] #名詞", "-"),
    rewrite(6, "@plain うち [に] !は|も", "-"),
    rewrite(4, "誰 [に] も", "-"),
    rewrite(3, "」 [と] #動詞|#サ変可能", "-"),
    rewrite(5, "@noun [より] @adj|@na", "-"),
    rewrite(10, "@edge 実 [は]", "- に"),
]
