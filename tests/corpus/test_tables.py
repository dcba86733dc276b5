import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from xlsxwriter import Workbook

from app.corpus.export import export_tsv
from app.corpus.options import Limits
from app.corpus.records import CorrectText, Pair
from app.errors import InputError, LimitError

WRONG, RIGHT, ALSO = "学校を行きます。", "学校に行きます。", "学校へ行きます。"


def workbook(**sheets):
    """A tuple is a cell whose middle part is struck out."""
    stream = io.BytesIO()
    with Workbook(stream, {"in_memory": True}) as book:
        struck = book.add_format({"font_strikeout": True})
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            sheet.add_write_handler(
                tuple,
                lambda s, r, c, text, *_: s.write_rich_string(r, c, text[0], struck, *text[1:]),
            )
            if title == "hidden":
                sheet.hide()
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return stream.getvalue()


@pytest.mark.parametrize("name", ["marks.csv", "marks.txt"])
@pytest.mark.parametrize(
    ("top", "row"),
    [
        ("", "{0}\t{1}\n"),
        ("", "{0},{1}\r"),
        ("", "7;{0};{1};;\r\n;;;;\r\n"),
        ("SOURCE,Target\n", '"{0}", "{1}"\n\n'),
        ("sep=;\nOriginal sentence;Corrected_Text\n", " {0}　;{1}\n"),
        ("作文の添削,,\n3組,4月,\n,,\n番号,添削後,添削前\n", "1,{1},{0}\n"),
        pytest.param("", "{0},{1}" + "," * 16_382 + "\n", id="every column of a sheet"),
        ("Week 3\n", "{0}\t{1}\n"),
        ("Student,Sentence,Teacher,Correction\n", "リン,{0},田中,{1}\n"),
        ("誤り (error)\t正しい文\n", "{0}\t{1}\n誤り (error)\t正しい文\n"),
    ],
)
def test_tables_as_teachers_save_them(read, expected, name, top, row):
    assert read(top + "".join(row.format(*pair) for pair in expected), name).pairs == expected


def test_further_columns(read):
    table = (
        f'L2,母語,原文,訂正1,訂正2,備考\nja,英語,{WRONG},{RIGHT},{ALSO},"助詞の\n""に"", など"\n'
    )
    comment = '助詞の "に", など'
    assert read(table).records == [
        Pair(WRONG, RIGHT, "en", comment),
        Pair(WRONG, ALSO, "en", comment),
    ]


def test_further_columns_without_a_header(read):
    assert read(f"中国語\t{WRONG}\t{RIGHT}\t{ALSO}\n").records == [
        Pair(WRONG, RIGHT, "zh"),
        Pair(WRONG, ALSO, "zh"),
    ]


@pytest.mark.parametrize(
    "pair",
    [
        ("私は元気。", "おかげさまで、毎日とても元気に過ごしています。"),
        ("コンピュタ", "コンピューター"),
        ("英語 が話す", "英語 を話す"),
        ('"はい"を言った', '"はい"と言った'),
        ("はい,行くます", "はい,行きます"),
    ],
)
def test_a_lone_row_is_a_pair(read, pair):
    assert read("\t".join(pair)).pairs == [pair]


def test_a_teachers_mark_says_correct(read):
    assert read(f"原文,訂正\n{RIGHT},○\n").records == [CorrectText(RIGHT)]


@pytest.mark.parametrize(
    ("table", "message", "source", "correction"),
    [
        (f"甲,乙\n{RIGHT},{WRONG}\n", "1 '甲', 2 '乙'", "乙", "甲"),
        (f"left,other\n{RIGHT},{WRONG}\n", "1 'left', 2 'other'", "B", "1"),
        (f"Sentence,Error,Fix\n{WRONG},を,{RIGHT}\n", "'Sentence', 'Error'", "sentence", None),
        (f"リン,{WRONG},{RIGHT}\n", "no header", "2", "3"),
        (f"{WRONG},助詞に注意,{RIGHT}\n", "column 2 does not look", "A", "C"),
    ],
)
def test_ambiguous_columns_are_named_and_accepted(read, table, message, source, correction):
    with pytest.raises(InputError, match=f"ambiguous.*{message}"):
        read(table, "marks.csv")
    assert read(table, source_column=source, correction_column=correction).pairs == [(WRONG, RIGHT)]


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"source_column": "essay"}, "no column 'essay'; the columns are 'source', 'target'"),
        ({"comment_column": "3"}, "no column '3'"),
        ({"source_column": "1", "correction_column": "a"}, "the same column"),
    ],
)
def test_impossible_columns_are_refused(read, columns, message):
    with pytest.raises(InputError, match=message):
        read(f"source,target\n{WRONG},{RIGHT}\n", **columns)


