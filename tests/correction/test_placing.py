"""A fix of the bare sentence, carried over to the text as it was written."""

import pytest

from app.correction.findings import Finding, Marked
from app.correction.placing import placed
from app.correction.reporting import edits_of
from app.correction.sentence import japanese_sentences
from app.text.changes import Change, apply_all, difference


def fixed(text, bare):
    (sentence,) = japanese_sentences(text)
    return placed(sentence, difference(sentence.text, bare)).apply(text)


@pytest.mark.parametrize(
    ("text", "bare", "expected"),
    [
        ("あつい の ひ です。", "あついひです。", "あつい ひ です。"),
        ("あつい だ。", "あつい。", "あつい。"),
        ("ほん は たかい でした。", "ほんはたかかったです。", "ほん は たかかった です。"),
        ("あに は ほん よみます。", "あにはほんをよみます。", "あに は ほん を よみます。"),
        ("あには ほん よみます。", "あにはほんをよみます。", "あには ほんを よみます。"),
        ("これは 金です。", "これはお金です。", "これは お金です。"),
        ("本は高い\r\nでした。", "本は高かったです。", "本は高かった\r\nです。"),
        ("<b>高い</b>でした。", "高かったです。", "<b>高かった</b>です。"),
        ("**本** *読む*。", "本を読む。", "**本**を *読む*。"),
        ("[本](a.md)[読む](b.md)。", "本を読む。", "[本](a.md)を[読む](b.md)。"),
        ("青い**の**空。", "青い空。", "青い空。"),
        ("本[ほん] 読[よ]む。", "本を読む。", "本[ほん]を 読[よ]む。"),
        (
            "<ruby>金<rt>かね</rt></ruby>です。",
            "お金です。",
            "お<ruby>金<rt>かね</rt></ruby>です。",
        ),
    ],
)
def test_markup_and_spacing_come_back(text, bare, expected):
    assert fixed(text, bare) == expected


@pytest.mark.parametrize(
    ("text", "bare", "expected"),
    [
        # It still holds, even where the dictionary has another.
        ("泳[およ]ぎて。", "泳いで。", "泳[およ]いで。"),
        ("隼人[しゅんと]を会う。", "隼人に会う。", "隼人[しゅんと]に会う。"),
        ("戸が 開[あ]きて。", "戸が開いて。", "戸が 開[あ]いて。"),
        # The new one is sure.
        ("薬を 食[た]べる。", "薬を飲む。", "薬を 飲[の]む。"),
        ("火が消（け）した。", "火が消えた。", "火が消（き）えた。"),
        ("火が消（ケ）した。", "火が消えた。", "火が消（キ）えた。"),
        ("兄が 来[く]るました。", "兄が来ました。", "兄が 来[き]ました。"),
        ("兄を 見[み]る。", "兄を待つ。", "兄を 待[ま]つ。"),
        ("猫が 三人[さんにん]いる。", "猫が三匹いる。", "猫が 三匹[さんびき]いる。"),
        ("高い（たかい）でした。", "高かったです。", "高かった（たかかった）です。"),
        ("{先制|せんせい}の{本|ほん}。", "先輩の本。", "{先輩|せんぱい}の{本|ほん}。"),
        # It is not, or none is needed.
        ("箱に 入[はい]る。", "箱に入れる。", "箱に 入れる。"),
        ("猫が三（さん）人（にん）いる。", "猫が三匹いる。", "猫が三匹いる。"),
        ("靴を<ruby>着<rp>(</rp><rt>き</rt><rp>)</rp></ruby>る。", "靴をはく。", "靴をはく。"),
        ("薬を食べる(taberu)。", "薬を飲む。", "薬を飲む。"),
    ],
)
def test_a_reading_is_never_left_wrong(text, bare, expected):
    assert fixed(text, bare) == expected


def test_two_edits_under_one_reading_become_one():
    text = "本が読むました（ほんがよむました）。"
    (sentence,) = japanese_sentences(text)
    findings = [
        Finding(Change(1, 2, "を"), 0.9, "particle", None, "First."),
        Finding(Change(3, 4, "み"), 0.8, "verb_form", None, "Second."),
    ]
    (edit,) = edits_of(text, [Marked(sentence, findings)])
    assert apply_all(text, [edit.change]) == "本を読みました（ほんをよみました）。"
    assert (edit.explanation, edit.confidence) == ("First. Second.", 0.8)
