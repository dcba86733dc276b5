"""M2, JSON, Markdown and Anki."""

import json

import pytest

from app.corpus.records import Pair
from app.errors import InputError, LimitError
from tests.support.corrections import PAIRS, rows

WRONG, RIGHT = "学校を行きます。", "学校に行きます。"


def edit(span, replacement, annotator=0, type_="R"):
    return f"A {span}|||{type_}|||{replacement}|||REQUIRED|||-NONE-|||{annotator}\n"


def test_m2_gives_each_annotators_sentence(read):
    sentence = "S New York を 行く ます 。\n"
    blocks = [
        sentence
        + edit("3 4", "行き")
        + edit("2 3", "へ", 1)
        + edit("2 3", "に")
        + edit("3 4", "行き", 1),
        sentence + edit("2 4", "に 行き") + edit("3 4", "行き"),
        sentence + edit("9 10", "に"),
        sentence + edit("2 3", "を", type_="UNK"),
        "S 雨 です 。\n",
    ]
    reading = read("\n".join(blocks))
    assert reading.pairs == [("New Yorkを行くます。", f"New York{p}行きます。") for p in "にへ"]
    assert [reason for _, reason in reading.dropped] == ["malformed", "malformed", "uncorrected"]
    assert reading.correct == ["雨です。"]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "document",
    [
        [{"name": "リン", "wrong": a, "right": [b]} for a, b in PAIRS],
        [{"x": b, "y": a} for a, b in PAIRS],
        {"class": "3組", "tags": ["n5"], "data": [{"原文": a, "訂正": b} for a, b in PAIRS]},
        [["リン", a, b] for a, b in PAIRS],
        PAIRS,
    ],
)
def test_a_json_document(read, document, indent):
    assert read(json.dumps(document, indent=indent, ensure_ascii=False)).pairs == PAIRS


def test_json_lines(read):
    records = [
        {"id": 1, "Source": WRONG, "corrections": [RIGHT, None], "L1": "en-US", "note": "助詞"},
        [WRONG, RIGHT],
        {"source": WRONG, "target": 3},
        {"source": WRONG, "target": None},
        {"a": WRONG, "b": RIGHT},
    ]
    reading = read("\n".join(map(json.dumps, records)))
    assert reading.records[:2] == [Pair(WRONG, RIGHT, "en", "助詞"), Pair(WRONG, RIGHT)]
    assert reading.dropped == [(3, "malformed"), (4, "missing_correction"), (5, "malformed")]


def test_unknown_json_keys_are_named_and_accepted(read):
    line = json.dumps({"x": RIGHT, "y": WRONG})
    with pytest.raises(InputError, match=r"ambiguous.*'x', B 'y'"):
        read(line)
    assert read(line, source_column="y", correction_column="x").pairs == [(WRONG, RIGHT)]


def test_broken_or_bottomless_json_is_refused(read):
    with pytest.raises(InputError, match=r"not valid JSON.*line 4"):
        read('[\n {\n  "source": "あ"\n  "target": "い"}]', "pairs.json")
    with pytest.raises(LimitError, match="nested too deeply"):
        read("[" * 100_000, "pairs.json")


def test_markdown_tables_are_judged_one_by_one(read):
    document = (
        "# 第3課\n\n| 名前 | 点 |\n|---|--:|\n| リン | 80 |\n\n"
        + ("正 | 誤\n:-: | :-:\n" + rows("{1} | {0}\n", PAIRS[:4]))
        + ("\n> | 原文 | 訂正 |\n> |-|-|\n" + rows("> | {0} | {1} |\n", PAIRS[4:]))
    )
    reading = read(document)
    assert (reading.pairs, reading.correct) == (PAIRS, [])
    assert reading.dropped == [(3, "unreadable_sheet"), (5, "unreadable_sheet"), (1, "heading")]


def test_markdown_nested_past_the_limit_is_reported(read):
    reading = read("| 原文 | 訂正 |\n|-|-|\n" + rows("| {0} | {1} |\n") + "\n" + ">" * 5000 + " あ")
    assert (reading.pairs, reading.dropped) == (PAIRS, [(12, "heading")])


def test_anki_columns_that_are_no_fields_are_passed_over(read):
    settings = "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
    reading = read(settings + rows('"a;b";間違いやすい文です。;{0};{1}[sound:a.mp3];N5\n'))
    assert (reading.format, reading.pairs, reading.dropped) == ("anki", PAIRS, [])
