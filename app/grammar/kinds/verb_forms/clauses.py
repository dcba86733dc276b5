"""The form that a clause needs before what follows it: plain, past, て or dictionary."""

from app.grammar.corruption import Match, any_has, followed_by, rewrite

_VERB = "@verb+@plain"


def _leads_on(match: Match) -> bool:
    return not any_has(match.after(2), "@stop")


CORRUPTIONS = [
    # Tense that the construction fixes.
    rewrite(25, f"[{_VERB}] 前|まえ に|#読点", "{0:past}*4 {0:negative} {0:te}"),
    rewrite(25, "[@verb @ta] 後|あと", "{0:dictionary}*4 {0:te}*1.5"),
    rewrite(14, "[@verb @ta] こと が|は|も =有る|=無い", "{0:te}*2 {0:stem}*0.7 {0:stem}ました*2"),
    rewrite(14, "[@verb @ta] ばかり|まま", "{0:dictionary}"),
    rewrite(
        10, "[@verb @ta] 方|ほう が =良い", "{0:te}*2 {0:past}の {0:stem}ました {0:dictionary}の"
    ),
    rewrite(14, f"[{_VERB}] つもり|予定", "{0:stem}たい {0}の {0:te}*0.5"),
    rewrite(8, f"[{_VERB}] ため|よう に", "{0:te} {0:stem}たい*0.5 {0}の*2"),
    rewrite(10, f"[{_VERB}] こと が =出来る", "{0:past} {0:te} {0:stem} {0:potential}*0.7"),
    rewrite(8, f"[{_VERB} こと が] =出来る", "{0}*2 {0}が {0:stem}"),
    rewrite(3, f"[{_VERB}] の+#準体助詞 が|は|を", "{0:stem}*2 {0:te}"),
    rewrite(8, f"[{_VERB} の] が|は 好き|上手|下手|苦手|得意|@adj", "{0:te} {0:polite} {0:stem}"),
    rewrite(3, f"[{_VERB}] と+#接続助詞", "{0:past} {0:stem}"),
    rewrite(12, "[@verb @te] から", "{0:stem} {0:stem}まして*0.3 {0:te}た*0.3"),
    rewrite(1.5, "[@verb @te] #読点", "{0:dictionary}で*2 {0:polite}て*0.5 {0:past}で", _leads_on),
    rewrite(6, "[@verb @tara]", "{0:dictionary}たら {0:dictionary}ら {0:te}ら {0:past}たら*0.5"),
    # Conjunctions.
    rewrite(1, "です|ます [が|けど+#接続助詞]", "でも"),
    rewrite(3, "@adj [です が]", "でも"),
    rewrite(2, "@plain+!@da [の で]", "のて のから だので"),
    rewrite(8, "@plain [か どう か]", "どうか かどう がどうか"),
    rewrite(
        3,
        "#サ変可能 [し] =ます|@te|@tai",
        "-",
        lambda match: not match.at(1).has("て") or match.at(2).has("=居る", "=下さる"),
    ),
    rewrite(12, "@potential|=分かる|=出来る|=見える|=聞こえる|=られる [よう] に", "ため*3 こと"),
    rewrite(8, "@verb|@nai [よう] に =成る|=言う|=祈る", "ため*2 -"),
    rewrite(8, "を @verb+!@potential|=分かる|=出来る|=成る [ため] に", "よう"),
    rewrite(10, "@verb [ない で] #名詞|#動詞+!=下さる|=居る", "なくて"),
    rewrite(10, "[思っ た] より", "思う"),
    rewrite(10, "いくら|どんなに @verb [@te も]", "たら"),
    rewrite(
        10,
        "[@verb @tara] #読点|#名詞",
        "{0:dictionary}と",
        followed_by("=下さる", "ましょう", "@tai"),
    ),
    rewrite(5, "[@verb @ta] 方|ほう が =良い", "{0:dictionary}"),
    rewrite(12, "に [よる と]", "よって", followed_by("そう", "らしい", "という")),
    rewrite(8, "@clock|@time [まで] #動詞+=寝る|=待つ|=働く|=続く|=起きる", "までに"),
    rewrite(
        8,
        "@clock|@time [まで に] @noun を",
        "まで",
        followed_by("=出す", "=返す", "=終える", within=4),
    ),
    rewrite(
        4,
        "[@verb @ta] こと が あり ませ|ます",
        "{0:dictionary}",
        followed_by("か", "=ず", within=6),
    ),
]
