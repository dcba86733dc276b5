"""Verbs conjugated by the wrong rule, or not at all."""

from app.grammar.corruption import rewrite

_T = "@te|@ta|@tara|@tari"
_SOUND_CHANGE = "#連用形-促音便|#連用形-イ音便|#連用形-撥音便"
_IRREGULAR = "#動詞+#連用形+=為る|=来る"

CORRUPTIONS = [
    # て, た and their kin.
    rewrite(
        7,
        f"[@godan+{_SOUND_CHANGE} {_T}]",
        "{0:stem}{1:unvoiced}*7 {0:stem}{1}*0.7"
        " {0:dictionary}{1}*0.5 {0:root}{1:unvoiced}*3 {0:dictionary}{1:unvoiced}*1.5"
        " {0:root}っ{1:unvoiced}*1.5 {0:root}い{1:unvoiced}*0.7 {0:root}ん{1:voiced}*0.3"
        " {0:stem}っ{1:unvoiced}*0.5 {0}{1:unvoiced}*1.5 {0}{1:voiced}*0.4",
    ),
    rewrite(2, f"[@godan+#連用形-一般] {_T}", "{0:root}っ*2 {0}っ {0:dictionary} {0:root}い*0.5"),
    rewrite(1.8, f"[@ichidan+!=居る] {_T}", "{0}っ*4 {0:dictionary}*2 {0}り {0}し*0.4"),
    rewrite(1.0, f"[{_IRREGULAR}] {_T}", "{0}っ*2 {0:dictionary}*2"),
    rewrite(0.5, "@ichidan|=為る [て|た]", "{0:voiced}"),
    rewrite(
        5,
        "[@verb @te] =下さる|=見る|=仕舞う|=置く|=貰う|=上げる|=呉れる|=欲しい",
        "{0:dictionary}*3 {0:past}*2 {0:stem}",
    ),
    rewrite(1.2, "[@verb @te] =居る", "{0:dictionary}*2 {0:past} {0:dictionary}で*0.3"),
    rewrite(8, "[@verb @te] も|は =良い|いけ|だめ", "{0:dictionary}*3 {0:past} {0:polite}*0.5"),
    rewrite(1.0, "@te [い] ます|まし|ませ", "し いり いる いっ*0.3"),
    rewrite(1.0, "@stative|@motion @te [い ます]", "です あります*0.2"),
    # ます.
    rewrite(1.6, "[@verb+#連用形] =ます", "{0:dictionary}*5 {0:te}*0.1 {0}し*0.4 {0}い*0.4"),
    rewrite(0.8, "[@godan+#連用形-一般] =ます|@tai", "{0:root}*2 {0:negative_stem}"),
    rewrite(0.5, "[@ichidan+!=居る] =ます|@tai", "{0}り"),
    rewrite(0.8, "[し] =ます|@tai|@nai", "す*2 すり*0.3 さ*0.3"),
    rewrite(0.8, "[@verb ます] @stop|か", "{0:dictionary}です*3 {0}です"),
    rewrite(
        1.2,
        "[@verb まし た] @stop|か",
        "{0:dictionary}でした*2 {0:past}です {0:past}でした {0}でした {0:past}ました*0.5",
    ),
    rewrite(
        5,
        "[@verb ませ ん] !でし",
        "{0:dictionary}じゃないです*3 {0:dictionary}じゃありません {0}ますない*0.5"
        " {0}ますせん {0}ないません*0.5 {0:negative_stem}ません",
    ),
    rewrite(
        10,
        "[@verb ませ ん でし た]",
        "{0:negative}でした*2 {0:negative_stem}なかったでした*2 {0}ませんだった"
        " {0}ませんかった {0}ませんました {0}ませでした {0}ませんでしたです",
    ),
    rewrite(
        4,
        "[@verb ましょう]",
        "{0:dictionary}ましょう*2 {0}ますしょう {0}ましょお*0.3 {0}ましよう*0.5",
    ),
    # ない.
    rewrite(
        7,
        "[@godan+#未然形] @nai",
        "{0:stem}*4 {0:dictionary}*3 {0:dictionary}じゃ {0:root}*1.5 {0:root}あ*0.3",
    ),
    rewrite(
        4,
        "[@ichidan|=為る|=来る+#未然形] @nai",
        "{0:dictionary}*3 {0}ら*2 {0:dictionary}じゃ {0}く*0.3",
    ),
    rewrite(25, "[こ+=来る] @nai", "き*4 く"),
    rewrite(10, "[き+=来る] =ます|@te|@ta", "こ く*0.5"),
    rewrite(0.8, "が|は|じゃ|@adj|@tai [ない|なかっ+#形容詞]", "あら{0}*3 あり{0} ある{0}"),
    rewrite(12, "@verb [ない で] =下さる", "なくて*3 ない*2 なくで ないて"),
    rewrite(4, "@verb [ない で] #名詞|#動詞|#読点+!=下さる", "なくで ないて"),
    rewrite(8, "@verb [なけれ ば]", "なけば ないければ なかれば なくれば なけらば"),
    # Other endings on the stem.
    rewrite(6, "[@verb+#連用形] @tai", "{0:dictionary}*4 {0:polite}*0.5 {0:te} {0}し*0.4"),
    rewrite(
        14,
        "[@verb+#連用形] ながら|=過ぎる|なさい|=易い|=難い|=始める|=続ける|方",
        "{0:dictionary}*4 {0:te}*2 {0:past}*0.5",
    ),
    rewrite(18, "[#動詞+#連用形] に @motion", "{0:dictionary}*4 {0:dictionary}の*2 {0:te}"),
    rewrite(12, "お [#動詞+#連用形] =下さる", "{0:te}*2 {0}して"),
    # Potential, passive, causative, volitional and conditional.
    rewrite(5, "[@potential] =ます|@nai", "{0}られ*2 {0}れ*2"),
    rewrite(4, "[@ichidan られ+=られる]", "{0}ら {0:dictionary}でき {0}らり {0:dictionary}られ"),
    rewrite(4, "[@godan+#未然形] =れる|=せる", "{0:stem}*2 {0}ら {0:dictionary} {0:root}"),
    rewrite(3, "[さ+=為る] =れる|=せる", "し しら すら"),
    rewrite(5, "こと [が でき] =ます|@nai", "ができれ ができられ がでけ"),
    rewrite(
        10,
        "[@godan+#意志推量形]",
        "{0:stem}よう*2 {0:dictionary}よう*2 {0:stem}ろう {0:negative_stem}う",
    ),
    rewrite(
        10,
        "[@ichidan|=為る|=来る+#意志推量形]",
        "{0:dictionary}よう*2 {0:stem}ろう*2 {0:stem}おう {0:stem}ょう*0.5",
    ),
    rewrite(6, "[@verb+#仮定形] ば", "{0:dictionary}*2 {0:stem} {0:dictionary}れ {0:stem}れ"),
    rewrite(0.5, "[@ichidan+#連用形+!@potential] =ます|@te|@ta", "{0:slipped}"),
    rewrite(6, "[@verb+#連用形] そう+#形状詞 な|に", "{0:dictionary}"),
    rewrite(0.3, "[@godan+@plain] と|から|#名詞", "{0:stem}る"),
]
