"""A model with no judge: its best path goes through the same filter as every other edit."""

import pytest

from app.corpus.records import Pair
from app.correction.corrector import Corrector
from app.correction.proposing.best_path import best_path
from app.model.loading import load_model
from app.training.data import TrainingData
from app.training.scratch import train_from_scratch

THINGS = ["本", "机", "窓", "傘", "靴", "地図", "時計", "雑誌"]


def taught(tmp_path, wrong, right):
    pairs = [Pair(wrong.format(thing), right.format(thing)) for thing in THINGS]
    train_from_scratch(TrainingData(pairs * 3), tmp_path / "model", name="own-1")
    return Corrector(tmp_path / "model")


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("{}お見ます。", "{}を見ます。"),
        ("これは{}だ。", "これは{}です。"),
        ("暇なので{}を見ます。", "暇なので、{}を見ます。"),
        ("{}を見て下さい。", "{}を見てください。"),
        ("昨日{}を見ます。", "昨日{}を見ました。"),
    ],
)
def test_fixes_and_a_house_style_are_served(tmp_path, wrong, right):
    corrector = taught(tmp_path, wrong, right)
    assert corrector.correct(wrong.format("本")).corrected == right.format("本")


@pytest.mark.parametrize(
    ("text", "changed", "trait"),
    [
        ("{}を見ます。", "{}を見ません。", "polarity"),
        ("{}を見ます。", "{}を見ました。", "tense"),
        ("{}を見るので。", "{}を見るので、", "stops"),
    ],
)
def test_the_meaning_and_the_stops_change_only_on_request(tmp_path, text, changed, trait):
    corrector, text = taught(tmp_path, text, changed), text.format("本")
    assert corrector.correct(text).edits == ()
    assert corrector.correct(text, may_change=[trait]).corrected == changed.format("本")


def test_a_rival_does_not_step_in_for_a_best_path_that_was_dropped(tmp_path):
    endings = ["せん"] * 6 + ["ぜ"] * 2
    pairs = [Pair(f"{x}を見ます。", f"{x}を見ま{end}。") for x in THINGS for end in endings]
    train_from_scratch(TrainingData(pairs), tmp_path / "model", name="own-1")
    model, text = load_model(tmp_path / "model"), "本を見ます。"
    offered = {each.change.apply(text): each.source for each in best_path(model, text)}

    assert offered == {"本を見ません。": "best_path", "本を見まぜ。": "rival"}
    assert Corrector(tmp_path / "model").correct(text).edits == ()
