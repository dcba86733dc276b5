import random

import numpy as np
import pytest

from app.errors import InputError
from app.neural.encoder import Encoder, Gap
from app.neural.encoder_files import read_encoder
from app.neural.subwords import MASK, SPECIAL, Subwords
from app.text.changes import Change, Edited
from app.training.data import edited
from app.training.progress import silent
from tests.support.pretrained import write_pretrained
from tests.support.training import riding_pairs

torch = pytest.importorskip("torch", reason="training an encoder needs the `tagger` extra")

from app.training.encoder.batches import IGNORED, Batches  # noqa: E402
from app.training.encoder.fitting import fit  # noqa: E402
from app.training.encoder.network import Network  # noqa: E402
from app.training.encoder.pretrained import cut_pretrained  # noqa: E402

PAIRS = edited(riding_pairs())
CORRECT = [pair.inverted().text for pair in PAIRS]
WRONG, RIGHT = "兄は昨日電車を乗りました。", "兄は昨日電車に乗りました。"


@pytest.fixture(scope="module")
def cut(tmp_path_factory):
    folder = tmp_path_factory.mktemp("encoders")
    text = [*CORRECT, *(pair.text for pair in PAIRS)]
    source = write_pretrained(folder / "source", text)
    cut_pretrained(str(source), text, ["", "に", "を", ""], folder / "cut" / "encoder.json")
    return folder / "cut" / "encoder.json"


def trained_on(cut, exercises, name, progress=silent):
    exercises = random.Random(0).sample(exercises, len(exercises))
    out = cut.parents[1] / name / "encoder.json"
    fit(cut, exercises, out, out.parent.with_suffix(".checkpoint"), progress)
    return out


@pytest.fixture(scope="module")
def trained(cut):
    return trained_on(cut, [*PAIRS, *map(Edited, CORRECT), *CORRECT * 3] * 8, "trained")


def test_the_vocabulary_keeps_only_what_japanese_needs(cut):
    pieces = [text for text, _ in read_encoder(cut)[0].pieces]
    assert tuple(pieces[: len(SPECIAL)]) == SPECIAL
    assert {"電", "した"} <= set(pieces)
    assert not {"▁the", "что", "<pad>"} & set(pieces)


def test_a_folder_that_is_no_pretrained_model_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"lacks config\.json"):
        cut_pretrained(str(tmp_path), [], [""], tmp_path / "encoder.json")


def test_pieces_cover_any_text_and_never_spell_a_special_one(cut):
    subwords, rng = Subwords(read_encoder(cut)[0].pieces), random.Random(0)
    for _ in range(300):
        text = "".join(rng.choices([*SPECIAL, *"電車にを！😀𠮷é", "ました"], k=rng.randint(1, 9)))
        ids, lengths = subwords.split(text)
        assert sum(lengths) == len(text) == len(subwords.characters(text))
        assert MASK not in ids


def test_it_learns_to_tag_an_error_and_to_leave_its_fix_alone(trained):
    encoder = Encoder(trained)
    readings = encoder.read([WRONG, RIGHT])
    assert [change for _, change in encoder.likely_edits(readings[WRONG], 0.5)] == [
        Change(6, 7, "に")
    ]
    assert encoder.likely_edits(readings[RIGHT], 0.1) == []


def test_onnx_runtime_computes_what_pytorch_does(trained):
    encoder, network = Encoder(trained), Network(trained).eval()
    batch = Batches(network.description, [Edited(RIGHT), Edited(WRONG), RIGHT], 3)[0]
    with torch.no_grad():
        characters, gaps = network(batch)
        detected = network.edits.detect(characters).sigmoid()[len(RIGHT) :]
        odds = network.fill_logits(gaps[:1], batch.fills[:1])[0].log_softmax(-1)

    reading = encoder.read([WRONG])[WRONG]
    np.testing.assert_allclose(reading.states, characters[len(RIGHT) :], atol=0.2)
    np.testing.assert_allclose(np.c_[reading.starts, reading.faulty], detected, atol=0.02)
    shown = batch.pieces.split(batch.lengths.tolist())[2].tolist()[1:-1]
    fill = [piece for piece in batch.fills[0].tolist() if piece != IGNORED]
    gap = Gap(shown[: shown.index(MASK)], shown[shown.index(MASK) + 1 :], [fill[:-1]])
    expected = sum(float(odds[step, piece]) for step, piece in enumerate(fill))
    assert encoder.fill_scores([gap]) == [[pytest.approx(expected, abs=0.15)]]


def test_a_sentence_is_read_alike_in_any_company(trained):
    encoder = Encoder(trained)
    among_others = encoder.read([*CORRECT, WRONG, "あ" * 700])
    np.testing.assert_array_equal(among_others[WRONG].starts, encoder.read([WRONG])[WRONG].starts)
    assert len(among_others["あ" * 700].starts) == 700


def test_training_at_8_bits_follows_the_true_gradient(cut):
    network = Network(cut)
    batch = Batches(network.description, [*PAIRS[:10], *CORRECT[:10]], 20)[0]
    network.train_at_8_bits(batch)
    lowest = network.layers[0].attend.up

    (rounded,) = torch.autograd.grad(network.loss(batch), lowest)
    (exact,) = torch.autograd.grad(network.eval().loss(batch), lowest)

    assert 0 < (rounded - exact).norm() < 0.1 * exact.norm()


def test_interrupted_training_goes_on_to_the_same_weights(cut, monkeypatch):
    monkeypatch.setattr("app.training.encoder.fitting._CHECKPOINT_SECONDS", 0)
    steps = []

    def stopping(stage, done, total):
        steps.append(done)
        if len(steps) == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        trained_on(cut, PAIRS, "resumed", stopping)
    resumed = read_encoder(trained_on(cut, PAIRS, "resumed", stopping))[1]

    assert steps == [1, 2, 3, 4, 5, 6, 7, 8, 9]
    for name, weights in read_encoder(trained_on(cut, PAIRS, "at-once"))[1].items():
        np.testing.assert_array_equal(resumed[name], weights)
