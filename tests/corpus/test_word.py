import io
import zipfile

import pytest

from app.errors import InputError
from benchmarks.teachers_files import run, tracked, tracked_runs, word_file
from tests.support.corrections import PAIRS, RIGHT

STRUCK, RED = "<w:strike/>", '<w:color w:val="FF0000"/>'


def paragraph(*runs, mark=""):
    return f"<w:p><w:pPr><w:rPr>{mark}</w:rPr></w:pPr>{''.join(runs)}</w:p>"


def deleted(text):
    return tracked("del", run(text, tag="delText"))


def commented(number, runs):
    start, end = (f'<w:commentRange{edge} w:id="{number}"/>' for edge in ("Start", "End"))
    return f'{start}{runs}{end}<w:r><w:commentReference w:id="{number}"/></w:r>'


def table(*rows):
    grid = '<w:gridCol w:w="3000"/>' * len(rows[0])
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    body = "".join(f"<w:tr>{row}</w:tr>" for row in cells)
    return f"<w:tbl><w:tblPr/><w:tblGrid>{grid}</w:tblGrid>{body}</w:tbl>"


def test_tracked_changes_and_comments(read, saved):
    ruby = f"<w:rubyPr/><w:rt>{run('ふゆ')}</w:rt><w:rubyBase>{run('冬')}</w:rubyBase>"
    ruby = f"<w:r><w:ruby>{ruby}</w:ruby></w:r>"
    body = [
        paragraph(run("リン・メイ")),
        paragraph(tracked_runs(*PAIRS[0]), commented(0, tracked_runs(*PAIRS[1]))),
        paragraph(ruby, run(RIGHT[0][1:]), commented(1, run(PAIRS[3][0]))),
        paragraph(run("私は学生で"), deleted("す。"), mark=tracked("del")),
        paragraph(tracked("ins", run("、")), run("日本語を勉強します。")),
        paragraph(deleted(RIGHT[1]), run(RIGHT[2])),
        paragraph(commented(2, run(PAIRS[4][0]))),
        paragraph(tracked("ins", run("よく書けています。"))),
    ]
    reading = read(
        saved(word_file(body, ["な形容詞です", "動詞を確認しましょう", "に→で"]), "docx")
    )
    assert reading.pairs == [
        *PAIRS[:2],
        ("私は学生です。日本語を勉強します。", "私は学生で、日本語を勉強します。"),
        PAIRS[4],
    ]
    assert reading.comments[:3] == [None, "な形容詞です", None]
    assert reading.correct == [RIGHT[0], RIGHT[2]]
    assert [reason for _, reason in reading.dropped] == ["heading", "remark", "deleted", "added"]


def test_a_second_reviewer_deletes_what_the_first_inserted(read):
    second_thoughts = tracked("ins", deleted("へ")) + tracked("ins", run("に"))
    body = [paragraph(run("友達"), deleted("を"), second_thoughts, run("会います。"))]
    assert read(word_file(body)).pairs == [("友達を会います。", "友達に会います。")]


def test_rewritings_and_notes_that_were_only_inserted(read, saved):
    def inserted(text):
        return tracked("ins", run(text))

    body = [
        paragraph(run(PAIRS[0][0]), mark=tracked("ins")),
        paragraph(inserted(f"→{PAIRS[0][1]}")),
        paragraph(run("姉は病院に"), inserted("（で）"), run("働いています。")),
        paragraph(run("先週友達を"), inserted("（助詞？）"), run("会いました。")),
        paragraph(commented(0, run(PAIRS[3][0])), commented(1, run(RIGHT[0]))),
        paragraph(run("赤い"), run("の", RED), run("靴を買いました。")),
    ]
    comments = ["いい文ですね。でも動詞を確認してください。", "いい文ですね。"]
    reading = read(saved(word_file(body, comments), "docx"))
    assert (reading.pairs, reading.correct) == ([PAIRS[0], PAIRS[4]], RIGHT[:1])
    assert [reason for _, reason in reading.dropped] == ["remark"] * 3


def test_moved_words(read):
    moved = [tracked(change, run("とても")) for change in ("moveFrom", "moveTo")]
    body = [paragraph(moved[0], run("この本は"), moved[1], run("高いです。"))]
    assert read(word_file(body)).pairs == [("とてもこの本は高いです。", "この本はとても高いです。")]


def test_corrections_in_red_pen(read, saved):
    body = [
        paragraph(run("学校"), run("を", STRUCK), run("に", RED), run("行きます。")),
        paragraph(run("本"), run("を", RED), run("読みます。")),
    ]
    pairs = [("学校を行きます。", "学校に行きます。"), ("本読みます。", "本を読みます。")]
    assert read(saved(word_file(body), "docx")).pairs == pairs


def test_tables_and_lists(read, saved):
    pairs = [[run("リン"), run(source), run(target)] for source, target in PAIRS[:2]]
    pairs[1][2] = commented(0, pairs[1][2])
    body = [
        paragraph(run("第3課")),
        table([run("名前"), run("誤"), run("正")], *pairs),
        *(paragraph(run(f"{mark} {side}")) for mark, side in zip("×○", PAIRS[2], strict=True)),
    ]
    reading = read(saved(word_file(body, ["な形容詞です"]), "docx"))
    assert (reading.pairs, reading.comments) == (PAIRS[:3], [None, "な形容詞です", None])
    assert (reading.correct, reading.left_out) == ([], [("heading", "第3課")])


def test_tracked_changes_in_a_table_of_answers(read, saved):
    body = [table(*([run("リン"), tracked_runs(*pair)] for pair in PAIRS[:3])), paragraph()]
    reading = read(saved(word_file(body), "docx"))
    assert (reading.pairs, reading.correct) == (PAIRS[:3], [])


def test_a_file_with_no_changes_is_native_text_unless_it_is_faulty(read):
    assert read(word_file(paragraph(run(text)) for text in RIGHT)).correct == RIGHT
    with pytest.raises(InputError, match="seem to have errors"):
        read(word_file(paragraph(run(source)) for source, _ in PAIRS))


@pytest.mark.parametrize(("depth", "is_read"), [(200, True), (300, False)])
def test_nesting_has_a_limit(read, depth, is_read):
    runs = tracked_runs(*PAIRS[0])
    nested = b"<w:smartTag>" * depth + runs.encode() + b"</w:smartTag>" * depth
    with (
        zipfile.ZipFile(io.BytesIO(word_file([paragraph("HERE")]))) as plain,
        zipfile.ZipFile(stream := io.BytesIO(), "w") as deep,
    ):
        for name in plain.namelist():
            deep.writestr(name, plain.read(name).replace(b"HERE", nested))
    if is_read:
        assert read(stream.getvalue()).pairs == PAIRS[:1]
    else:
        with pytest.raises(InputError, match=r"not a readable Word file.*depth"):
            read(stream.getvalue())
