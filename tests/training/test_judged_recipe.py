from contextlib import suppress

import numpy as np
import pytest

from app.cli.main import main
from app.corpus.examples import read_examples
from app.corpus.records import Pair
from app.correction.corrector import Corrector
from app.model.folders import resuming
from app.neural.tagger import Tagger
from app.resources import STARTER_MODEL
from app.smt.phrase_table import read_phrase_table
from app.text.changes import Change, Edited
from app.training.stages.folds import split
from app.training.tagger.tagged import Tagged, commonest_labels
from tests.support.pretrained import write_pretrained

pytestmark = pytest.mark.slow

RECIPE = """
name = "small"
native = ["native.txt"]
pairs = [{ file = "pairs.tsv", weight = 2 }]
language_models = [{ text = "native" }, { text = "corrections" }]
tuning = { pairs = 50, native_sentences = 20, iterations = 1 }

[judge]
everyday = { "native.txt" = 1 }
synthetic_pairs = 2000
look_alikes = ["fine.txt"]
folds = 2
trees = 150
views = { lemmas = { order = 3 }, arguments = { order = 3 } }
tagger = { size = 16, labels = 50, sentences = 2000, epochs = 1 }
"""
ENCODER = """
min_hint_confidence = {{ thorough = 0.9 }}
encoder = {{ pretrained = "{}", replacements = 99, sentences = 500 }}
"""


@pytest.fixture
def torch():
    return pytest.importorskip("torch", reason="training a tagger needs the `tagger` extra")


def command(tmp_path, text):
    examples = read_examples(STARTER_MODEL / "written" / "beginner.tsv.xz")
    rows = ["\t".join([source, *references]) for source, references in examples[:500]]
    (tmp_path / "pairs.tsv").write_text("\n".join(rows), encoding="utf-8")
    native = [example.references[0] for example in examples[500:]]
    (tmp_path / "native.txt").write_text("\n".join(native), encoding="utf-8")
    (tmp_path / "fine.txt").write_text("公園を歩きます。\n三日で終わりました。", encoding="utf-8")
    (recipe := tmp_path / "recipe.toml").write_text(text, encoding="utf-8")

    return ["train", str(recipe), "--data", str(tmp_path), "--out", str(tmp_path / "m")]


def train(tmp_path, text):
    assert main(command(tmp_path, text)) == 0
    return tmp_path / "m"


def test_a_judged_recipe_follows_its_table_settings(tmp_path):
    recipe = RECIPE.partition("tagger =")[0].replace(
        "synthetic_pairs = 2000", "synthetic_pairs = 0"
    )
    settings = 'table = { extraction = "full", max_length = 4, native_sentences = 500 }\n'
    model = train(tmp_path, settings + recipe)

    unchanged = {
        "".join(entry.source)
        for entry in read_phrase_table(model / "phrase-table.gz")
        if entry.source == entry.target
    }
    pairs = (tmp_path / "pairs.tsv").read_text(encoding="utf-8")
    assert max(map(len, unchanged)) == 4
    # Only a full table that counted native sentences has long phrases that no pair holds.
    assert sum(len(phrase) == 4 and phrase not in pairs for phrase in unchanged) > 1000
    assert Corrector(model).correct("毎日本を読むます。").corrected == "毎日本を読みます。"


def test_a_stopped_build_goes_on_and_gives_a_model_that_corrects(torch, tmp_path):
    source = tmp_path / "pretrained"
    recipe = RECIPE + ENCODER.format(source.as_posix())
    assert main(command(tmp_path, recipe)) == 1, "the pretrained model is not there yet"
    (vocabulary,) = tmp_path.glob(".m.partial/*/model/judge/vocabulary.txt.gz")
    counted = vocabulary.stat().st_mtime_ns

    write_pretrained(source, (tmp_path / "native.txt").read_text(encoding="utf-8").split())
    corrector = Corrector(model := train(tmp_path, recipe))

    assert (model / "judge" / vocabulary.name).stat().st_mtime_ns == counted
    assert not (tmp_path / ".m.partial").exists()
    assert {"trees", "tagger", "rules", "encoder", "thorough_trees"} <= set(
        corrector.manifest.parts
    )
    assert corrector.manifest.min_hint_confidence == {"thorough": 0.9}
    for effort in ("thorough", "fast"):
        assert (
            corrector.correct("毎日本を読むます。", effort=effort).corrected == "毎日本を読みます。"
        )
        assert corrector.correct("毎日本を読みます。", effort=effort).edits == ()


def test_what_another_recipe_left_is_not_resumed(tmp_path):
    def left_by_a_try(fingerprint):
        with suppress(KeyboardInterrupt), resuming(tmp_path / "m", fingerprint) as folder:
            (folder / fingerprint).touch()
            raise KeyboardInterrupt
        return [path.name for path in tmp_path.glob(".m.partial/*/model/*")]

    assert [left_by_a_try(each) for each in ("one", "two")] == [["one"], ["two"]]
    assert not (tmp_path / "m").exists()


def test_onnx_runtime_computes_what_pytorch_does(torch, tmp_path):
    from app.training.tagger.network import Network

    sentences = ["駅を行きます。", "雨。", "昨日はとても寒いでしたから、家にいました。"]
    examples = [Edited(sentence, [Change(1, 2, "に")]) for sentence in sentences]
    torch.manual_seed(0)
    drawn = Network(commonest_labels(examples, 5), size=8)
    with torch.no_grad():
        drawn.embeddings.weight *= 20
        drawn.detect.weight *= 10
    drawn.save(tmp_path / "tagger.npz")
    network = Network.load(tmp_path / "tagger.npz")

    readings = Tagger.load(tmp_path / "tagger.npz").tag(sentences)

    for example in examples:
        vectors = network.embeddings(torch.from_numpy(Tagged.of([example], network.labels).rows))
        states = network.lstm((vectors[:, 0::2] + vectors[:, 1::2]).flatten(1))[0]
        expected = network.detect(states).sigmoid().detach().numpy()
        reading = readings[example[0]]
        np.testing.assert_allclose(np.c_[reading.starts, reading.faulty], expected, atol=1e-5)


def test_no_fold_learns_the_answers_that_it_is_tried_on(tmp_path):
    examples = read_examples(STARTER_MODEL / "written" / "diary.tsv.xz")[:300]
    pairs = [Pair(source, target) for source, targets in examples for target in targets]

    folds = split(pairs, [], 3, tmp_path)

    assert sum(len(fold.unseen[1]) for fold in folds) == len(examples)
    for fold in folds:
        learnt = {text for pair in fold.seen for text in pair[:2]}
        assert learnt
        assert learnt.isdisjoint(example.source for example in fold.unseen[1])
        assert learnt.isdisjoint(example.references[0] for example in fold.unseen[1])


def test_muon_steps_as_pytorchs_does(torch):
    from app.training.tagger.muon import Muon

    torch.manual_seed(0)
    start = torch.randn(12, 5)
    ours, theirs = (torch.nn.Parameter(start.clone()) for _ in range(2))
    settings = {"weight_decay": 0.03, "momentum": 0.9, "adjust_lr_fn": "match_rms_adamw"}
    optimisers = Muon([ours], 0.1, torch.float32), torch.optim.Muon([theirs], 0.1, **settings)
    for _ in range(3):
        ours.grad = theirs.grad = torch.randn(12, 5)
        for optimiser in optimisers:
            optimiser.step()

    assert (ours - start).abs().max() > 0.05
    torch.testing.assert_close(ours, theirs, atol=0.005, rtol=0)
