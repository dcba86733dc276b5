"""の, な and に between a modifier and its word, and の as a nominaliser."""

from app.training.synthetic.rules import rewrite

_HEAD = "#名詞|#接頭辞+!#助動詞語幹"

RULES = [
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
    rewrite(9, "は|を @verb+@plain [こと] です|だ", "-*2"),
    rewrite(8, "@verb+@plain [の] を|が =見る|=見える|=聞こえる|=待つ|=手伝う", "こと"),
    rewrite(1, "@verb+@plain [の|こと] が|は|を", "のこと ことの*0.3"),
    rewrite(4, "@plain [と いう] #名詞", "と いう とゆ*0.3"),
    rewrite(6, "[多く の] @noun", "多い*3 多いの 多く"),
    rewrite(6, "[近く|遠く の] @noun", "{0}な"),
    rewrite(2, "[この|その|あの|どの] #名詞|@adj|@na", "{0:root}れ*5 {0:root}れの*0.7"),
    rewrite(1.2, "[これ|それ|あれ|どれ] は|が|を|も", "{0:root}の"),
    rewrite(
        6, f"@na_or_no [な] {_HEAD}", "なの -", lambda site: not site.at(-1).has("色々", "いろいろ")
    ),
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
