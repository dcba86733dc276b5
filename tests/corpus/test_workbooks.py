import io

import pytest
from xlsxwriter import Workbook

from app.corpus.options import Limits
from app.errors import InputError, LimitError
from tests.support.corrections import PAIRS

WRONG, RIGHT, ALSO = "学校を行きます。", "学校に行きます。", "学校へ行きます。"


def workbook(merges=(), inline=False, **sheets):
    """A tuple is a cell whose second part is struck out, and a set one that is struck whole."""
    stream = io.BytesIO()
    with Workbook(stream, {"constant_memory": inline}) as book:
        struck = book.add_format({"font_strikeout": True})
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            sheet.add_write_handler(
                tuple,
                lambda s, r, c, text, *_: s.write_rich_string(r, c, text[0], struck, *text[1:]),
            )
            sheet.add_write_handler(set, lambda s, r, c, text, *_: s.write(r, c, *text, struck))
            if title == "hidden":
                sheet.hide()
            for cells in merges:
                sheet.merge_range(cells, "")
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return stream.getvalue()


def test_each_sheet_is_judged_by_itself(read, saved):
    book = workbook(
        roster=[["氏名", "ふりがな"], ["田中", "たなか"], ["山本", "やまもと"]],
        first=[["3組"], [], [None, "原文", "訂正"], [1.5, WRONG, RIGHT, "余白"], [2, WRONG]],
        second=[["リン", target, source] for source, target in PAIRS],
        hidden=[[WRONG, "学校で行きます。"]],
    )
    reading = read(book := saved(book, "xlsx"))
    assert reading.pairs == [(WRONG, RIGHT), *PAIRS]
    assert [(row.sheet, row.line, row.reason, row.text) for row in reading.summary.bad_rows] == [
        ("roster", 1, "unreadable_sheet", "氏名 | ふりがな"),
        ("roster", 2, "unreadable_sheet", "田中 | たなか"),
        ("roster", 3, "unreadable_sheet", "山本 | やまもと"),
        ("first", 5, "missing_correction", f"2 | {WRONG}"),
    ]
    notices = [(notice.code, notice.sheet) for notice in reading.summary.warnings]
    assert notices == [("hidden_sheet", "hidden"), ("swapped", "second")]
    assert read(book, sheet="Second").pairs == PAIRS
    with pytest.raises(InputError, match="no sheet 'third'; the workbook has 'roster'"):
        read(book, sheet="third")


@pytest.mark.parametrize("inline", [False, True])
def test_struck_text_counts_as_deleted(read, saved, inline):
    rows = [
        ["原文", "訂正", "訂正2"],
        [WRONG, ("学校", "を", "に行きます。")],
        [WRONG, {"学校で行きます。"}, ALSO],
        [{PAIRS[0][0]}, PAIRS[0][1]],
    ]
    reading = read(saved(workbook(inline=inline, only=rows), "xlsx"))
    assert reading.pairs == [(WRONG, RIGHT), (WRONG, ALSO), PAIRS[0]]
    assert reading.dropped == [(3, "deleted")]


def test_merged_cells(read, saved):
    joined = "私は学生で、日本語を勉強します。"
    rows = [
        ["原文", "訂正"],
        [WRONG, RIGHT],
        [None, ALSO],
        ["私は学生です。", joined],
        ["日本語を勉強します。"],
        [None, PAIRS[0][1]],
    ]
    reading = read(saved(workbook(["A2:A3", "B4:B5"], only=rows), "xlsx"))
    assert reading.pairs == [
        (WRONG, RIGHT),
        (WRONG, ALSO),
        ("私は学生です。日本語を勉強します。", joined),
    ]
    assert reading.dropped == [(6, "missing_source")]


def test_a_list_in_one_column(read):
    assert read(workbook(only=[[f"{a} → {b}"] for a, b in PAIRS])).pairs == PAIRS


def test_a_damaged_or_swollen_workbook_is_refused(read):
    book = workbook(only=[[WRONG, "あ" * 30_000]])
    with pytest.raises(InputError, match="not a readable xlsx"):
        read(book[:-99])
    with pytest.raises(LimitError, match="50,000 bytes, unpacked"):
        read(book, limits=Limits(unpacked_bytes=50_000))
