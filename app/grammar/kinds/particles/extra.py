"""A particle where none belongs, or two where one does."""

from app.grammar.corruption import rewrite

_PHRASE = "#名詞|#代名詞|#動詞|#副詞|#形容詞|#読点"

CORRUPTIONS = [
    rewrite(7, f"!の @bare_time [] {_PHRASE}+!@time|#数詞|#副詞可能", "に*6 で を*0.3"),
    rewrite(3, "@edge @bare_time [は] !#読点", "に*2 で"),
    rewrite(1.5, f"@bare_adverb [] {_PHRASE}+!#数詞|少し", "に*4 で の*0.5"),
    rewrite(3, "たくさん|沢山|少し|いっぱい|全部 [] #動詞", "を に の が*0.5"),
    rewrite(10, "が #数詞 @counter [] #動詞", "が*3 に の*0.5"),
    rewrite(10, "を #数詞 @counter [] #動詞", "を*3 の*0.5"),
    rewrite(10, "が|を 一人|二人|ひとつ|ふたつ [] #動詞", "が を"),
    rewrite(8, "#数詞 時間|分間|年間|週間|ヶ月|か月 [] #動詞|#サ変可能", "に*2 を"),
    rewrite(8, "どの|どれ くらい|ぐらい [] #動詞", "が に を"),
    rewrite(0.35, "@noun [は] !#読点", "がは をは はが はは*0.3 のは*0.5"),
    rewrite(2.0, "@noun+!#代名詞 [も] #動詞|@adj|@na", "がも*2 もが もを*2 はも"),
    rewrite(0.1, "@noun [を]", "をを がを をが にを をに のを"),
    rewrite(0.1, "@noun [が+#格助詞]", "がが はが をが がを"),
    rewrite(0.1, "@noun [に+#格助詞]", "にに にを をに でに へに"),
    rewrite(0.1, "@noun [の+#格助詞] @noun", "のの にの がの"),
    rewrite(3, "@noun [より|から+#格助詞] #動詞|@adj|@na|#副詞", "{0}が {0}を {0}に"),
    rewrite(3, "何|誰 か [] #動詞", "もを のを"),
    rewrite(2, "を #サ変可能 [] =為る", "を"),
    rewrite(0.5, "#サ変可能 [] =為る", "が に の"),
    rewrite(3, "@adj+#連用形 [] =成る|=為る", "に"),
    rewrite(0.2, "@noun [] です|でし|でしょう", "に が を の*0.5 で*0.5"),
    rewrite(4, "どう [] =思う", "と*3 を に"),
    rewrite(3, "そう|こう [] =思う", "と を"),
    rewrite(4, "#数詞 @counter+!年|月|日|時 [] #動詞+!@compound_particle", "を*3 が の*0.5"),
    rewrite(3, "@counter くらい|ぐらい|ほど [] #動詞", "を に が"),
    rewrite(4, "以前|以来|普段|将来|いつ|昨年|今回|当時 [] !#助詞|#助動詞", "に"),
    rewrite(3, "@noun [] しか|だけ|より", "が*2 を の"),
    rewrite(0.6, "#普通名詞 [] 中|的|式|用", "の"),
]
