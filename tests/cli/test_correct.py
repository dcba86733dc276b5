import json
import subprocess
import sys

import pytest

from app.cli.main import main

LINES = "赤いの車を買うました。\n\n猫が好きです。\n"
CORRECTED = "赤い車を買いました。\n\n猫が好きです。\n"
COMMAND = [sys.executable, "-m", "app", "correct"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_a_file_as_windows_saves_it_gives_a_line_for_each_line(tmp_path, capsys, encoding):
    (path := tmp_path / "essay.txt").write_text(LINES, encoding=encoding, newline="\r\n")
    assert main(["correct", str(path)]) == 0
    assert capsys.readouterr().out == CORRECTED


def test_a_pipe_is_answered_before_it_closes():
    with subprocess.Popen(
        [*COMMAND, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        print("本を読むました。", file=process.stdin, flush=True)
        answer = json.loads(process.stdout.readline())
    assert answer["corrected"] == "本を読みました。"
    assert process.returncode == 0


@pytest.mark.parametrize("effort", ["thorough", "fast"])
def test_hints_are_printed_with_the_edits(tmp_path, capsys, effort):
    (path := tmp_path / "essay.txt").write_text("本を読むました。", encoding="utf-8")
    assert main(["correct", str(path), "--json", "--min-confidence", "1", "--effort", effort]) == 0
    (hint,) = json.loads(capsys.readouterr().out)["hints"]
    assert (hint["original"], hint["type"]) == ("読むました", "verb_form")


def test_a_pipe_in_another_encoding_is_told_what_to_do():
    done = subprocess.run(COMMAND, input=LINES.encode("cp932"), capture_output=True, check=False)
    assert done.returncode == 1
    assert b"--encoding" in done.stderr


def test_a_folder_that_is_no_model_is_named(tmp_path, capsys):
    (path := tmp_path / "essay.txt").write_text(LINES, encoding="utf-8")
    assert main(["correct", str(path), "--model", str(tmp_path)]) == 1
    assert "is no model" in capsys.readouterr().err


def test_with_no_data_folder_the_starter_answers_and_none_is_made(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("TENSAKU_HOME", str(tmp_path / "home"))
    (path := tmp_path / "essay.txt").write_text(LINES, encoding="utf-8")
    assert main(["correct", str(path)]) == 0
    assert capsys.readouterr().out == CORRECTED
    assert not (tmp_path / "home").exists()
