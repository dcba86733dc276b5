"""What may stand beside a learner's sentence."""

import pytest

from tests.support.corrections import PAIRS, RIGHT

WRONG, MENDED = "毎朝学校を行きます。", "毎朝学校に行きます。"


@pytest.fixture
def beside(read):
    """The reading of one row, below a sound one."""

    def beside(source, cell):
        reading = read(f"原文\t訂正\n{PAIRS[0][0]}\t{PAIRS[0][1]}\n{source}\t{cell}\n")
        assert reading.pairs.pop(0) == PAIRS[0]
        return reading

    return beside


@pytest.mark.parametrize(
    "verdict",
    [
        "○",
        "◎",
        "⭕️",
        "問題なし",
        "問題ありません。",
        "正しい",
        "OKです！",
        "合っています",
        "（訂正なし）",
        "このままでいいです",
        "○ 正解",
    ],
)
def test_a_verdict_means_correct(beside, verdict):
    reading = beside(RIGHT[0], verdict)
    assert (reading.pairs, reading.correct, reading.dropped) == ([], RIGHT[:1], [])


@pytest.mark.parametrize(
    "remark",
    [
        "よく書けています！",
        "「を」ではなく「に」です。",
        "助詞に注意しましょう。",
        "×",
        "？",
        "同上",
        "に",
        "学校に",
        "が→は",
        "過去形→現在形",
        "を→なし",
        "学校を→に行きます。",
        "「行く」は「に」を使います。",
        "Use に with 行きます",
        "毎朝学校に行くんですね！",
        "毎朝学校（　）行きます。",
        "…学校に行きます。",
        "毎朝学校に行きます/通います。",
        f"{WRONG}助詞に注意。",
        f"{WRONG}（助詞が違います）",
        "（意味がわかりません）",
    ],
)
def test_a_remark_is_reported_with_its_row(beside, remark):
    reading = beside(WRONG, remark)
    assert (reading.pairs, reading.correct) == ([], [])
    assert reading.left_out == [("remark", f"{WRONG} | {remark}")]


@pytest.mark.parametrize(
    ("source", "cell", "target"),
    [
        (WRONG, "を→に", MENDED),
        (WRONG, "「を」→「に」、行きます→行きました", "毎朝学校に行きました。"),
        (WRONG, f"{WRONG}（を→に）", MENDED),
        (WRONG, f"→ {MENDED}", MENDED),
        (WRONG, "毎朝学校に（へ）行きます。", MENDED),
        (WRONG, "毎朝学校（×を ○に）行きます。", MENDED),
        (WRONG, f"{MENDED}←助詞", MENDED),
        (WRONG, f"正しくは「{MENDED}」", MENDED),
        (WRONG, f"{WRONG}<hr>{MENDED}", MENDED),
        (WRONG, "毎朝学校に（助詞）行きます。", MENDED),
        ("私は学校を行きます。", "学校に行きます。", "学校に行きます。"),
        ("駅に友達を待ちます。", "駅に（で）友達を待ちます。", "駅で友達を待ちます。"),
        ("日本に山が多いです。", "日本に（は）山が多いです。", "日本には山が多いです。"),
        (WRONG, "毎朝学校に/へ行きます。", MENDED),
        (WRONG, "毎朝学校を（に）行きます。", MENDED),
        ("何を食べます。", "何を食べますか。", "何を食べますか。"),
        (WRONG, f"{MENDED}よく書けています！", MENDED),
        ("大丈夫だです。", "大丈夫です。", "大丈夫です。"),
        ("問題がないでした。", "問題ありませんでした。", "問題ありませんでした。"),
        ("この意味を分かりません。", "この意味が分かりません。", "この意味が分かりません。"),
        ("はいと言うました。", "「はい」と言いました。", "「はい」と言いました。"),
    ],
)
def test_these_are_corrections(beside, source, cell, target):
    assert beside(source, cell).pairs == [(source, target)]


def test_a_correction_that_starts_in_the_middle_is_no_pair(beside):
    assert beside("兄は銀行を勤めています。", "銀行に勤めています。").dropped == [(3, "remark")]


def test_an_edit_with_two_places_is_not_guessed(beside):
    assert beside("本を買って、学校を行く。", "を→に").dropped == [(3, "remark")]


def test_sides_with_nothing_in_common_are_reported(beside, read):
    assert beside(WRONG, RIGHT[0]).dropped == [(3, "unrelated")]
    assert beside(WRONG, "学校は楽しいですか？").dropped == [(3, "unrelated")]
    assert read(f"原文\t訂正\n{WRONG}\t{RIGHT[0]}", max_distance=0).pairs == [(WRONG, RIGHT[0])]


@pytest.mark.parametrize(
    ("source", "cell"),
    [
        ("毎朝<b>学校</b>を行きます。&nbsp;", "毎朝学校<font color=red>に</font>行きます。<br>"),
        ("毎朝 学校[がっこう]を 行[い]きます。", "毎朝（まいあさ）学校に行きます。"),
        ("毎朝学校<del>を</del><ins>に</ins>行きます。", MENDED),
        ("毎朝学校~~を~~行きます。", "毎朝学校~~を~~**に**行きます。"),
        ("毎朝学校【を】行きます。", "毎朝学校【に】行きます。"),
        ("毎朝学校<を>行きます。", MENDED),
        (WRONG, "毎朝学校［に］行きます。"),
        (f"× {WRONG}", f"○ {MENDED}"),
        (f"1. {WRONG}", MENDED),
        (f"問5　{WRONG}", MENDED),
        (f"マリアさん：{WRONG}", MENDED),
        (f"（王小明）{WRONG}", f"Better: {MENDED}"),
    ],
)
def test_markup_furigana_and_pointers_come_out(beside, source, cell):
    assert beside(source, cell).pairs == [(WRONG, MENDED)]


@pytest.mark.parametrize(
    "rest",
    [
        "行きます😊",
        "行きます（笑）",
        "行きます (to school)。",
        "（毎日は無理ですが）行きます。",
        "行きます。♪",
    ],
)
def test_what_the_learner_wrote_stays(beside, rest):
    pair = f"学校を{rest}", f"学校に{rest}"
    assert beside(*pair).pairs == [pair]
