import random

import pytest

from app.training.synthetic.generator import REPLAY, ErrorGenerator
from app.training.synthetic.replay import Replay
from tests.support.native_text import usage


def replayed(pairs, sentence):
    generator, rng = ErrorGenerator(usage(), Replay(pairs, 1)), random.Random(0)
    made = [generator.corrupt(sentence, rng, 1) for _ in range(600)]
    return {s.source for s in made if s.kinds == (REPLAY,) and s.target == sentence}


@pytest.mark.parametrize(
    ("pair", "sentence", "expected"),
    [
        (("赤いの傘です。", "赤い傘です。"), "高い山です。", {"高いの山です。"}),
        (("駅を行きます。", "駅に行きます。"), "店に行きます。", {"店を行きます。"}),
        (("駅を行きます。", "駅に行きます。"), "店に置きます。", set()),
        (
            ("水を飲みて寝ます。", "水を飲んで寝ます。"),
            "茶を飲んで寝ます。",
            {"茶を飲みて寝ます。"},
        ),
    ],
)
def test_an_edit_is_replayed_beside_like_words(pair, sentence, expected):
    assert replayed([pair], sentence) == expected


@pytest.mark.parametrize(
    "pair",
    [
        ("昨日は走ります。", "昨日は走りました。"),
        ("駅へ行きます。", "駅に行きます。"),
        ("私が学生です。", "私は学生です。"),
        ("ねこです。", "猫です。"),
        ("朝走ります。", "朝、走ります。"),
    ],
)
def test_an_edit_that_is_right_elsewhere_is_not_kept(pair):
    assert len(Replay([pair], 1).by_start) == 0


def test_a_wording_found_in_a_correction_is_no_error():
    pair = ("赤いの傘です。", "赤い傘です。")
    assert len(Replay([pair], 1).by_start) == 1
    assert len(Replay([pair, ("赤いの傘です。", "赤いの傘です。")], 1).by_start) == 0


def test_support_is_counted_in_distinct_sources():
    pair, other = ("赤いの傘です。", "赤い傘です。"), ("白いの犬です。", "白い犬です。")
    assert len(Replay([pair, pair], 2).by_start) == 0
    assert len(Replay([pair, other], 2).by_start) == 1
