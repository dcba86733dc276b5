"""Counters: the wrong one for the thing, misread, or confused with a point in time."""

from app.training.synthetic.respelling import COUNTED
from app.training.synthetic.rules import Rule, Site, any_has, rewrite

_NUMERAL_READINGS = "いち に さん よん ご ろく なな はち きゅう じゅう"
_NUMERALS = dict(
    zip(
        "一二三四五六七八九十",
        _NUMERAL_READINGS.split(),
        strict=True,
    )
)
_PLAIN_READINGS = {
    "本": "ほん",
    "匹": "ひき",
    "杯": "はい",
    "分": "ふん",
    "人": "にん",
    "日": "にち",
}
_PLAIN_READINGS |= {"個": "こ", "回": "かい", "冊": "さつ", "歳": "さい", "時": "じ", "月": "がつ"}
_MISREADINGS = {
    reading: _NUMERALS[written[0]] + _PLAIN_READINGS[written[1:]]
    for written, reading in COUNTED.items()
    # なな, はち and しち each have a following.
    if written[1:] in _PLAIN_READINGS and written[0] not in "七八"
}


def _misread(site: Site) -> str | None:
    return _MISREADINGS.get(site.at(0).word.surface + site.at(1).word.surface)


def _counts_a_named_thing(site: Site) -> bool:
    return site.at(-2).has("が", "を", "は", "も") or site.at(1).has("の")


RULES = [
    Rule(90, "[一|二|三|四|五|六|九|十 本|匹|杯|分|人|日|個|回|冊|歳|時|月]", _misread),
    rewrite(21, "@person が|は|を|も #数詞 [人]", "つ 個 匹 枚*0.3"),
    rewrite(12, "#数詞 [人] の @person", "つ 個 匹*0.5"),
    rewrite(38, "#数詞 [匹|頭|羽]", "人*3 個 つ 枚*0.3 本*0.3", _counts_a_named_thing),
    rewrite(30, "#数詞 [冊]", "本*3 枚 台*0.3", _counts_a_named_thing),
    rewrite(21, "#数詞 [枚]", "本 冊 台*0.5 匹*0.3", _counts_a_named_thing),
    rewrite(21, "#数詞 [台]", "本 枚 匹*0.3", _counts_a_named_thing),
    rewrite(15, "#数詞 [本]", "枚 冊 匹*0.5", _counts_a_named_thing),
    rewrite(15, "#数詞 [杯]", "枚 冊", _counts_a_named_thing),
    rewrite(8, "#数詞 [時] に|ごろ|頃|半|から", "時間"),
    rewrite(21, "#数詞 [時間]", "時", lambda site: any_has(site.after(3), "=掛かる", "=待つ")),
    rewrite(21, "#数詞 時間|分 [くらい|ぐらい|ほど] #動詞", "ごろ"),
    rewrite(12, "#数詞 [週間]", "週時間*0.2 周間 週刊"),
    rewrite(12, "#数詞 [ヶ月|か月|カ月|ヵ月] 間|前|後|くらい|ぐらい", "月"),
    rewrite(9, "#数詞 [歳|才] です|の|に", "年歳 際"),
    rewrite(8, "#数詞 年 [] 前 に", "間の"),
    rewrite(3, "[一人|二人] で|の|が|は", "{0}つ"),
    rewrite(21, "#数詞 番 [目] に @adj", "-"),
]
