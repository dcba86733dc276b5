import subprocess
import sys

import pytest

from app.cli.main import main
from tests.support.moses import VECTORS

MONOTONE = ["decode", "-f", str(VECTORS / "monotone.ini")]
PLAIN = ["-i", str(VECTORS / "plain.src")]


def entries(text):
    return [line.split(" ||| ") for line in text.splitlines()]


def names_and_numbers(features):
    return [word if word.endswith("=") else float(word) for word in features.split()]


@pytest.mark.parametrize(
    ("name", "source"),
    [("monotone", "plain"), ("monotone-lexical", "plain"), ("reordering", "scrambled")],
)
def test_reproduces_real_moses(name, source, tmp_path, capsys):
    model = ["-f", str(VECTORS / f"{name}.ini"), "-i", str(VECTORS / f"{source}.src")]
    flags = ["-b", "0", "-s", "100000", "-n-best-list", str(tmp_path / "best"), "1"]
    assert main(["decode", *model, *flags]) == 0
    ours = entries((tmp_path / "best").read_text("utf-8"))
    theirs = entries((VECTORS / f"{name}.best").read_text("utf-8"))
    assert capsys.readouterr().out.splitlines() == [text for _, text, _, _ in theirs]
    assert [entry[:2] for entry in ours] == [entry[:2] for entry in theirs]
    for (*_, features, total), (*_, their_features, their_total) in zip(ours, theirs, strict=True):
        assert float(total) == pytest.approx(float(their_total), abs=1e-3)
        expected = names_and_numbers(their_features)
        assert names_and_numbers(features) == pytest.approx(expected, abs=1e-3)


def test_reads_standard_input_as_people_save_it():
    text = "\ufeff店 を 行 き ま し た 。\r\n\r\n猫\t\u3000"
    command = [sys.executable, "-m", "app", *MONOTONE]
    done = subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    assert done.stdout.decode() == "店 に 行 き ま し た 。 \n\n猫 \u3000 \n"


def test_threads_keep_the_order_of_lines(capsys):
    main([*MONOTONE, *PLAIN, "-n-best-list", "-", "3"])
    alone = capsys.readouterr().out
    main([*MONOTONE, *PLAIN, "-n-best-list", "-", "3", "-threads", "2"])
    assert capsys.readouterr().out == alone
    assert [int(entry[0]) for entry in entries(alone)] == sorted([*range(200)] * 3)


def test_distinct_lists_repeat_no_text(capsys):
    main([*MONOTONE, *PLAIN, "-b", "0", "-n-best-list", "-", "3", "distinct"])
    listed = [tuple(entry[:2]) for entry in entries(capsys.readouterr().out)]
    assert len(set(listed)) == len(listed) > 400


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["-n-best-list", "-"], "FILE N"),
        (["-n-best-list", "-", "0"], "FILE N"),
        (["-n-best-list", "-", "5", "unique"], "FILE N"),
        (["-b", "2"], "beam-threshold"),
        (["-s", "-1"], "stack"),
        (["-f", "missing.ini"], "missing.ini"),
        (["-i", "missing.txt"], "missing.txt"),
        (["-i", str(VECTORS / "lm.arpa.gz")], "not UTF-8"),
    ],
)
def test_bad_arguments_are_explained(flags, named, capsys):
    assert main([*MONOTONE, *PLAIN, *flags]) == 1
    assert named in capsys.readouterr().err
