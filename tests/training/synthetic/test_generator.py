import os
import random
import subprocess
import sys
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.text.changes import apply_all
from app.training.synthetic.families import FAMILIES
from app.training.synthetic.generator import ErrorGenerator
from app.training.synthetic.replay import mine_edits
from tests.support.native_text import SENTENCES, usage


@cache
def generator():
    return ErrorGenerator(usage(), mine_edits([], 1))


@cache
def samples(sentence, errors=1):
    rng = random.Random(0)
    return [generator().corrupt(sentence, rng, errors) for _ in range(600)]


def sources(sentence):
    return {sample.source for sample in samples(sentence) if sample.target == sentence}


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("学校に行きます。", "学校を行きます。"),
        ("図書館で読みます。", "図書館に読みます。"),
        ("白い猫です。", "白いの猫です。"),
        ("読んでください。", "読みてください。"),
        ("楽しかったです。", "楽しいでした。"),
        ("雨だと思います。", "雨と思います。"),
        ("寝る前に読みます。", "寝た前に読みます。"),
        ("昨日泳ぎました。", "昨日泳ぎます。"),
        ("猫がいます。", "猫があります。"),
        ("授業が始まります。", "授業が始めます。"),
        ("私にくれました。", "私にあげました。"),
        ("薬を飲みます。", "薬を食べます。"),
        ("セーターです。", "セターです。"),
        ("勉強です。", "勉强です。"),
    ],
)
def test_makes_the_errors_that_learners_make(right, wrong):
    assert wrong in sources(right)


@pytest.mark.parametrize(
    ("right", "also_right"),
    [
        ("学校に行きます。", "学校へ行きます。"),
        ("私は学生です。", "私が学生です。"),
        ("水を飲みたいです。", "水が飲みたいです。"),
        ("本を読みました。", "本を読みます。"),
        ("朝、走ります。", "朝走ります。"),
        ("テレビを見ています。", "テレビを見てます。"),
        ("刺身が食べられます。", "刺身が食べれます。"),
        ("友達に会います。", "友達と会います。"),
        ("ホテルに泊まります。", "ホテルで泊まります。"),
    ],
)
def test_never_passes_off_correct_japanese_as_an_error(right, also_right):
    made = sources(right)
    assert len(made) > 3
    assert also_right not in made


def test_names_are_left_alone():
    assert all("スミス" in s.source and "渡辺" in s.source for s in samples("スミスと渡辺が来た。"))


def test_a_change_holds_its_whole_error():
    changes = {s.source: s.changes for s in samples("楽しかったです。")}
    assert changes["楽しいでした。"] == ((2, 6, "かったです"),)


def test_every_family_is_in_use():
    made = {family for text in SENTENCES for sample in samples(text) for family in sample.families}
    assert made == set(FAMILIES)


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
    source, target, changes, families = generator().corrupt(sentence, random.Random(seed), errors)
    assert apply_all(source, changes) == target
    assert len(changes) == len(families) <= errors
    assert all(one.end < other.start for one, other in pairwise(changes))


def test_a_seed_gives_the_same_errors_in_any_process():
    script = (
        "import random\n"
        "from app.training.synthetic import ErrorGenerator, mine_edits\n"
        "from tests.support.native_text import SENTENCES, usage\n"
        "patterns = mine_edits([('本を読みて寝る。', '本を読んで寝る。')], 1)\n"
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
