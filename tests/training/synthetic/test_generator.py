import os
import random
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.text.changes import apply_all
from tests.support.native_text import SENTENCES
from tests.support.synthetic import generator, samples


def test_names_are_left_alone():
    assert all("スミス" in s.source and "渡辺" in s.source for s in samples("スミスと渡辺が来た。"))


def test_a_change_holds_its_whole_error():
    changes = {s.source: s.changes for s in samples("楽しかったです。")}
    assert changes["楽しいでした。"] == ((2, 6, "かったです"),)


@pytest.mark.parametrize(
    ("sentence", "target"),
    [
        ("私は明日日本へ行きます。", "わたしはあしたにほんへいきます。"),
        ("お母さんは何を言う？", "おかあさんはなにをいう？"),
        ("これは何ですか。", "これはなんですか。"),
        ("猫が三匹います。", "ねこがさんびきいます。"),
        ("兄は酒を飲まなかった。", "兄は酒を飲みませんでした。"),
    ],
)
def test_correct_sentences_come_as_beginners_write_them_too(sentence, target):
    made = samples(sentence, errors=0)
    assert all(sample.source == sample.target and not sample.changes for sample in made)
    assert {sentence, target} <= {sample.target for sample in made}


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.sampled_from(SENTENCES) | st.text("".join(SENTENCES) + "A1{}「」", max_size=20),
    st.integers(0, 2**32),
    st.integers(0, 4),
)
def test_changes_are_apart_and_restore_the_target(sentence, seed, errors):
    source, target, changes, kinds = generator().corrupt(sentence, random.Random(seed), errors)
    assert apply_all(source, changes) == target
    assert len(changes) == len(kinds) <= errors
    assert all(one.end < other.start for one, other in pairwise(changes))


def test_a_seed_gives_the_same_errors_in_any_process():
    script = (
        "import random\n"
        "from app.training.synthetic.generator import ErrorGenerator\n"
        "from app.training.synthetic.replay import Replay\n"
        "from tests.support.native_text import SENTENCES, usage\n"
        "patterns = Replay([('本を読みて寝る。', '本を読んで寝る。')], 1)\n"
        "generator, rng = ErrorGenerator(usage(), patterns), random.Random(1)\n"
        "print(ascii([generator.corrupt(text, rng, 2) for text in SENTENCES * 20]))"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[3],
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in "12"
    )
    assert b"verb_form" in first
    assert first == second
