import pytest

from app.corpus.records import Pair
from app.correction.corrector import Corrector
from app.errors import InputError
from app.smt.moses_ini import read_ini
from app.training import scratch
from app.training.data import Rejection, TrainingData
from app.training.scratch import train_from_scratch
from app.training.settings import TrainingSettings
from tests.support.training import vector_pairs

PAIRS = vector_pairs()
UNSEEN = PAIRS[-60:]


def mended(model):
    results = Corrector(model).correct_many([pair.source for pair in UNSEEN])
    return sum(r.corrected == pair.target for r, pair in zip(results, UNSEEN, strict=True))


@pytest.mark.parametrize(
    ("settings", "order"),
    [({}, 5), ({"tokenisation": "words", "metric": "bleu"}, 3), ({"lm_order": 4}, 4)],
)
def test_a_few_pairs_make_a_tuned_model_with_no_judge(tmp_path, settings, order):
    settings = TrainingSettings(**settings)
    data = TrainingData(pairs=iter(PAIRS[:300]), description={"corpora": [7]})
    manifest = train_from_scratch(data, tmp_path / "m", name="own-1", settings=settings)
    assert settings.metric in manifest.scores["tuning"]
    assert manifest.settings["language_models"][0]["order"] == order
    assert manifest.data["corpora"] == [7]
    assert sorted(manifest.checksums) == ["lm0.bin", "moses.ini", "phrase-table.gz"]
    assert mended(tmp_path / "m") >= 50


def test_enough_pairs_bring_a_judge(tmp_path, monkeypatch):
    monkeypatch.setattr(scratch, "JUDGE_EXAMPLES", 100)
    manifest = train_from_scratch(TrainingData(pairs=PAIRS[:1200]), tmp_path / "m", name="own-1")
    assert "judge/trees.txt" in manifest.checksums
    assert manifest.min_confidence == 0.5
    assert mended(tmp_path / "m") >= 50


def test_one_pair_with_much_native_text_and_refusals(tmp_path):
    data = TrainingData(
        pairs=[Pair("本お読む。パンお食べる。", "本を読む。パンを食べる。")],
        native=(pair.target for pair in PAIRS[:200]),
        rejections=[Rejection("パンお食べる。", 2, 3, "を")] * 2,
    )
    train_from_scratch(data, tmp_path / "m", name="own-1")
    assert len(read_ini(tmp_path / "m" / "moses.ini").language_models) == 2
    result = Corrector(tmp_path / "m").correct("本お読む。パンお食べる。")
    assert result.corrected == "本を読む。パンお食べる。"


def test_correct_text_alone_is_refused(tmp_path):
    data = TrainingData(pairs=[Pair("はい。", "はい。")], native=["いいえ。"])
    with pytest.raises(InputError, match="no corrected sentences"):
        train_from_scratch(data, tmp_path / "m", name="own-1")
    assert list(tmp_path.iterdir()) == []
