import json
import os
import subprocess
import sys

import pytest

from app.cli.main import main
from app.store import feedback, keys
from tests.support.servers import free_port
from tests.support.teaching import COMPUTER, POISON, SPOILING, tsv

pytestmark = pytest.mark.slow


@pytest.fixture
def tensaku(store, toy_guard, monkeypatch, capsys):
    monkeypatch.setenv("TENSAKU_HOME", str(store.settings.home))
    monkeypatch.setenv("TENSAKU_GUARD_SET", str(toy_guard))

    def run(*arguments, exits=0):
        status = main(list(map(str, arguments)))
        printed = capsys.readouterr()
        assert status == exits, printed.err
        return printed

    return run


def test_training_with_no_server_or_worker(tensaku, tmp_path):
    file = tmp_path / "作文.tsv"
    file.write_bytes(tsv(SPOILING))
    added = tensaku("corpora", "add", file)
    assert "100%" in added.err
    corpus_id = json.loads(added.out)["corpus_id"]
    assert "作文.tsv" in tensaku("corpora", "list").out
    assert json.loads(tensaku("corpora", "show", corpus_id).out)["pairs"] == len(SPOILING)
    assert tensaku("corpora", "export", corpus_id).out == tsv(SPOILING).decode()
    assert json.loads(tensaku("corpora", "search", "ました").out)["items"]

    refused = tensaku("retrain", exits=3)
    assert "not activated: " in refused.err
    model_id = json.loads(refused.out)["model_id"]
    tensaku("models", "activate", model_id)
    newest = tensaku("models", "list").out.splitlines()[1].split()
    assert (newest[0], *newest[4:6]) == (model_id, "yes", "refused")

    assert "exists" in tensaku("models", "export", model_id, file, exits=1).err
    assert file.read_bytes() == tsv(SPOILING)
    assert "not a sound tar" in tensaku("models", "import", file, exits=1).err
    job_id = tensaku("jobs", "list").out.splitlines()[1].split()[0]
    assert json.loads(tensaku("jobs", "show", job_id).out)["status"] == "failed"
    tensaku("jobs", "delete", job_id)
    assert job_id not in tensaku("jobs", "list").out


def test_lessons_and_models_are_tried_from_the_command(tensaku, tmp_path):
    (file := tmp_path / "pairs.tsv").write_bytes(tsv(COMPUTER.pairs(5)))
    (essay := tmp_path / "essay.txt").write_text(COMPUTER.faulty, encoding="utf-8")
    corpus_id = json.loads(tensaku("corpora", "add", file).out)["corpus_id"]
    retrained = tensaku("retrain", "--name", "Spring term")
    assert "Learnt 1 lesson: 電算箱 → パソコン." in retrained.err
    model_id, starter = json.loads(retrained.out)["model_id"], "starter-2"
    assert tensaku("correct", essay).out == COMPUTER.mended + "\n"
    assert tensaku("correct", essay, "--model", starter).out == COMPUTER.faulty + "\n"
    assert "no model has the id" in tensaku("correct", essay, "--model", "other", exits=1).err

    assert tensaku("models", "list").out.splitlines()[1].endswith("Spring term")
    tensaku("models", "rename", model_id, "春学期")
    assert tensaku("models", "list").out.splitlines()[1].endswith("春学期")
    compared = tensaku("models", "compare", starter, model_id, "--corpus", corpus_id)
    assert "5 got better and 0 got worse" in compared.err

    lesson_id = tensaku("lessons", "list").out.splitlines()[1].split()[0]
    tensaku("lessons", "explain", lesson_id, "Use the loanword.")
    shown = json.loads(tensaku("lessons", "show", lesson_id, "--model", model_id).out)
    assert (shown["explanation"], len(shown["examples"])) == ("Use the loanword.", 5)
    tensaku("lessons", "off", lesson_id)
    assert tensaku("correct", essay).out == COMPUTER.faulty + "\n"
    tensaku("lessons", "on", lesson_id)
    assert tensaku("lessons", "list").out.splitlines()[1].split()[1] == "on"
    assert f"{model_id} (active)" in tensaku("corpora", "delete", corpus_id).out


def test_keys(tensaku, store):
    secret = tensaku("keys", "create", "an app", "--rate-limit", 5).out.strip()
    key_id = keys.authenticate(store, secret).key_id
    assert key_id in tensaku("keys", "list").out
    tensaku("keys", "revoke", key_id)
    assert keys.authenticate(store, secret) is None


def test_feedback_cannot_steer_the_terminal(tensaku, store):
    item = feedback.submit(store, kind="corrected", text="犬\x1b[2J\nがある", corrected="犬がいる")
    assert tensaku("feedback", "list").out.splitlines()[1].endswith("犬 [2J がある → 犬がいる")
    tensaku("feedback", "approve", item.id)
    assert feedback.get(store, item.id).status == "approved"


def test_mistakes_get_one_line(tensaku, monkeypatch):
    assert "--lm-order: " in tensaku("retrain", "--lm-order", 9, exits=1).err
    assert "--l1: " in tensaku("corpora", "add", "x", "--l1", "Englsh", exits=1).err
    assert "No such file" in tensaku("corpora", "add", "missing.tsv", exits=1).err
    assert "no model has the id" in tensaku("models", "delete", "\udcff", exits=1).err
    tensaku("worker", "--check")
    monkeypatch.setenv("TENSAKU_BROKER_URL", f"redis://127.0.0.1:{free_port()}")
    assert "broker cannot be reached" in tensaku("worker", "--check", exits=1).err


def test_japanese_is_printed_under_an_ascii_locale(tensaku, tmp_path):
    (file := tmp_path / "作文.tsv").write_bytes(tsv(POISON))
    tensaku("corpora", "add", file)
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "app", "corpora", "list"]
    assert "作文.tsv" in subprocess.check_output(command, env=ascii_only, encoding="utf-8")


def test_a_file_is_previewed_added_and_tidied_from_the_command(tensaku, tmp_path):
    content = "原文,訂正\n学校を行きます。,学校に行きます。\n本を読みる。,もう一度\x1b[2J\n"
    (file := tmp_path / "class.csv").write_text(content, encoding="cp932")
    shown = tensaku("corpora", "add", file, "--dry-run").out
    assert "source in A 原文, correction in B 訂正" in shown
    assert "学校[を→に]行きます。" in shown
    assert "line 3: 本を読みる。 | もう一度" in shown
    assert "\x1b" not in shown
    swapped = tensaku("corpora", "add", file, "--dry-run", "--json", "--swap").out
    assert json.loads(swapped)["pairs"][0]["source"] == "学校に行きます。"
    assert (
        "no column"
        in tensaku("corpora", "add", file, "--dry-run", "--source-column", "Z", exits=1).err
    )
    assert "class.csv" not in tensaku("corpora", "list").out

    added = tensaku("corpora", "add", file)
    corpus_id = json.loads(added.out)["corpus_id"]
    assert f"tensaku corpora left-out {corpus_id}" in added.err
    assert "(remark: " in tensaku("corpora", "left-out", corpus_id).out
    tensaku("corpora", "rename", corpus_id, "春学期")
    assert "The corpus 春学期 already holds" in tensaku("corpora", "add", file).err
    entry, text = tensaku("corpora", "entries", corpus_id).out.splitlines()[1].split()
    assert text == "学校[を→に]行きます。"
    tensaku("corpora", "remove", corpus_id, entry)
    assert tensaku("corpora", "export", corpus_id).out == ""
