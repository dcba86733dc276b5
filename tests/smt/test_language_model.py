import gzip
import random

import kenlm
import pytest

from app.errors import ModelError
from app.smt import _core
from app.smt.language_model import LanguageModel, write_binary
from tests.support.moses import VECTORS


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lm")
    (folder / "lm.arpa").write_bytes(gzip.decompress((VECTORS / "lm.arpa.gz").read_bytes()))
    write_binary(VECTORS / "lm.arpa.gz", folder / "lm.bin")
    return folder


@pytest.mark.parametrize("name", ["lm.arpa", "lm.bin"])
def test_scores_equal_those_of_kenlms_own_api(files, name, sentences):
    ours, theirs = LanguageModel(files / name), kenlm.Model(str(files / name))
    rng = random.Random(0)
    shuffled = [rng.sample([*tokens, "猫"], len(tokens)) for tokens in sentences]
    assert ours.order == theirs.order == 5
    for tokens in [[], *sentences, *shuffled]:
        expected = [score for score, _, _ in theirs.full_scores(" ".join(tokens))]
        assert ours.token_scores(tokens) == expected
        assert [token in ours for token in tokens] == [token in theirs for token in tokens]


def test_a_binary_is_smaller_and_scores_nearly_the_same(files, sentences):
    text, binary = LanguageModel(VECTORS / "lm.arpa.gz"), LanguageModel(files / "lm.bin")
    assert (files / "lm.bin").stat().st_size < (files / "lm.arpa").stat().st_size / 2
    for tokens in sentences:
        assert binary.token_scores(tokens) == pytest.approx(text.token_scores(tokens), abs=0.5)


def test_loading_and_converting_print_nothing(files, tmp_path, capfd):
    LanguageModel(files / "lm.arpa")
    write_binary(files / "lm.arpa", tmp_path / "lm.bin")
    assert capfd.readouterr() == ("", "")
    assert (tmp_path / "lm.bin").read_bytes() == (files / "lm.bin").read_bytes()


@pytest.mark.parametrize("source", ["lm.arpa", "lm.bin"])
@pytest.mark.parametrize("kept", [0, 0.0005, 0.003, 0.1, 0.5, 0.9])
def test_a_truncated_model_is_refused_and_leaves_no_output(files, tmp_path, source, kept):
    content = (files / source).read_bytes()
    damaged = tmp_path / "damaged"
    damaged.write_bytes(content[: int(len(content) * kept)])
    with pytest.raises(ModelError, match="damaged is not a usable language model"):
        LanguageModel(damaged)
    with pytest.raises(ModelError):
        write_binary(damaged, tmp_path / "out.bin")
    assert list(tmp_path.iterdir()) == [damaged]


@pytest.mark.parametrize("name", ["noise", "noise.gz", "missing", "."])
def test_what_is_no_model_is_refused(tmp_path, name):
    for noisy in ("noise", "noise.gz"):
        (tmp_path / noisy).write_bytes(random.Random(0).randbytes(5000))
    with pytest.raises(ModelError) as refusal:
        LanguageModel(tmp_path / name)
    assert str(refusal.value).isprintable()


def test_a_binary_cannot_be_converted_again(files, tmp_path):
    with pytest.raises(ModelError, match="binary model already"):
        write_binary(files / "lm.bin", tmp_path / "again.bin")


@pytest.mark.parametrize("kenlm_type", range(6))
def test_every_kind_of_binary_loads_and_no_damage_to_it_crashes(
    files, sentences, tmp_path, kenlm_type
):
    _core.write_binary(bytes(files / "lm.arpa"), bytes(tmp_path / "sound"), kenlm_type)
    expected = LanguageModel(files / "lm.arpa").token_scores(sentences[0])
    scores = LanguageModel(tmp_path / "sound").token_scores(sentences[0])
    assert scores == pytest.approx(expected, abs=0.5)

    rng = random.Random(kenlm_type)
    refusals = 0
    for attempt in range(60):
        content = bytearray((tmp_path / "sound").read_bytes())
        reach = rng.choice([160, 2000, len(content)])
        for _ in range(rng.choice([1, 20])):
            content[rng.randrange(88, reach)] = rng.randrange(256)
        (damaged := tmp_path / str(attempt)).write_bytes(content)
        try:
            survivor = LanguageModel(damaged)
        except ModelError:
            refusals += 1
        else:
            assert all(len(survivor.token_scores(each)) == len(each) + 1 for each in sentences)
    assert refusals > 10


@pytest.mark.parametrize("kenlm_type", range(6))
@pytest.mark.parametrize("empty_orders", [[], [3], [3, 4]])
def test_the_check_passes_a_tiny_binary_without_unk(tmp_path, kenlm_type, empty_orders):
    lines = ["\\data\\", "ngram 1=3", "ngram 2=1", *(f"ngram {n}=0" for n in empty_orders), ""]
    lines += [
        "\\1-grams:",
        "-99\t<s>\t-1",
        "-1\t</s>",
        "-2\ta",
        "",
        "\\2-grams:",
        "-0.5\t<s> a",
        "",
    ]
    lines += [*(f"\\{n}-grams:\n" for n in empty_orders), "\\end\\", ""]
    (tmp_path / "lm.arpa").write_text("\n".join(lines))
    _core.write_binary(bytes(tmp_path / "lm.arpa"), bytes(tmp_path / "lm.bin"), kenlm_type)
    assert LanguageModel(tmp_path / "lm.bin").token_scores(["a"]) == [-0.5, -1]
