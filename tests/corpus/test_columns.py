"""Columns are judged by what they hold."""

from itertools import pairwise

import pytest

from app.errors import InputError
from tests.support.corrections import PAIRS, RIGHT, rows


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "キム・ミンジュン,{0},{1}\n"),
        ("", "4月1日,4月8日,3年1組,{0},{1},佐藤\n"),
        ("", "{0},助詞に注意,{1}\n"),
        ("氏名,フリガナ,提出,返却\n", "山田 花子,ヤマダ ハナコ,{0},{1}\n"),
        ("学生,文章,先生,直したもの\n", "リン,{0},田中,{1}\n"),
        ("学生が書いた文,先生が直した文\n", "{0},{1}\n"),
        ("あなたの文を書いてください。,先生に直された文を書いてください。\n", "{0},{1}\n"),
        ("チェック前,チェック後\n", "{0},{1}\n"),
        ("Sentence,Error,Fix,English\n", "{0},を,{1},I ride it.\n"),
        ("質問,答え,先生\n", "週末は何をしましたか。,{0},{1}\n"),
        ("番号,模範解答,学生の答え\n", "1,{1},{0}\n"),
    ],
)
def test_the_two_columns_that_resemble_each_other_are_found(read, header, row):
    reading = read(header + rows(row), "class.csv")
    assert (reading.pairs, reading.dropped, reading.warnings) == (PAIRS, [], [])


@pytest.mark.parametrize(
    "table",
    [
        "学校に行きます。,がっこうにいきます。\n図書館で本を読みます。,としょかんでほんをよみます。",
        "学校に行きますか。,はい、学校に行きます。\nバスに乗りますか。,いいえ、バスに乗りません。",
        "学校に行きます。,我去学校。\n図書館で本を読みます。,我在图书馆看书。",
        "学校に行きます。,I go to school.",
    ],
)
def test_readings_answers_and_translations_are_no_corrections(read, table):
    with pytest.raises(InputError, match="no column looks like a correction"):
        read(table, "cards.csv")


@pytest.mark.parametrize("header", ["", "甲,乙\n"])
def test_corrections_that_come_first_are_turned_round_with_a_word(read, header):
    table = header + rows("{1},{0}\n")
    assert (read(table).pairs, read(table).warnings) == (PAIRS, ["swapped"])
    assert (read(table, swap=True).pairs, read(table, swap=True).warnings) == (PAIRS, [])
    insisted = read(table, swap=False)
    assert (insisted.pairs, insisted.warnings) == ([p[::-1] for p in PAIRS], ["looks_swapped"])


@pytest.mark.parametrize("table", ["原文,訂正\n" + rows("{1},{0}\n"), rows("{1},{0}\n", PAIRS[:1])])
def test_doubt_about_the_sides_is_a_question(read, table):
    with pytest.raises(InputError, match=r"which side is the learner's.*set swap to true"):
        read(table)
    assert read(table, swap=True).pairs[0] == PAIRS[0]


def test_a_file_that_goes_both_ways_is_not_turned_but_gets_a_warning(read):
    pairs = [*PAIRS[:5], *(pair[::-1] for pair in PAIRS[5:])]
    reading = read(rows("{0}\t{1}\n", pairs))
    assert (reading.pairs, reading.warnings) == (pairs, ["looks_swapped"])


def test_a_house_term_is_not_taken_for_a_swap(read):
    pairs = [
        (f"{who}はお客様に電話しました。", f"{who}は顧客に電話しました。") for who in "私兄姉父母"
    ]
    assert read(rows("{0}\t{1}\n", pairs)).pairs == pairs
    with pytest.raises(InputError, match=r"ambiguous.*A '甲', B '乙'"):
        read("甲\t乙\n" + rows("{0}\t{1}\n", pairs))


