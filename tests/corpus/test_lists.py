import pytest

from app.errors import InputError
from tests.support.corrections import PAIRS, RIGHT, rows


@pytest.mark.parametrize(
    "pattern",
    [
        "{0}→{1}\n",
        "1. {0} ⇒ {1}\n",
        "・「{0}」 -> 「{1}」\n",
        "{1} ← {0}\n",
        "{0}\n　→ {1}\n",
        "{0} →\n{1}\n",
        "{0}\n↓\n{1}\n\n",
        "×{0}\n○{1}\n",
        "○ {1}\n× {0}\n",
        "✕ {0}\n\n◯ {1}\n\n",
        "❌ {0} ⭕ {1}\n",
        "(1) × {0} → ○ {1}\n",
        "{0}（×）\n{1}（○）\n",
        "×\t{0}\n○\t{1}\n",
        "誤：{0}\n正：{1}\n",
        "【誤】{0}【正】{1}\n",
        "誤）{0}\n正）{1}\n",
        "Wrong: {0}\nCorrect: {1}\n",
        "- **誤**: {0}\n- **正**: {1}\n",
    ],
)
@pytest.mark.parametrize("name", ["notes.txt", "notes.md"])
def test_lists_as_teachers_type_them(read, pattern, name):
    reading = read("第3課の間違い\n\n" + rows(pattern), name)
    assert (reading.pairs, reading.correct) == (PAIRS, [])
    assert reading.left_out == [("heading", "第3課の間違い")]


def test_a_missing_line_shifts_nothing(read):
    lines = [
        "× 毎朝バスを乗ります。",
        f"× {PAIRS[0][0]}",
        f"○ {PAIRS[0][1]}",
        "※乗り物には「に」",
        f"○ {RIGHT[0]}",
        "× 学校を行きます。",
        "○ 学校に行きます。",
        "○ 学校へ行きます。",
    ]
    reading = read("\n".join(lines))
    assert reading.pairs == [
        PAIRS[0],
        *(("学校を行きます。", f"学校{p}行きます。") for p in "にへ"),
    ]
    assert reading.comments == ["乗り物には「に」", None, None]
    assert (reading.correct, reading.dropped) == ([RIGHT[0]], [(1, "missing_correction")])


def test_an_arrow_in_a_remark_parts_nothing(read):
    reading = read(rows("{0} → {1}（a→b）\n"))
    assert (reading.pairs, set(reading.comments)) == (PAIRS, {"a→b"})


def test_native_text_with_arrows_and_circles_is_no_list(read):
    lines = [
        "東京→大阪の切符を買いました。",
        "○○さんに会いました。",
        "正月は家で過ごします。",
        *RIGHT,
    ]
    reading = read("\n".join(lines))
    assert (reading.format, reading.correct) == ("text", lines)


@pytest.mark.parametrize(
    "line", ["× 学校を行きます。", "学校を（→に）行きます。", "学校[を→に]行きます。"]
)
def test_an_error_shown_in_native_text_is_not_kept_as_correct(read, line):
    reading = read("\n".join([*RIGHT * 3, line]))
    assert (reading.correct, reading.dropped) == (RIGHT * 3, [(13, "uncorrected")])


def test_learners_text_is_not_taken_for_native_text_without_a_word(read):
    text = rows("{0}\n") + "\n".join(RIGHT)
    with pytest.raises(InputError, match=r"seem to have errors.*set format to text"):
        read(text)
    assert read(text, format="text").warnings == ["faulty_text"]
    assert read(rows("{1}\n") + "\n".join(RIGHT)).warnings == []
