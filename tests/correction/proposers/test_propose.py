import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.correction.proposers import propose
from app.japanese.morphology import analyse
from app.text.changes import difference
from tests.support.native_text import SENTENCES, vocabulary


def corrections(sentence, start, end):
    suspicious = [start <= i < end for i in range(len(sentence))]
    proposals = propose(sentence, analyse(sentence), vocabulary(), suspicious)
    return {change.apply(sentence): kind for change, kind in proposals}


@pytest.mark.parametrize(
    ("wrong", "right", "kind"),
    [
        ("海で泳ぎて帰る。", "海で泳いで帰る。", "conjugation"),
        ("名前を書きない。", "名前を書かない。", "conjugation"),
        ("パンを作くって食べる。", "パンを作って食べる。", "conjugation"),
        ("旅は楽しいでした。", "旅は楽しかったです。", "conjugation"),
        ("日記を呼んでいます。", "日記を読んでいます。", "homophone"),
        ("毎日勉强します。", "毎日勉強します。", "chinese_form"),
        ("週未は休みです。", "週末は休みです。", "look_alike"),
        ("会議を始まります。", "会議を始めます。", "transitivity"),
        ("薬を食べてください。", "薬を飲んでください。", "word_choice"),
        ("犬があります。", "犬がいます。", "word_choice"),
        ("コヒが好きです。", "コーヒーが好きです。", "katakana"),
        ("レストロンに行く。", "レストランに行く。", "katakana"),
        ("りょこが好きです。", "りょこうが好きです。", "kana"),
    ],
)
def test_the_right_correction_is_proposed(wrong, right, kind):
    start, end, _ = difference(wrong, right)
    assert corrections(wrong, start, max(end, start + 1))[right] == kind


def test_nothing_is_proposed_without_suspicion():
    assert corrections("海で泳ぎて帰る。", 0, 0) == {}


def test_kana_is_never_respelt_in_kanji():
    proposed = corrections("かいぎをはじまります。", 0, 11) | corrections("くすりをのみて", 4, 7)
    assert "くすりをのんで" in proposed
    assert all(character < "一" for text in proposed for character in text)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text("".join(SENTENCES) + "强A1", min_size=1, max_size=12), st.data())
def test_a_spot_gets_a_few_real_changes_inside_the_sentence(sentence, data):
    at = data.draw(st.integers(0, len(sentence) - 1))
    suspicious = [at <= i < at + 3 for i in range(len(sentence))]
    proposals = propose(sentence, analyse(sentence), vocabulary(), suspicious)
    assert len(proposals) <= 8
    for change, _ in proposals:
        assert 0 <= change.start <= change.end <= len(sentence)
        assert change.apply(sentence) != sentence
