import pytest

from app.cli.main import main
from app.corpus.examples import Example
from app.correction.edits import Correction, Edit
from app.evaluation.reliability import bands
from app.text.changes import apply_all


def correction(text, *changes):
    edits = tuple(
        Edit(start, end, start, end, text[start:end], replacement, "other", confidence, (), "")
        for start, end, replacement, confidence in changes
    )
    return Correction(text, apply_all(text, edits), "test", edits, hints=())


def test_each_edit_counts_by_itself_and_against_any_reference():
    text = "学校を行って、本をを読む。"
    example = Example(text, ("学校に行って、本を読む。", "学校へ行って、本を読む。"))
    corrections = [
        correction(text, (2, 3, "へ", 0.92), (8, 9, "", 0.6)),
        correction(text, (2, 3, "で", 0.88), (9, 10, "", 0.56)),
    ]
    low, high = bands([example] * 2, corrections)
    assert low == pytest.approx((2, 0.58, 1))
    assert high == pytest.approx((2, 0.9, 0.5))


def test_no_edits_give_no_bands():
    assert bands([Example("雨です。", ("雨です。",))], [correction("雨です。")]) == []


def test_the_command_plots_models_alone(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.tsv").write_text("学校を行きます。\t学校に行きます。\n", encoding="utf-8")
    command = ["evaluate", "in.tsv", "--reliability", "plot.png"]
    assert main([*command, "--outputs", "in.tsv"]) == 1
    assert "needs a --model" in capsys.readouterr().err
    assert main(command) == 0
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