@pytest.mark.parametrize(
    ("source", "correction"),
    [("A列", "B、C"), ("1", "2,3"), ("ａ", "B列・C列"), ("1列目", "乙，丙")],
)
def test_a_header_is_no_pair_when_columns_are_given_by_place(read, source, correction):
    table = "甲,乙,丙\n学校を行きます。,学校に行きます。,学校へ行きます。\n"
    reading = read(table, source_column=source, correction_column=correction)
    assert [target for _, target in reading.pairs] == ["学校に行きます。", "学校へ行きます。"]
    assert reading.dropped == []


def test_a_second_table_has_its_own_columns(read):
    table = (
        "原文,訂正\n" + rows("{0},{1}\n", PAIRS[:4]) + "\n正,誤\n" + rows("{1},{0}\n", PAIRS[4:])
    )
    assert read(table).pairs == PAIRS


@pytest.mark.parametrize(
    "row",
    [
        "はい,学校を行きます。,はい,学校に行きます。",
        "はい,学校を行きます。,はい、学校に行きます。",
        "朝早く起きて学校を行きます。,朝早く起きて学校に,行きます。",
        "本は1,000円でしたです。,本は1,000円でした。",
        "雨が降ったので,学校を行きません。,雨が降ったので,学校に行きません。",
    ],
)
@pytest.mark.parametrize("header", ["", "原文,訂正\n", "原文,訂正,備考\n"])
def test_a_row_split_by_commas_is_a_bad_row(read, header, row):
    reading = read(header + rows("{0},{1}\n") + row)
    assert (reading.pairs, reading.correct, reading.summary.bad_row_count) == (PAIRS, [], 1)


def test_rows_that_have_slipped_are_refused(read):
    slipped = [(a[0], b[1]) for a, b in pairwise(PAIRS)]
    with pytest.raises(InputError, match="rows have slipped"):
        read("原文,訂正\n" + rows("{0},{1}\n", [*slipped, PAIRS[0]]))


@pytest.mark.parametrize(("mark", "correct"), [("×", RIGHT[:1]), ("○", [])])
def test_a_circle_passes_a_row_unless_corrected_rows_have_it_too(read, mark, correct):
    table = "原文,印,訂正\n" + rows(f"{{0}},{mark},{{1}}\n") + f"{RIGHT[0]},○,\n"
    assert read(table).correct == correct


@pytest.mark.parametrize("header", ["", "誤,正,,誤,正\n", "原文1,訂正1,,原文2,訂正2\n"])
def test_tables_that_stand_side_by_side(read, header):
    both = [(*left, *right) for left, right in zip(PAIRS[:3], PAIRS[5:], strict=True)]
    table = header + rows("{0},{1},,{2},{3}\n", both) + rows("{0},{1},,,\n", PAIRS[3:5])
    reading = read(table, "week.csv")
    assert (sorted(reading.pairs), reading.dropped) == (sorted(PAIRS), [])


@pytest.mark.parametrize(
    "second",
    ["書いた文,直した文", "学生が書いた文を入力してください。,先生が直した文を入力してください。"],
)
def test_a_second_row_of_the_header_is_no_pair(read, second):
    reading = read(f"原文,訂正\n{second}\n" + rows("{0},{1}\n") + "第2課,第2課\n")
    assert (reading.pairs, reading.dropped) == (PAIRS, [(2, "heading"), (11, "heading")])


def test_a_drill_is_checked_against_its_model_answer_and_its_neighbours(read):
    drill = [
        (f"私は{n}を好きです。", f"私は{n}が好きです。")
        for n in ("犬", "海", "音楽", "映画", "テニス", "夏")
    ]
    assert (
        read("模範解答,学生の解答,添削\n" + rows("私はすしが好きです。,{0},{1}\n", drill)).pairs
        == drill
    )
    with pytest.raises(InputError, match="rows have slipped"):
        read("原文,訂正\n" + rows("{0},{1}\n", [(a[0], b[1]) for a, b in pairwise(drill)]))
