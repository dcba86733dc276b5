"""The starter, taught as a school would teach it, at the default settings."""

import shutil
from pathlib import Path

import pytest

from app.corpus.examples import read_examples
from app.resources import STARTER_MODEL
from app.settings import Settings
from app.store import registry
from app.store.opening import open_store
from tests.support.teaching import retrain, serving, upload

pytestmark = pytest.mark.slow

CASES = Path(__file__).parents[1] / "data" / "teaching"

DICTIONARY = [
    "分からない言葉があると、辞書を{}ます。",
    "毎日辞書を{}ます。",
    "図書館で辞書を{}ます。",
    "漢字が難しいので、辞書を{}ます。",
    "宿題をする時、辞書を{}ます。",
    "私はよく辞書を{}ます。",
]
SOCKS = [
    "寒いので靴下を{}ました。",
    "今朝、白い靴下を{}ました。",
    "弟は新しい靴下を{}ました。",
    "私は厚い靴下を{}ました。",
    "出かける前に靴下を{}ました。",
    "昨日は赤い靴下を{}ました。",
]
MEETING = [
    f"{when}{where}友達{{}}会いました。"
    for when in ("昨日、", "先週、", "今朝、")
    for where in ("駅で", "学校で", "公園で", "図書館で", "喫茶店で")
]
CHILDREN = ["{}が三人います。", "公園で{}と遊んだ。", "{}の時、海の近くに住んでいた。"]
ALONE = ("週末はカフェで日本語の勉強をしました。", "週末は喫茶店で日本語の勉強をしました。")
VOUCHED_FOR = "この道を行くます。"
DISPUTED = "朝ご飯はパンでした。"


def pairs(frames, wrong, right):
    return [(frame.format(wrong), frame.format(right)) for frame in frames]


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    settings = Settings(home=tmp_path_factory.mktemp("school"))
    with open_store(settings) as store:
        yield store
    shutil.rmtree(settings.home)


@pytest.fixture(scope="module")
def result(school):
    rows = [*pairs(DICTIONARY, "読み", "引き"), *pairs(SOCKS, "着", "はき")]
    rows += [*pairs(MEETING, "に", "を"), *pairs(CHILDREN, "子供", "子ども"), ALONE]
    rows += [
        (VOUCHED_FOR, "OK"),
        (DISPUTED, "朝食はパンでした。"),
        (DISPUTED, "朝ご飯はパンだった。"),
    ]
    upload(school, rows)
    return retrain(school)


@pytest.fixture(scope="module")
def model(school, result):
    return registry.open_model(school, result["model_id"])


def test_the_report_tells_what_was_learnt_and_held_back(school, result):
    report = result["report"]
    assert serving(school) == result["model_id"]
    assert {each["name"].partition(" (")[0] for each in report["lessons"]} == {
        "読む → 引く",
        "着る → はく",
        "子供 → 子ども",
    }
    assert [(each["source"], each["target"]) for each in report["swapped"]] == pairs(
        MEETING, "に", "を"
    )
    summary = " ".join(report["summary"])
    assert "Held back 15 pairs as probably swapped" in summary
    assert "1 sentence on which the teachers disagree" in summary
    assert ALONE[1] in [each["after"] for each in report["better"]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("知らない単語は辞書を読みます。", "知らない単語は辞書を引きます。"),
        ("兄はあまり辞書を読まない。", "兄はあまり辞書を引かない。"),
        ("姉は今、辞書を読んでいます。", "姉は今、辞書を引いています。"),
        ("父は黒い靴下を着ました。", "父は黒い靴下をはきました。"),
        ("妹は長い靴下を着ています。", "妹は長い靴下をはいています。"),
        ("あの子供は元気ですね。", "あの子どもは元気ですね。"),
        ALONE,
        (f"こんにちは。{ALONE[0][:-1]}", f"こんにちは。{ALONE[1][:-1]}"),
    ],
)
def test_new_sentences_of_a_lessons_kind_are_fixed(model, text, expected):
    assert model.correct(text).corrected == expected


@pytest.mark.parametrize("effort", ["thorough", "fast"])
@pytest.mark.parametrize(
    "text",
    [
        *(f"毎日{what}を読みます。" for what in ("本", "新聞", "雑誌", "漫画", "メール")),
        "図書館で小説を読みます。",
        *(f"寒いので{what}を着ました。" for what in ("コート", "セーター")),
        "今朝、白いシャツを着ました。",
        "先生に会いました。",
        MEETING[0].format("に"),
        VOUCHED_FOR,
        DISPUTED,
    ],
)
def test_correct_sentences_of_the_same_shape_are_left_alone(model, text, effort):
    assert model.correct(text, effort=effort).edits == ()


def test_a_remembered_answer_leaves_ignored_words_alone(model):
    assert model.correct(ALONE[0], ignore=["カフェ"]).edits == ()


def test_the_model_shares_its_bases_files(school, result):
    files = [p for p in (school.models_dir / result["model_id"]).rglob("*") if p.is_file()]
    own = sum(path.stat().st_size for path in files if path.stat().st_nlink == 1)
    assert own < 200_000 < (STARTER_MODEL / "phrase-table.gz").stat().st_size


def test_a_classs_corrections_go_live_and_read_the_context(store):
    upload(store, (CASES / "train.tsv").read_bytes())
    result = retrain(store)
    assert result["activated"]
    examples = read_examples(CASES / "test.tsv")
    model = registry.open_model(store, result["model_id"])
    answers = zip(examples, model.correct_many([each.source for each in examples]), strict=True)
    fixed, changed = [], []
    for (source, (reference,)), answer in answers:
        if reference == "OK":
            changed.append(answer.corrected != source)
        else:
            fixed.append(answer.corrected == reference)
    assert sum(fixed) >= 0.85 * len(fixed) > 0
    assert sum(changed) <= 0.1 * len(changed)
