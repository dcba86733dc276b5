import lzma

import pytest

from app.cli.main import main
from app.correction.corrector import Corrector
from app.model.manifest import read_manifest
from app.smt.phrase_table import read_phrase_table
from app.training.dictionary import dictionary_words
from app.training.stages import decoders
from tests.support.training import vector_lines, vector_pairs

PAIRS = vector_pairs()[:250]
HEAD = 'name = "toy"\nnative = ["native/*.xz"]\nattach = ["card.md"]\n'
TUNING = "[tuning]\npairs = 40\nnative_sentences = 20\niterations = 2\nn_best = 10\n"
SOURCES = '[[pairs]]\nfile = "pairs.tsv"\n'
RECIPE = HEAD + SOURCES + TUNING


@pytest.fixture
def train(tmp_path):
    (tmp_path / "native").mkdir()
    native = "\r\n".join(pair.target for pair in vector_pairs()[250:700])
    (tmp_path / "native" / "text.xz").write_bytes(lzma.compress(native.encode("utf-8-sig")))
    (tmp_path / "pairs.tsv").write_text(
        "".join(f"{p.source}\t{p.target}\n" for p in PAIRS), "utf-8"
    )
    (tmp_path / "pairs.align").write_text("\n".join(vector_lines("train.align.gz")[:250]))
    (tmp_path / "short.align").write_text("0-0\n")
    (tmp_path / "card.md").write_text("A toy.")

    def run(recipe, out="model"):
        path = tmp_path / "recipe.toml"
        path.write_text(recipe, "utf-8")
        return main(["train", str(path), "--data", str(tmp_path), "--out", str(tmp_path / out)])

    return run


@pytest.mark.parametrize(
    "recipe",
    [
        RECIPE,
        HEAD + 'tokenisation = "words"\n' + SOURCES + TUNING + 'metric = "bleu"\n',
        HEAD + SOURCES + 'alignment = "pairs.align"\n' + TUNING + '[table]\nextraction = "full"',
    ],
    ids=["characters", "words", "given alignment"],
)
def test_the_model_corrects_what_it_was_taught(train, tmp_path, capsys, recipe):
    assert train(recipe) == 0
    assert "tuning" in capsys.readouterr().err
    assert (tmp_path / "model" / "card.md").read_text() == "A toy."
    unseen = vector_pairs()[-60:]
    results = Corrector(tmp_path / "model").correct_many([pair.source for pair in unseen])
    right = sum(r.corrected == pair.target for r, pair in zip(results, unseen, strict=True))
    assert right >= 50 > sum(pair.source == pair.target for pair in unseen)


def test_the_same_seed_gives_the_same_files(train, tmp_path):
    assert (train(RECIPE, "a"), train(RECIPE, "b"), train("seed = 1\n" + RECIPE, "c")) == (0, 0, 0)
    a, b, c = (read_manifest(tmp_path / name) for name in "abc")
    assert a == b
    assert a.checksums != c.checksums


def test_dictionary_words_become_identity_entries(train, tmp_path, monkeypatch):
    words = dictionary_words()
    assert len(words) > 500_000
    monkeypatch.setattr(decoders, "dictionary_words", lambda: set(words) & {"添削"})
    assert train('tokenisation = "words"\n' + RECIPE + "[table]\ndictionary = true") == 0
    entries = read_phrase_table(tmp_path / "model" / "phrase-table.gz")
    assert (("添削",), ("添削",)) in {entry[:2] for entry in entries}


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        ("name = toy", "is not TOML"),
        (RECIPE + "iteration = 3", "tuning.iteration"),
        (RECIPE + "[[language_models]]\norder = 7", "language_models.0.order"),
        (RECIPE + "[table]\ndictionary = true", "needs tokenisation"),
        (RECIPE.replace("pairs.tsv", "missing.tsv"), "has no file missing.tsv"),
        (RECIPE.replace("card.md", "../card.md"), "relative path inside"),
        (HEAD, "no corrected sentences"),
        (
            HEAD + SOURCES + 'alignment = "short.align"\n[table]\nextraction = "full"',
            "for 250 pairs",
        ),
    ],
)
def test_a_bad_recipe_is_explained_and_leaves_nothing(train, tmp_path, capsys, recipe, message):
    assert train(recipe) == 1
    assert message in capsys.readouterr().err
    assert not list(tmp_path.glob("*model*"))


def test_never_overwrites_a_folder(train, capsys):
    assert train(RECIPE, "native") == 1
    assert "exists already" in capsys.readouterr().err
