"""A wrong particle in a set construction, where no predicate needs to be looked up."""

from app.grammar.corruption import Match, any_has, followed_by, rewrite

# With one of these, には may be right.
_PLACED = ("=有る", "=無い", "=居る", "=多い", "=少ない", "=御座る", "@goal_verb", "@ni_or_de")


def _is_copular(match: Match) -> bool:
    rest = match.after()
    return not any_has(rest, "#動詞", "が", "#接続助詞") and any_has(rest, "@da", "=です", "@adj")


def _opens_relative_clause(match: Match) -> bool:
    """私が作った料理は…: a later topic or case particle shuts は out of the clause."""
    rest = match.after(6)
    for i, token in enumerate(rest[:-1]):
        if token.has("#名詞", "#準体助詞"):
            is_head = not token.has("@formal_noun") and rest[i - 1].has("@plain")
            return is_head and rest[i + 1].has("は")
    return False


def _follows_topic(match: Match) -> bool:
    rest = match.after()
    return any_has(match.before(4), "は") and not any_has(rest, "@nai", "=ず", "#接続助詞")


def _precedes_subject(match: Match) -> bool:
    """In 私は猫が好きだ the first phrase cannot take が as well."""
    rest = match.after()
    is_one_clause = not any_has(rest[:-3], "#動詞", "#接続助詞", "#準体助詞")
    return is_one_clause and any_has(rest[:4], "が")


def _is_in_subordinate_clause(match: Match) -> bool:
    """Whether the phrase's own predicate leads to a condition, or to a noun of the main clause."""
    rest = match.after(10)
    for token, following, particle in zip(rest, rest[1:], rest[2:], strict=False):
        if token.has("#読点", "は", "@polite", "と", "#接続助詞") and not token.has("@te"):
            break
        if following.has("@tara", "ば"):
            return not particle.has("=良い")
        if token.has("@plain") and not token.has("@adj"):
            is_head = following.has("#普通名詞", "#準体助詞") and not following.has("こと", "方")
            return is_head and particle.has("は", "を", "に", "#読点")
    return False


def _is_affirmative(match: Match) -> bool:
    return not any_has(match.after(), "@nai", "=ず")


