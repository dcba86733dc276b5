import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.corpus.export import export_tsv
from app.corpus.records import CorrectText, Pair
from app.errors import InputError

WRONG, RIGHT, ALSO = "学校を行きます。", "学校に行きます。", "学校へ行きます。"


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
        (f"甲,乙\n{RIGHT},{WRONG}\n", "A '甲', B '乙'", "乙", "甲"),
        (f"left,other\n{RIGHT},{WRONG}\n", "A 'left', B 'other'", "B", "1"),
        (
            f"Sentence,Error,Fix\n{WRONG},学校で行きます。,{RIGHT}\n",
            "'Sentence', 'Error'",
            "sentence",
            None,
        ),
        (f"甲,乙,丙\n{ALSO},{WRONG},{RIGHT}\n", "several columns", "B", "C"),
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


def test_exported_text_stays_text():
    pair = Pair("=SUM(1)です", '+"一"です', "en", "1/2")
    assert list(export_tsv([pair])) == ['\'=SUM(1)です\t"\'+""一""です"\n']
    assert list(export_tsv([pair], details=True))[1].endswith("\ten\t'1/2\n")


awkward = st.text("'+-@\",;\\1aあ漢", max_size=6).map(str.strip)
pairs = st.builds(
    Pair,
    awkward.map(lambda text: f"={text}{WRONG}"),
    awkward.map(lambda text: f"@{text}{RIGHT}"),
    st.sampled_from([None, "en", "zh", "fil"]),
    awkward.map(lambda text: "=" + text),
    *map(st.just, (1, "", True)),
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(pairs, min_size=1, max_size=4))
def test_an_export_reads_back(read, pairs):
    assert read("".join(export_tsv(pairs, details=True))).records == pairs
    assert read("".join(export_tsv(pairs))).pairs == [pair[:2] for pair in pairs]


def test_stray_quotes_in_csv_swallow_no_rows_but_an_essay_may_be_indented(read):
    row = f"{WRONG},{RIGHT}\n"
    reading = read(f'{row}"{row}{row}{row[:-1]}"\n"\t{WRONG}\n\t{WRONG}","{RIGHT}\t{ALSO}"\n')
    assert reading.pairs == [(WRONG, RIGHT)] * 4 + [(WRONG, ALSO)]
    assert reading.dropped == [(2, "malformed"), (4, "added")]


def test_a_word_put_into_kanji_is_no_header(read):
    assert read(f"きょねん,去年\n{WRONG},{RIGHT}\n", "a.csv").pairs == [
        ("きょねん", "去年"),
        (WRONG, RIGHT),
    ]
