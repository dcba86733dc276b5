import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.text.folding import fold, fold_text

AWKWARD = st.text("あかカｶﾞﾟ\u3099゛学𠮷😀\u200d\ufe0f a1１.,．!？…㍍ 　\n\0「」")


@pytest.mark.parametrize(
    ("written", "folded"),
    [
        ("ｽｰﾊﾟｰ", "スーパー"),
        ("て\u3099す", "です"),
        ("か゛っこう", "がっこう"),
        ("私は 学生　です", "私は学生です"),
        ("本当?すごい!", "本当？すごい！"),
        ("雨，のち晴れ．", "雨、のち晴れ。"),
        ("３．５と1,000", "3.5と1,000"),
        ("ええと…", "ええと…"),
        ("葛\U000e0100飾\u200b区\0", "葛飾区"),
    ],
)
def test_folds(written, folded):
    assert fold_text(written) == fold(written).text == folded


def test_a_composed_character_points_at_all_its_parts():
    folded = fold("は ﾊﾟン")
    assert list(zip(folded.starts, folded.ends, strict=True)) == [(0, 1), (2, 4), (4, 5)]


@settings(derandomize=True, deadline=None)
@given(AWKWARD)
def test_offsets_are_in_order_and_folding_twice_changes_nothing(text):
    folded = fold(text)
    assert len(folded.text) == len(folded.starts) == len(folded.ends)
    assert list(folded.starts) == sorted(folded.starts)
    assert all(0 <= a < b <= len(text) for a, b in zip(folded.starts, folded.ends, strict=True))
    assert fold_text(folded.text) == folded.text