CORRUPTIONS = [
    # は and が, only where the other is impossible.
    rewrite(25, "@question_word|いつ [が+#格助詞]", "は"),
    rewrite(20, "どの|どんな @noun [が+#格助詞]", "は"),
    rewrite(
        12, "@noun [は] どこ|誰|だれ|何|なん|いつ|いくら|どう|どちら|いかが です|でし", "が*3 を で"
    ),
    rewrite(25, "@noun [が+#格助詞] @verb", "は", _opens_relative_clause),
    rewrite(6, "@noun [が+#格助詞] !=有る|=無い", "は", _is_in_subordinate_clause),
    rewrite(1.5, "@noun [が+#格助詞] @adj|@na|=有る|=居る", "は", _follows_topic),
    rewrite(6, "@edge @noun [は]", "が", _precedes_subject),
    rewrite(5, "の 名前|趣味|出身|専門|誕生日|夢 [は]", "が"),
    rewrite(5, "@plain 方|ほう [が] =良い", "は を の"),
    rewrite(4, "の 方|ほう [が]", "は を"),
    rewrite(3, "@plain こと [が] =出来る", "を*3 の に"),
    rewrite(3, "@ta こと [が] =有る|=無い", "を*2 の に"),
    rewrite(2.0, "@edge @noun [は]", "を*2 に の*2 で", _is_copular),
    rewrite(1.0, "の @noun+!#副詞可能 [は] !#読点", "を*2 の に", _is_copular),
    rewrite(0.8, "@edge 私|僕|わたし|彼|彼女 [は] !#読点", "を に の"),
    # Between nouns.
    rewrite(
        1.0, "@noun [の+#格助詞] @noun+!@na|#副詞可能 を|に|で|は|が|です", "に*2 は が*1.5 を で"
    ),
    rewrite(3, "@noun [の+#格助詞] @relative_place", "に*2 は が で を"),
    rewrite(3, "@noun [で|へ|と|から|まで の] @noun", "{0}"),
    rewrite(8, "@noun [へ の] @noun", "にの*2 に"),
    rewrite(1.0, "@noun [と+#格助詞] @noun が|を|は", "で も"),
    rewrite(8, "@noun [と] 一緒|いっしょ", "に*3 を で の は"),
    rewrite(6, "@noun [と] =同じ|=違う", "に を の*0.5"),
    rewrite(8, "一緒|いっしょ [に] !#係助詞", "で*2 と の*0.5"),
    rewrite(8, "一人|ひとり|自分|みんな|皆|二人 [で] @verb+!=有る|=居る|@goal_verb", "に"),
    # Quotations and set phrases.
    rewrite(1.5, "@plain|#意志推量形|」 [と+#格助詞] =思う|=言う|=聞く|=考える", "を*3 に が の"),
    rewrite(5, "[に+#格助詞] つい|とっ|対し|関し|よっ て", "を*2 の と で が*0.5"),
    rewrite(5, "@noun [に つい て] @verb", "についてを にとって につって についで"),
    rewrite(8, "@person [に とっ て]", "に対して について にとて"),
    rewrite(4, "@noun [と し て] !#動詞", "にして とって どして"),
    rewrite(10, "@noun+#サ変可能 [に] @motion", "を*2 で へに*0.2"),
    rewrite(10, "#動詞+#連用形 [に] @motion", "で を て*0.5"),
    rewrite(6, "@noun [に] 興味|関心 が|を", "が を で の"),
    rewrite(4, "@noun [に] =成る", "が*2 を*2 で"),
    rewrite(10, "@clock [まで に]", "までで"),
    rewrite(12, "@noun [より] @adj|@na|も", "ほど から の", _is_affirmative),
    rewrite(12, "@noun [ほど] @adj @nai|=有る", "ほどが ほどに ぐらいより"),
    rewrite(15, "の 中 [で]", "に", followed_by("一番", "いちばん", "最も", within=6)),
    rewrite(25, "[が] 一番|いちばん", "より の方が ほど を"),
    rewrite(12, "@noun [しか]", "しかを しかが をしか"),
    rewrite(12, "何|誰|だれ|なに [も] @verb @nai|ませ", "でも*2 か を が もを もが"),
    rewrite(8, "何|なん|いつ|どこ|誰 [で も] =良い|大丈夫|結構", "も か"),
    rewrite(12, "@te [は] いけ|だめ|ダメ|駄目|なり|なら", "も*2 -*2"),
    rewrite(12, "@te [も] =良い|=構う|大丈夫", "は*2 で*0.5"),
    rewrite(4, "@location [に は]", "では", followed_by("=居る", "=住む", within=5)),
    rewrite(
        8, "@location [で は] @noun", "には", lambda match: not any_has(match.after(), *_PLACED)
    ),
    rewrite(8, "#動詞+#連用形 方 [を|が]", "の に"),
    rewrite(6, "@noun [の] #動詞+#連用形 方", "を*3 が"),
    rewrite(5, "@noun [に] =良い|=悪い|=弱い|=強い|=近い|=詳しい|=優しい|便利", "を で"),
    rewrite(5, "@noun [で] 有名|いっぱい|人気|一番", "に*2 を"),
    rewrite(2, "@noun+@location [で] も !#読点", "に"),
    rewrite(6, "おかげ|せい|途中|理由|意味 [で] !は|=有る", "に"),
    rewrite(10, "#数詞 @counter|@noun [しか] #動詞", "だけ"),
    rewrite(6, "@noun [から] @noun まで", "に で"),
    rewrite(
        1.0, "@location [に|で] #名詞", "は の*0.3", lambda match: any_has(match.before(4), "は")
    ),
    rewrite(0.4, "@noun [を] @verb", "は", _follows_topic),
]
