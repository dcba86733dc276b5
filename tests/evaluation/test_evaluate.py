import json
import math

import pytest

from app.cli.main import main
from app.corpus.examples import Example, read_examples
from app.evaluation.scoring import Scoring, evaluate

WRONG, RIGHT, ALSO, FINE = "学校を行きます。", "学校に行きます。", "学校へ行きます。", "雨です。"


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, *lines, encoding="utf-8"):
        (tmp_path / name).write_text("".join(f"{line}\n" for line in lines), encoding=encoding)
        return tmp_path / name

    write("references.tsv", f"{WRONG}\t{RIGHT}\t{ALSO}", f"{WRONG}\t{RIGHT}", FINE)
    return write


def fixing(count, first=0):
    return [RIGHT if first <= n < first + count else WRONG for n in range(200)]


def test_an_interval_is_as_wide_as_theory_says():
    report = evaluate([Example(WRONG, (RIGHT,))] * 200, {"half": fixing(100)}, Scoring())
    recall = report.systems[0].scores["recall"]
    margin = 1.96 * math.sqrt(0.25 / 200)
    assert recall.value == 0.5
    assert (recall.low, recall.high) == pytest.approx((0.5 - margin, 0.5 + margin), abs=0.012)


def test_the_test_is_paired():
    """Ten more fixes are beyond chance if all else is the same, and not if much else differs."""
    systems = {"a": fixing(90), "more": fixing(100), "others": fixing(100, 100), "same": fixing(90)}
    report = evaluate([Example(WRONG, (RIGHT,))] * 200, systems, Scoring())
    more, others, same = (test.differences["recall"] for test in report.comparisons)
    assert (more.value, others.value, same.value) == (0.05, 0.05, 0)
    assert more.p < 0.01 < 0.3 < others.p < same.p == 1


def test_a_file_of_outputs_as_json(files, capsys):
    files("out.txt", ALSO, WRONG, "飴です。", encoding="cp932")
    assert main(["evaluate", "references.tsv", "--outputs", "out.txt", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    (system,) = report["systems"]
    values = [system["scores"][key]["value"] for key in ("precision", "recall", "f05", "changed")]
    assert values == [0.5, 0.5, 0.5, 1]
    particle = system["types"]["particle"]
    assert (particle["right"], particle["proposed"], particle["wanted"]) == (1, 1, 2)
    assert report["baseline"]["scores"]["precision"] is None
    assert report["baseline"]["scores"]["lcs_f"]["value"] == 0.9
    assert report["comparisons"][0]["against"] == "unchanged input"


def test_two_systems_as_tables(files, capsys):
    files("a", WRONG, WRONG, FINE)
    files("b", RIGHT, RIGHT, FINE)
    assert main(["evaluate", "references.tsv", "--outputs", "a", "--outputs", "b"]) == 0
    scores, paired = capsys.readouterr().out.split("Paired test against a:")
    bleu = next(line for line in scores.splitlines() if line.startswith("| BLEU"))
    assert bleu.split("|")[4].strip() == "1.0000 [1.000, 1.000]"
    assert "+1.0000 (p = " in paired


def test_references_as_a_spreadsheet_saves_them(files):
    lines = ["番号\t訂正\t原文", f'1\t"{RIGHT}"\t{WRONG}\r', "\t\t", f"2\t\t{FINE}"]
    examples = read_examples(files("sheet.txt", *lines, encoding="utf-16"))
    assert examples == [Example(WRONG, (RIGHT,)), Example(FINE, (FINE,))]


@pytest.mark.parametrize("outputs", [[RIGHT, FINE], [RIGHT, FINE, ""], ["x", RIGHT, "", FINE]])
def test_outputs_follow_the_sentences_or_the_lines(files, capsys, outputs):
    files("references.tsv", "source\ttarget", f"{WRONG}\t{RIGHT}", "", FINE)
    files("out", *outputs)
    main(["evaluate", "references.tsv", "--outputs", "out", "--json"])
    assert json.loads(capsys.readouterr().out)["systems"][0]["scores"]["f05"]["value"] == 1


@pytest.mark.parametrize("outputs", [[RIGHT, FINE], [RIGHT, "", FINE]])
@pytest.mark.parametrize("row", [f"\t{RIGHT}", f"{WRONG}\tもう一度考えましょう。"])
def test_a_row_that_is_no_use_is_left_out_with_a_word(files, capsys, caplog, outputs, row):
    files("references.tsv", f"{WRONG}\t{RIGHT}", row, f"{FINE}\t問題なし")
    files("out", *outputs)
    main(["evaluate", "references.tsv", "--outputs", "out", "--json"])
    assert json.loads(capsys.readouterr().out)["systems"][0]["scores"]["f05"]["value"] == 1
    assert "line 2 of references.tsv is left out" in caplog.text


@pytest.mark.parametrize("row", ["リン\t{}\t{}", "{},{}", "× {}\n○ {}"])
def test_references_in_any_form_that_a_corpus_may_have(files, row):
    assert read_examples(files("marks", row.format(WRONG, RIGHT))) == [Example(WRONG, (RIGHT,))]


def test_outputs_in_the_wrong_encoding_are_not_scored(files, capsys):
    files("out", RIGHT, RIGHT, FINE, encoding="cp932")
    assert main(["evaluate", "references.tsv", "--outputs", "out", "--encoding", "utf-8"]) == 1
    assert "out cannot be read as utf-8" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("references.tsv --outputs short", "short has 1 lines for 3 sentences"),
        ("references.tsv --model .", "is no model"),
        ("references.tsv --encoding nothing", "cannot be read as nothing"),
        ("empty --outputs short", "empty holds no sentences"),
        ("missing", "No such file"),
    ],
)
def test_bad_input_names_its_cause(files, capsys, arguments, message):
    files("short", RIGHT)
    files("empty")
    assert main(["evaluate", *arguments.split()]) == 1
    assert message in capsys.readouterr().err
