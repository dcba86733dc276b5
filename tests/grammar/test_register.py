import pytest

from app.grammar.register import closing, restylings
from app.japanese.analysis import Analysis
from app.text.changes import apply_all

BOTH_WAYS = """
本を読みます。 本を読む。
本を読みました。 本を読んだ。
本を読みません。 本を読まない。
本を読みませんでした。 本を読まなかった。
本を読みましょう。 本を読もう。
本を読んでいますか。 本を読んでいるか。
先生にほめられました。 先生にほめられた。
兄は来ませんでした。 兄は来なかった。
毎日勉強します。 毎日勉強する。
そう感じます。 そう感じる。
時間がありません。 時間がない。
学生ではありませんでした。 学生ではなかった。
行かなければなりません。 行かなければならない。
雨かもしれません。 雨かもしれない。
学生です。 学生だ。
静かでした。 静かだった。
雨でしょう。 雨だろう。
学生ですか。 学生か。
雨のようですね。 雨のようだね。
高いです。 高い。
高かったです。 高かった。
高くないです。 高くない。
行きたいです。 行きたい。
行くべきです。 行くべきだ。
好きなのです。 好きなのだ。
高いですが、買います。 高いが、買う。
車で行きました。 車で行った。
会議を行いました。 会議を行った。
雨が降ります。 雨が降る。
バスを降ります。 バスを降りる。
ろくじにおきます。 ろくじにおきる。
はこをおきます。 はこをおく。
くるまをかいました。 くるまをかった。
しあいにかちました。 しあいにかった。
ふくをきません。 ふくをきない。
あにはきません。 あにはこない。
"""


def restyled(sentence, register):
    found = restylings(Analysis(sentence), register)
    return apply_all(sentence, [each.change for each in found if each.is_sure])


@pytest.mark.parametrize(
    ("polite", "plain"), [line.split() for line in BOTH_WAYS.strip().splitlines()]
)
def test_each_style_becomes_the_other_and_keeps_itself(polite, plain):
    assert (restyled(polite, "plain"), restyled(plain, "plain")) == (plain, plain)
    assert (restyled(plain, "polite"), restyled(polite, "polite")) == (polite, polite)


@pytest.mark.parametrize(
    ("sentence", "register", "expected"),
    [
        ("学生である。", "polite", "学生です。"),
        ("雨が降ってる。", "polite", "雨が降っています。"),
        ("まだ読んでない。", "polite", "まだ読んでいません。"),
        ("海が好き。", "polite", "海が好きです。"),
        ("もう帰る？", "polite", "もう帰りますか？"),
        ("雨だから、読んだ本を返すと思う。", "polite", "雨だから、読んだ本を返すと思います。"),
        ("行こうかな。", "polite", "行こうかな。"),
        ("きれいな海。", "polite", "きれいな海。"),
        ("雨ですので、帰りますから。", "plain", "雨なので、帰るから。"),
        ("行きたいんです。", "plain", "行きたいのだ。"),
        ("夢は何ですか。", "plain", "夢は何なのか。"),
        ("考えております。", "plain", "考えている。"),
        ("ありがとうございます。", "plain", "ありがとうございます。"),
        ("すみません、帰ります。", "plain", "すみません、帰る。"),
        ("いただきます。", "plain", "いただきます。"),
        ("本をいただきます。", "plain", "本をいただく。"),
    ],
)
def test_what_goes_one_way_or_stays(sentence, register, expected):
    assert restyled(sentence, register) == expected


def test_kana_that_could_be_either_verb_are_not_guessed_at():
    assert [each.is_sure for each in restylings(Analysis("ふくをぬった。"), "polite")] == [False]


@pytest.mark.parametrize(
    ("sentence", "register"),
    [
        ("海へ行きましたね。", "polite"),
        ("海へ行った。", "plain"),
        ("海へ行った！", None),
        ("海へ行こう。", None),
        ("海へ行ってください。", None),
        ("よろしくお願いします。", None),
        ("青い海。", None),
    ],
)
def test_which_sentences_show_a_style(sentence, register):
    found = closing(Analysis(sentence))
    assert (found and found.register) == register
