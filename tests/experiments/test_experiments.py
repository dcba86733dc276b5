import gzip
import json
import random
from itertools import product

import pytest
from matplotlib.image import imread

from app.cli.main import main
from app.corpus.examples import Example
from app.corpus.records import Pair
from app.correction.corrector import Corrector
from app.experiments import plans
from app.experiments.data import split
from app.training.stages import decoders

WHO = ["私", "兄", "姉", "母", "父", "先生", "友達", "弟"]
WHEN = ["今日", "明日", "毎朝", "来週", "夕方"]
WHERE = ["学校", "駅", "公園", "病院", "図書館"]
# Each made-up first language has one error of its own.
ERRORS = {"English": "を行きます", "Mandarin": "に行くます"}


def rows():
    scenes = list(product(WHO, WHEN, WHERE))
    random.Random(0).shuffle(scenes)
    for number, (who, when, where) in enumerate(scenes):
        l1 = list(ERRORS)[number % 2]
        start = f"{who}は{when}{where}"
        yield f"{start}{ERRORS[l1]}。", f"{start}に行きます。", l1


@pytest.fixture
def experiment(tmp_path):
    corpus = tmp_path / "corpus.csv"
    corpus.write_text("\n".join(map(",".join, [("原文", "訂正", "母語"), *rows()])), "utf-8")

    def run(name, *flags):
        small = ["--test-sentences", "20", "--tuning-sentences", "20", "--iterations", "2"]
        out = tmp_path / "out"
        if main(["experiment", name, str(corpus), "--out", str(out), *small, *flags]):
            return None
        assert imread(out / "plot.png").std() > 0
        return json.loads((out / "results.json").read_text("utf-8"))["rounds"]

    return run


def f05(round_):
    return {
        system["name"]: system["scores"]["f05"]["value"] for system in round_["report"]["systems"]
    }


def test_all_four_tokenisations_learn_and_can_be_served(experiment, tmp_path, monkeypatch, capsys):
    # UniDic's half a million entries would take most of a minute.
    monkeypatch.setattr(decoders, "dictionary_words", lambda: ["動物園"])
    native = tmp_path / "native.txt"
    native.write_text("雨です。\n駅に行きます。\n本を読みます。\n", "utf-8")
    (round_,) = experiment("tokenisation", "--native", str(native), "--native-sentences", "2")
    assert list(f05(round_)) == ["W", "W+Dic", "C3", "C5"]
    assert min(f05(round_).values()) > 0.8
    assert "and 2 native sentences" in capsys.readouterr().out
    models = tmp_path / "out" / "models"
    for name in f05(round_):
        corrector = Corrector(models / name)
        assert corrector.correct("母は明日駅を行きます。").corrected == "母は明日駅に行きます。"
    plain, listed = (
        gzip.decompress((models / name / "phrase-table.gz").read_bytes()).decode()
        for name in ("W", "W+Dic")
    )
    assert ("動物園" in plain, "動物園" in listed) == (False, True)

    references = tmp_path / "references.tsv"
    references.write_text("父は今日駅に行くます。\t父は今日駅に行きます。\n", "utf-8")
    main(["evaluate", str(references), "--model", str(models / "C5"), "--json"])
    assert json.loads(capsys.readouterr().out)["systems"][0]["scores"]["f05"]["value"] == 1


def test_more_pairs_score_higher(experiment):
    (round_,) = experiment("size", "--sizes", "100", "1")
    assert round_["training_pairs"] == {"1 pairs": 1, "100 pairs": 100}
    assert f05(round_)["1 pairs"] < f05(round_)["100 pairs"]


def test_a_first_language_is_corrected_by_its_own_model(experiment, tmp_path):
    english, chinese = experiment("l1", "--languages", "en-US", "Chinese")
    assert (english["test_language"], chinese["test_language"]) == ("en", "zh")
    assert len(set(english["training_pairs"].values())) == 1
    assert f05(english)["zh"] == f05(chinese)["en"] == 0
    assert min(f05(english)["en"], f05(chinese)["zh"], f05(chinese)["ALL"]) > 0.8
    assert "Tested on zh" in (tmp_path / "out" / "results.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("l1 --languages en Korean", "the corpus has en (100 pairs), zh (100 pairs)"),
        ("size --sizes 500", "over the 160 pairs"),
    ],
)
def test_an_impossible_experiment_leaves_nothing(experiment, tmp_path, capsys, arguments, message):
    assert experiment(*arguments.split()) is None
    assert message in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["corpus.csv"]


def test_nothing_scored_is_learnt():
    pairs = [Pair(source, target) for source, target, _ in rows()]
    data = split(pairs, [Example("別の誤り。", (pairs[0].target,))], 20, seed=0)
    assert (len(data.training), len(data.tuning)) == (179, 20)
    rounds = plans.by_language({"en": pairs[:120], "zh": pairs[80:]}, [], 20, 20, seed=0).values()
    learnt = {
        text for r in rounds for trial in r.trials for pair in trial.pairs for text in pair[:2]
    }
    assert all(learnt.isdisjoint(each.split.held_out) for each in rounds)
