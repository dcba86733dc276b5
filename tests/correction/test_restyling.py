import pytest


@pytest.mark.parametrize(
    ("text", "register", "expected"),
    [
        (
            "海へ行きました。兄は「寒いです」と言いました。",
            "plain",
            "海へ行った。兄は「寒いです」と言った。",
        ),
        (
            "兄は言った。\n「寒い。\n帰る。」\n> 海は広い。",
            "polite",
            "兄は言いました。\n「寒い。\n帰る。」\n> 海は広い。",
        ),
        (
            "# 海へ行く\n\n海へ行った。\n- 早く起きる",
            "polite",
            "# 海へ行く\n\n海へ行きました。\n- 早く起きる",
        ),
        ("海へ行く\n私は海が好きだ。", "polite", "海へ行く\n私は海が好きです。"),
        ("海へ行った\n波が高い", "polite", "海へ行きました\n波が高いです"),
        ("兄[あに]は 来[き]ません。", "plain", "兄[あに]は 来[こ]ない。"),
        ("うみ は ひろい です。", "plain", "うみ は ひろい。"),
        ("旅行は楽しいでした。", "plain", "旅行は楽しかった。"),
        ("電車を乗るました。", "plain", "電車に乗った。"),
        ("電車を乗った。", "polite", "電車に乗りました。"),
    ],
)
def test_a_text_is_brought_to_a_register(corrector, text, register, expected):
    assert corrector.correct(text, register=register).corrected == expected


def test_a_restyled_error_is_one_edit_with_both_reasons(corrector):
    (edit,) = corrector.correct("旅行は楽しいでした。", register="plain").edits
    assert edit.type == "adjective_form"
    assert "かった" in edit.explanation and "だ・である" in edit.explanation


def test_an_ignored_word_keeps_its_style(corrector):
    result = corrector.correct("海へ行きます。泳ぎます。", register="plain", ignore=["泳ぎます"])
    assert result.corrected == "海へ行く。泳ぎます。"


def test_a_verb_in_doubt_gets_a_hint_and_no_edit(corrector):
    result = corrector.correct("きのう、ふくをぬった。", register="polite")
    assert (result.edits, [hint.original for hint in result.hints]) == ((), ["ぬった"])


@pytest.mark.parametrize(
    ("text", "strays"),
    [
        ("海へ行きました。波が高かった。魚を見ました。", ["高かった"]),
        ("海へ行った。波が高かったです。魚を見た。", ["高かったです"]),
        ("海へ行きました。波が高かったです。魚を見ました。", []),
        ("海へ行きました。波が高かった。", []),
        ("海へ行きました。波が高かった。魚を見ました。船に乗った。", []),
        ("海へ行きました。「波が高い。」魚を見ました。船に乗りました。", []),
        ("海へ行きました。魚を見ました。\n\n- 船に乗る。", []),
        ("海へ行った。魚を見た。ありがとうございました。", []),
    ],
)
def test_a_sentence_that_strays_gets_a_hint(corrector, text, strays):
    result = corrector.correct(text)
    hints = [hint for hint in result.hints if hint.type == "politeness"]
    assert (result.corrected, [hint.original for hint in hints]) == (text, strays)
    assert all(hint.point for hint in hints)