def test_bad_rows_are_reported_and_the_rest_goes_in(read):
    good = f"{WRONG},{RIGHT}"
    rows = ["source,target", WRONG, f",{RIGHT}", f'"{good}', good, "はい,行く,ええ,参る", good]
    reading = read("\n".join(rows))
    assert reading.pairs == [(WRONG, RIGHT)] * 2
    assert [(row.line, row.reason) for row in reading.summary.bad_rows] == [
        (2, "missing_correction"),
        (3, "missing_source"),
        (4, "malformed"),
        (6, "extra_cells"),
    ]


def test_all_bad_rows_are_counted_and_the_first_listed(read):
    summary = read(f"source,target\n{WRONG},{RIGHT}\n" + f"{WRONG}\n" * 150).summary
    assert (summary.bad_row_count, len(summary.bad_rows)) == (150, 100)


def test_stray_quotes_in_tsv_swallow_no_rows(read):
    pairs = [('"はいと言う。', "はいと言う。"), (WRONG, RIGHT), ('はいと言う"', "はいと言う")]
    assert read("".join(f"{source}\t{target}\n" for source, target in pairs)).pairs == pairs


def test_a_workbook_gives_every_visible_sheet(read):
    book = workbook(
        notes=[["四月の作文"]],
        first=[["3組"], [], [None, "原文", "訂正"], [1.5, WRONG, RIGHT, "余白"], [2, WRONG]],
        second=[[WRONG, ("学校", "を", "へ行きます。")]],
        hidden=[[WRONG, "学校で行きます。"]],
    )
    reading = read(book)
    assert reading.pairs == [(WRONG, RIGHT), (WRONG, ALSO)]
    assert reading.dropped == [(1, "unreadable_sheet"), (5, "missing_correction")]
    assert reading.summary.bad_rows[1].detail.startswith("sheet 'first'")
    assert read(book, sheet="Second").pairs == [(WRONG, ALSO)]
    with pytest.raises(InputError, match="no sheet 'third'; the workbook has 'notes'"):
        read(book, sheet="third")


def test_a_damaged_or_swollen_workbook_is_refused(read):
    book = workbook(only=[[WRONG, "あ" * 30_000]])
    with pytest.raises(InputError, match="not a readable xlsx"):
        read(book[:-99])
    with pytest.raises(LimitError, match="50,000 bytes, unpacked"):
        read(book, limits=Limits(unpacked_bytes=50_000))


def test_exported_text_stays_text():
    pair = Pair("=SUM(1)です", '+"一"です', "en", "1/2")
    assert list(export_tsv([pair])) == ['\'=SUM(1)です\t"\'+""一""です"\n']
    assert list(export_tsv([pair], details=True))[1].endswith("\ten\t'1/2\n")


awkward = st.text("='+-@\",;|\\ 1a＝あ漢😀", max_size=6).map(str.strip)
pairs = st.builds(
    Pair,
    awkward.map(lambda text: text + WRONG),
    st.tuples(awkward, awkward).map(RIGHT.join),
    st.sampled_from([None, "en", "zh", "fil"]),
    awkward.map(lambda text: text or None),
    *map(st.just, (1, "", True)),
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(pairs, min_size=1, max_size=4))
def test_an_export_reads_back(read, pairs):
    assert read("".join(export_tsv(pairs, details=True))).records == pairs
    assert read("".join(export_tsv(pairs))).pairs == [pair[:2] for pair in pairs]
