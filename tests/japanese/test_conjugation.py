import pytest

from app.japanese.conjugation import conjugate, in_same_form, is_potential
from app.japanese.morphology import analyse

VERB_FORMS = ["polite", "negative", "te", "past", "conditional", "volitional", "potential"]


@pytest.mark.parametrize(
    ("base", "conjugation", "expected"),
    [
        ("書く", "五段-カ行", "書きます 書かない 書いて 書いた 書けば 書こう 書ける"),
        ("行く", "五段-カ行", "行きます 行かない 行って 行った 行けば 行こう 行ける"),
        ("泳ぐ", "五段-ガ行", "泳ぎます 泳がない 泳いで 泳いだ 泳げば 泳ごう 泳げる"),
        ("話す", "五段-サ行", "話します 話さない 話して 話した 話せば 話そう 話せる"),
        ("待つ", "五段-タ行", "待ちます 待たない 待って 待った 待てば 待とう 待てる"),
        ("死ぬ", "五段-ナ行", "死にます 死なない 死んで 死んだ 死ねば 死のう 死ねる"),
        ("遊ぶ", "五段-バ行", "遊びます 遊ばない 遊んで 遊んだ 遊べば 遊ぼう 遊べる"),
        ("買う", "五段-ワア行", "買います 買わない 買って 買った 買えば 買おう 買える"),
        ("問う", "五段-ワア行", "問います 問わない 問うて 問うた 問えば 問おう 問える"),
        ("見る", "上一段-マ行", "見ます 見ない 見て 見た 見れば 見よう 見られる"),
        ("くる", "カ行変格", "きます こない きて きた くれば こよう こられる"),
        ("来る", "カ行変格", "来ます 来ない 来て 来た 来れば 来よう 来られる"),
        ("する", "サ行変格", "します しない して した すれば しよう できる"),
    ],
)
def test_verbs_of_every_class(base, conjugation, expected):
    assert [conjugate(base, conjugation, form) for form in VERB_FORMS] == expected.split()


@pytest.mark.parametrize(
    ("base", "conjugation", "form", "expected"),
    [
        ("ある", "五段-ラ行", "negative", "ない"),
        ("ある", "五段-ラ行", "potential", None),
        ("くださる", "五段-ラ行", "polite", "くださいます"),
        ("くれる", "下一段-ラ行", "imperative", "くれ"),
        ("信ずる", "サ行変格", "te", "信じて"),
        ("高い", "形容詞", "past", "高かった"),
        ("高い", "形容詞", "passive", None),
        ("いい", "形容詞", "negative", "よくない"),
        ("かっこいい", "形容詞", "te", "かっこよくて"),
        ("かわいい", "形容詞", "te", "かわいくて"),
        ("学校", "", "te", None),
    ],
)
def test_exceptions_and_adjectives(base, conjugation, form, expected):
    assert conjugate(base, conjugation, form) == expected


@pytest.mark.parametrize(
    ("text", "base", "conjugation", "expected"),
    [
        ("食べて", "飲む", "五段-マ行", "飲んで"),
        ("読んだ", "書く", "五段-カ行", "書いた"),
        ("始まります", "始める", "下一段-マ行", "始めます"),
        ("食べない", "飲む", "五段-マ行", "飲まない"),
        ("食べられる", "飲む", "五段-マ行", "飲まれる"),
        ("書けば", "見る", "上一段-マ行", "見れば"),
        ("寒かった", "冷たい", "形容詞", "冷たかった"),
        ("寒かった", "飲む", "五段-マ行", None),
    ],
)
def test_another_word_takes_the_same_form(text, base, conjugation, expected):
    word, following = analyse(text)
    assert in_same_form(word, following, base, conjugation) == expected


@pytest.mark.parametrize(
    ("text", "expected"), [("書ける", True), ("帰れる", True), ("忘れる", False), ("書く", False)]
)
def test_potentials_are_told_from_other_verbs(text, expected):
    assert is_potential(analyse(text)[0]) is expected
