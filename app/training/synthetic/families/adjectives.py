"""Adjectives in い, and たい and ない, which conjugate like them."""

from app.training.synthetic.rules import rewrite

_I = "@adj|@tai"
_KU = f"{_I}+#連用形-一般"
_KATTA = "@adj|@tai|@nai+#連用形-促音便"

RULES = [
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
        1.8,
        "[@adj|@tai+@plain+!=良い] です",
        "{0:stem}*3 {0:adverbial}*2 {0}だ*0.2 {0}な*0.5",
    ),
    rewrite(
        1.2,
        "[@adj+@plain+!=良い] #普通名詞",
        "{0:adverbial}*2 {0:stem} {0:stem}な*0.5",
        lambda site: not site.at(1).has("#サ変可能"),
    ),
    rewrite(14, "[@adj|@tai+#語幹-一般] =過ぎる|さ", "{0:dictionary}*4 {0:adverbial}"),
    rewrite(9, "[@adj+#語幹-一般] そう", "{0:adverbial}"),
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
