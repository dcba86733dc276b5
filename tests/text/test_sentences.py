import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.text.sentences import LONGEST_SENTENCE, split_sentences


def sentences(text):
    return [text[start:end] for start, end in split_sentences(text)]


@pytest.mark.parametrize(
    "expected",
    [
        ["雨です。", "傘は？！", "ない"],
        ["「もう帰る。」と言った。", "本当?"],
        ["3.5キロ歩いた.", "疲れた．"],
        ["詳細はhttps://example.com/a?b=1です。"],
        ["「閉じない。", "次の文。"],
    ],
)
def test_splits(expected):
    assert sentences("".join(expected)) == expected
    assert sentences(" \r\n　".join(expected)) == expected


def test_a_control_character_ends_a_sentence():
    assert sentences("犬\0猫") == ["犬", "猫"]


def test_overlong_text_is_cut_at_a_comma():
    pieces = sentences("雨が降って、" * 100)
    assert len(pieces) > 1
    assert all(piece.endswith("、") for piece in pieces)


@settings(derandomize=True, deadline=None)
@given(st.text("あ学。！.、「」) \n\u3099a", max_size=30), st.integers(1, 40))
def test_every_visible_character_is_in_one_short_sentence(text, repeats):
    pieces = sentences(text * repeats)
    assert "".join("".join(pieces).split()) == "".join((text * repeats).split())
    assert all(0 < len(piece) <= LONGEST_SENTENCE for piece in pieces)
