"""A model names its parts, and gets just those."""

import json
import shutil
from contextlib import contextmanager
from functools import reduce

import numpy as np
import pytest

from app.correction.corrector import Corrector
from app.correction.scoring.features import FEATURES
from app.correction.scoring.judge import gather
from app.errors import ModelError
from app.model.loading import load_model
from app.model.manifest import Manifest, read_manifest, write_manifest
from app.model.parts import path_of
from app.training import scratch
from app.training.data import Rejection, TrainingData
from tests.support.native_text import vocabulary
from tests.support.training import adapt, vector_pairs

PAIRS = vector_pairs()
SOURCES = [pair.source for pair in PAIRS[-60:]]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained") / "model"
    data = TrainingData(PAIRS[:1200], rejections=[Rejection("パンお食べる。", 2, 3, "を")] * 2)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scratch, "JUDGE_EXAMPLES", 100)
        scratch.train_from_scratch(data, folder, name="own-1")
    return folder


@pytest.fixture
def model(trained, tmp_path):
    return shutil.copytree(trained, tmp_path / "model")


@contextmanager
def editing(model):
    manifest = json.loads((model / "manifest.json").read_text())
    yield manifest
    (model / "manifest.json").write_text(json.dumps(manifest))


def put(model, part, content):
    path_of(part, model).write_text(content)
    write_manifest(model, Manifest(name="edited"))


def test_a_new_model_names_its_parts_and_features(model):
    manifest = json.loads((model / "manifest.json").read_text())
    assert manifest["format_version"] == 2
    versions = dict.fromkeys(["decoder", "lemmas", "grammar", "trees"], 1) | {"lessons": 2}
    assert {name: part["version"] for name, part in manifest["parts"].items()} == versions
    assert manifest["parts"]["trees"]["uses"] == list(FEATURES)


def test_a_part_that_is_not_named_is_neither_loaded_nor_inherited(model, tmp_path):
    with editing(model) as manifest:
        del manifest["parts"]["grammar"]
    assert list(load_model(model).factor_models) == ["lemmas"]

    adapt(model, TrainingData(PAIRS[1200:1210]), tmp_path / "adapted", name="own-2")
    assert read_manifest(tmp_path / "adapted").parts == read_manifest(model).parts


def test_a_feature_added_in_a_later_release_changes_no_answer(model, monkeypatch):
    before = Corrector(model).correct_many(SOURCES)
    assert any(each.edits for each in before)

    def with_a_new_first_column(*arguments):
        return np.insert(gather(*arguments), 0, 7.0, axis=1)

    monkeypatch.setattr("app.correction.scoring.judge.FEATURES", ("new", *FEATURES))
    monkeypatch.setattr("app.correction.scoring.judge.gather", with_a_new_first_column)
    assert Corrector(model).correct_many(SOURCES) == before


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["dictionary"], "ipadic 1.0", "dictionary ipadic 1.0, and this installation has unidic"),
        (["format_version"], 3, "format 3"),
        (["parts", "oracle"], {"version": 1}, r"parts that this release lacks \(oracle\)"),
        (["parts", "lemmas", "version"], 2, "part lemmas has version 2"),
        (["parts", "tagger"], {"version": 1}, r"lacks its file judge/tagger\.npz"),
        (["parts"], {}, "lacks its decoder"),
    ],
)
def test_what_this_release_cannot_read_is_refused_with_the_cause(model, path, value, cause):
    with editing(model) as manifest:
        reduce(dict.get, path[:-1], manifest)[path[-1]] = value
    with pytest.raises(ModelError, match=cause):
        Corrector(model)
    with pytest.raises(ModelError, match=cause):
        adapt(model, TrainingData(PAIRS[:5]), model.parent / "adapted", name="own-2")


def test_an_unknown_feature_is_named(model):
    trees = path_of("trees", model).read_text()
    put(model, "trees", trees.replace(" hiragana_share ", " phase_of_moons ", 1))
    with pytest.raises(ModelError, match=r"features that this release lacks \(phase_of_moons\)"):
        Corrector(model)


def test_trees_that_read_other_features_than_are_named_are_refused(model):
    with editing(model) as manifest:
        manifest["parts"]["trees"]["uses"].reverse()
    with pytest.raises(ModelError, match="other features"):
        Corrector(model)


def test_an_unknown_proposer_is_named(model):
    vocabulary().save(path_of("vocabulary", model))
    with editing(model) as manifest:
        manifest["parts"]["vocabulary"] = {"version": 1, "uses": ["kana", "keigo"]}
    with pytest.raises(ModelError, match=r"proposers that this release lacks \(keigo\)"):
        Corrector(model)


@pytest.mark.parametrize(
    ("part", "content", "cause"),
    [
        ("rules", '{"keigo": {"right": 3}}', r"rules that this release lacks \(keigo\)"),
        ("rules", '{"counter": {"right": -1}}', r"textbook\.json is damaged"),
        ("trees", "no trees", r"trees\.txt cannot be read"),
        ("lessons", "{", r"lessons\.json is damaged"),
        ("lessons", '{"format_version": 3}', r"lessons\.json is damaged"),
        ("lessons", '{"lessons": [{}]}', r"lessons\.json is damaged"),
    ],
)
def test_a_part_that_cannot_be_read_is_named(model, part, content, cause):
    put(model, part, content)
    with pytest.raises(ModelError, match=cause):
        Corrector(model)
