import pytest

from app.correction.judge.fidelity import is_faithful
from app.text.changes import difference


@pytest.mark.parametrize(
    ("sentence", "result"),
    [
        ("海で泳ぎたいでした。", "海で泳ぎたいです。"),
        ("雑誌を読みます。", "雑誌を読みました。"),
        ("雑誌を読むです。", "雑誌を読む。"),
        ("雑誌を読む。", "雑誌を読みます。"),
        ("雑誌を読みます。", "雑誌を読んでいます。"),
        ("友だちを待つ。", "友だちを待っている。"),
        ("肉は食べません。", "肉は食べます。"),
        ("肉は食べます。", "肉は食べません。"),
        ("わたしは医者です。", "私は医者です。"),
        ("窓をあけて下さい。", "窓をあけてください。"),
    ],
)
def test_tense_aspect_politeness_polarity_and_script_are_kept(sentence, result):
    assert not is_faithful(sentence, difference(sentence, result))


@pytest.mark.parametrize(
    ("sentence", "result"),
    [
        ("海で泳ぎたいでした。", "海で泳ぎたかったです。"),
        ("去年、雑誌を読みます。", "去年、雑誌を読みました。"),
        ("雑誌を読むです。", "雑誌を読みます。"),
        ("肉はぜんぜん食べます。", "肉はぜんぜん食べません。"),
        ("朝からずっと雑誌を読みます。", "朝からずっと雑誌を読んでいます。"),
        ("兄は大阪に住みます。", "兄は大阪に住んでいます。"),
        ("雑誌を呼んでいます。", "雑誌を読んでいます。"),
    ],
)
def test_real_fixes_pass(sentence, result):
    assert is_faithful(sentence, difference(sentence, result))
