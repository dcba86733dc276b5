from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.japanese.alignment import changed_spans, changes_between
from app.text.changes import apply_all


@pytest.mark.parametrize(
    ("source", "target", "changes"),
    [
        ("楽しいでした。", "楽しかったです。", [(2, 6, "かったです")]),
        ("赤いの車を買うました。", "赤い車を買いました。", [(2, 3, ""), (6, 7, "い")]),
        ("がっこうをいくます。", "がっこうにいきます。", [(4, 5, "に"), (6, 7, "き")]),
        ("本を読む。", "本を読む。", []),
    ],
)
def test_each_change_can_be_applied_by_itself(source, target, changes):
    assert changes_between(source, target) == changes


def test_words_align_as_their_characters_do():
    source, target = ["楽しい", "でし", "た", "。"], ["楽しかっ", "た", "です", "。"]
    assert changed_spans(source, target) == [(0, 3, 0, 3)]


texts = st.lists(
    st.sampled_from([*"をにがたでいくす、。本", "行き", "ます", "😀"]), max_size=12
).map("".join)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(texts, texts)
def test_changes_are_apart_and_give_the_target(source, target):
    changes = changes_between(source, target)
    assert apply_all(source, changes) == target
    assert all(one.end < other.start for one, other in pairwise(changes))
