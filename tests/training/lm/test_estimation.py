import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.errors import InputError
from app.smt.language_model import LanguageModel
from app.training.lm import counting
from app.training.lm.arpa import write_arpa
from app.training.lm.estimation import build_language_model
from app.training.lm.smoothing import smooth
from app.training.progress import silent
from tests.support.training import vector_lines

SENTENCES = [line.split(" ") for line in vector_lines("train.tgt.gz")]


def entries(lines):
    rows = (line.split("\t") for line in lines if "\t" in line)
    return {ngram: [float(p), *map(float, backoff)] for p, ngram, *backoff in rows}


def estimate(sentences, order, prune=()):
    return smooth(counting.count_ngrams(sentences, order, silent), prune)


def estimated(folder, sentences, **options):
    write_arpa(estimate(sentences, **options), folder / "lm.arpa")
    return entries((folder / "lm.arpa").read_text(encoding="utf-8").splitlines())


@pytest.mark.parametrize("block", [500, counting._BLOCK])
def test_reproduces_lmplz(tmp_path, monkeypatch, block):
    monkeypatch.setattr(counting, "_BLOCK", block)
    ours, theirs = estimated(tmp_path, SENTENCES, order=5), entries(vector_lines("lm.arpa.gz"))
    assert ours.keys() == theirs.keys()
    for ngram, values in theirs.items():
        assert ours[ngram] == pytest.approx(values, abs=1e-5), ngram


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    sentences=st.lists(st.text("あいう", max_size=6), max_size=12),
    order=st.integers(2, 6),
    prune=st.lists(st.integers(0, 2), max_size=4),
    context=st.text("あいうえ", max_size=4),
)
def test_the_next_token_has_a_whole_distribution(
    tmp_path_factory, sentences, order, prune, context
):
    path = tmp_path_factory.mktemp("lm") / "lm.arpa"
    write_arpa(estimate([*sentences, "あ"], order=order, prune=prune), path)
    model = LanguageModel(path)
    tokens = [token for token in "あいう" if token in model] + ["unknown"]
    scores = [model.token_scores([*context, token])[-2] for token in tokens]
    scores.append(model.token_scores(list(context))[-1])
    assert sum(10**score for score in scores) == pytest.approx(1, abs=1e-4)


def test_pruning_drops_rare_ngrams_and_all_that_hold_a_rare_token(tmp_path):
    kept = estimated(tmp_path, ["あい", "あい", "いあう"], order=3, prune=(1, 0, 1))
    assert {"い あ", "<s> あ い"} <= kept.keys()
    assert "<s> い あ" not in kept
    assert not any("う" in ngram for ngram in kept)


@pytest.mark.parametrize("sentences", [SENTENCES, [["あ"]]])
def test_the_binary_prefers_its_own_text(tmp_path, sentences):
    build_language_model(sentences, tmp_path / "lm.bin", 5, (), silent)
    model = LanguageModel(tmp_path / "lm.bin")
    assert model.order == 5
    assert sum(model.token_scores(sentences[0])) > sum(model.token_scores(["を", "。"]))
    assert [path.name for path in tmp_path.iterdir()] == ["lm.bin"]


@pytest.mark.parametrize("sentences", [[], [[]], [["<s>"]], [["a b"]], [[""]]])
def test_refuses_text_that_makes_no_model(sentences):
    with pytest.raises(InputError):
        estimate(sentences, order=3)
