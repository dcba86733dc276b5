import gzip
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


def test_a_packed_file_is_read_as_any_other_command_reads_it(tmp_path, capsys):
    (path := tmp_path / "essay.txt.gz").write_bytes(gzip.compress(f"①\n\n{LINES}".encode("cp932")))
    assert main(["correct", str(path), "--encoding", "shift_jis"]) == 0
    assert capsys.readouterr().out == f"①\n\n{CORRECTED}"


@pytest.mark.parametrize("stop", ["。", ""])
def test_a_pipe_is_answered_before_it_closes(stop):
    with subprocess.Popen(
        [*COMMAND, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        print(f"本を読むました{stop}", file=process.stdin, flush=True)
        answer = json.loads(process.stdout.readline())
    assert answer["corrected"] == f"本を読みました{stop}"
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


def corrected(tmp_path, capsys, text, *flags):
    (path := tmp_path / "essay.txt").write_text(text, encoding="utf-8")
    assert main(["correct", str(path), *flags]) == 0
    printed = capsys.readouterr().out
    return list(map(json.loads, printed.splitlines())) if "--json" in flags else printed


def test_wrapped_lines_are_read_together_from_a_file_and_a_pipe(tmp_path, capsys):
    text = "どこへ行く\nんですか。\n毎朝、電車を\n乗ります。\n"
    piped = subprocess.run(COMMAND, input=text, capture_output=True, encoding="utf-8", check=True)
    assert corrected(tmp_path, capsys, text) == piped.stdout == text.replace("を", "に")


def test_register_and_locale(tmp_path, capsys):
    flags = "--json", "--register", "plain", "--locale", "zh-TW"
    (result,) = corrected(tmp_path, capsys, "本を読みます。", *flags)
    (english,) = corrected(tmp_path, capsys, "本を読みます。", *flags[:3])
    assert (result["corrected"], "answer" in result) == ("本を読む。", False)
    assert result["edits"][0]["explanation"] != english["edits"][0]["explanation"]


def test_each_line_is_an_answer_to_the_exercise(tmp_path, capsys):
    results = corrected(tmp_path, capsys, "ほんです\n本だ\n", "--json", "--expected", "本です。")
    assert [result["answer"]["verdict"] for result in results] == ["equivalent", "different"]
    assert main(["correct", str(tmp_path / "essay.txt"), "--expected", "本です。"]) == 1


def test_a_whole_text_is_compared_with_itself(tmp_path, capsys):
    text = "海へ行きました。\n波が高かった。\n魚を見ました。\n"
    (result,) = corrected(tmp_path, capsys, text, "--json", "--whole")
    assert [hint["original"] for hint in result["hints"]] == ["高かった"]
