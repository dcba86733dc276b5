"""Whole files as teachers have them. The corrections in them are model-labelled."""

import json
import random
from pathlib import Path

import pytest

from app.corpus.options import Limits
from app.errors import InputError, LimitError
from benchmarks.teachers_files import WRITERS
from tests.support.corrections import PAIRS

FOLDER = Path(__file__).parent / "cases"
CASES = json.loads((FOLDER / "files.json").read_text(encoding="utf-8"))
WITH_PAIRS = [name for name, case in CASES.items() if case["pairs"]]


def content(name):
    return (FOLDER / "files" / name).read_bytes()


@pytest.mark.parametrize("name", WITH_PAIRS)
@pytest.mark.parametrize("is_named", [True, False])
def test_a_file_gives_its_pairs(read, name, is_named):
    reading = read(content(name), name if is_named else "upload")
    assert list(map(list, reading.pairs)) == CASES[name]["pairs"]
    assert len(reading.correct) == CASES[name].get("correct", len(reading.correct))


@pytest.mark.parametrize("name", ["tracked.docx", "struck-inline.xlsx"])
def test_as_libreoffice_saves_it(read, resaved, name):
    reading = read(resaved(content(name), name[-4:]))
    assert list(map(list, reading.pairs)) == CASES[name]["pairs"]


def test_names_beside_sentences_are_refused(read):
    with pytest.raises(InputError, match="no column looks like a correction"):
        read(content("names-and-sentences.csv"), "class.csv")


def test_the_comment_stays_with_its_pair_and_remarks_are_reported(read):
    assert [bool(comment) for comment in read(content("tracked.docx")).comments] == [False, True]
    reading = read(content("remarks.csv"))
    assert (reading.dropped, reading.warnings) == (
        [(3, "remark"), (4, "remark")],
        ["applied_remarks"],
    )


@pytest.mark.parametrize("format_", list(WRITERS))
def test_any_pairs_come_back_from_any_format(read, format_):
    chance = random.Random(format_)
    for _ in range(8):
        openings = ["", "そして、", "2024年、", "iPadで、", "「はい」と言って、", "𠮷田さんは、"]
        drawn = (
            (chance.choice(openings), pair)
            for pair in chance.choices(PAIRS, k=chance.randint(3, 60))
        )
        pairs = [(opening + source, opening + target) for opening, (source, target) in drawn]
        reading = read(WRITERS[format_](pairs))
        assert (reading.pairs, reading.correct, reading.dropped) == (pairs, [], [])


@pytest.mark.parametrize("name", list(CASES))
def test_a_mangled_file_gives_storable_text_or_a_clear_error(read, name):
    chance = random.Random(name)
    for _ in range(12):
        mangled = bytearray(content(name))
        for _ in range(chance.randint(1, 6)):
            at = chance.randrange(len(mangled))
            mangled[at : at + chance.choice([0, 3])] = chance.choice('\0\t\n"[]<>|,（→×○~').encode()
        try:
            records = read(bytes(mangled), name, encoding="utf-8").records
        except InputError as error:
            records = [(str(error),)]
        assert not any(c in str(field) for record in records for field in record for c in "\0\t\n")


@pytest.mark.parametrize("format_", ["docx", "markdown", "json"])
def test_a_document_that_is_parsed_whole_has_a_limit(read, format_):
    with pytest.raises(LimitError, match="300 bytes"):
        read(WRITERS[format_](PAIRS), limits=Limits(document_bytes=300))
