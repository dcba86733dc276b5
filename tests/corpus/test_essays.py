import csv
import io
import random

import pytest

from app.corpus.mining.essays import align, joined
from app.corpus.options import Limits
from app.errors import LimitError
from benchmarks.teachers_files import run, word_file
from tests.support.corrections import PAIRS, RIGHT

JOIN = ("海があります。山があります。川もあります。", "海も山も川もあります。")
SPLIT = ("駅まで走るました電車に間に合いました。", "駅まで走りました。電車に間に合いました。")
IN_KANJI = ("きょうはあめがふりました。", "今日は雨が降りました。")
DELETED, ADDED = "ところで、弟はサッカーが好きです。", "よく書けています！"
END = f"{RIGHT[1]}{{}}{RIGHT[2]}"
BEFORE = f"私の町\n{PAIRS[0][0]}{JOIN[0]}\n{RIGHT[0]}{DELETED}{SPLIT[0]}\n{END.format(IN_KANJI[0])}"
AFTER = f"私の町\n{PAIRS[0][1]}{JOIN[1]}{RIGHT[0]}\n\n{SPLIT[1]}{END.format(IN_KANJI[1])}{ADDED}"


def table(*rows):
    csv.writer(stream := io.StringIO()).writerows([("原文", "添削後", "コメント"), *rows])
    return stream.getvalue()


def as_word(text):
    return word_file(f"<w:p>{run(line)}</w:p>" for line in text.split("\n"))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        pytest.param(table((BEFORE, AFTER)), None, id="cells"),
        pytest.param(BEFORE, AFTER.encode("cp932"), id="two texts"),
        pytest.param(as_word(BEFORE), as_word(AFTER), id="two Word files"),
    ],
)
def test_an_essay_is_aligned_through_joins_splits_and_deletions(read, first, second):
    reading = read(first, second=second)
    assert reading.pairs == [PAIRS[0], JOIN, SPLIT, IN_KANJI]
    assert reading.correct == RIGHT[:3]
    assert reading.left_out == [("heading", "私の町"), ("deleted", DELETED), ("added", ADDED)]


def test_lines_that_agree_only_in_number_are_not_paired_line_for_line(read):
    before = [DELETED, *(source for source, _ in PAIRS[:3])]
    after = [*(target for _, target in PAIRS[:3]), ADDED]
    assert read("\n".join(before), second="\n".join(after)).pairs == PAIRS[:3]


def test_two_files_the_wrong_way_round_are_turned(read):
    before, after = ("".join(side) for side in zip(*PAIRS, strict=True))
    reading = read(after, second=before)
    assert (reading.pairs, reading.warnings) == (PAIRS, ["swapped"])


def test_a_comment_on_the_whole_is_kept_once(read):
    sides = ("".join(side) for side in zip(*PAIRS[:3], strict=True))
    assert read(table((*sides, "助詞に注意"))).comments == ["助詞に注意", None, None]


@pytest.mark.parametrize(
    ("said", "correct", "reasons"),
    [
        ("問題なし", RIGHT[:2], []),
        ("助詞に注意しましょう。もう一度書いてください。", [], ["remark"]),
    ],
)
def test_what_is_said_of_a_whole_essay(read, said, correct, reasons):
    reading = read(table(PAIRS[0], ("".join(RIGHT[:2]), said)))
    assert (reading.correct, [reason for reason, _ in reading.left_out]) == (correct, reasons)


def test_remarks_within_an_essay_spoil_only_their_sentence(read):
    before, after = ("".join(side) for side in zip(*PAIRS[:3], strict=True))
    reading = read(table((before + "学校を行きます。", f"{ADDED}{after}学校を→に行きます。")))
    assert (reading.pairs, reading.dropped) == (PAIRS[:3], [(2, "added"), (2, "remark")])


def test_an_essay_may_be_longer_than_a_sentence_but_has_a_limit(read):
    before, after = ("\n".join(side * 20) for side in zip(*PAIRS, strict=True))
    assert read(table((before, after))).pairs == PAIRS * 20
    limits = Limits(essay_characters=1000)
    assert read(table(PAIRS[0], (before, after)), limits=limits).dropped == [(3, "too_long")]
    with pytest.raises(LimitError, match="1,000 characters"):
        read(before, second=after, format="essays", limits=limits)


def test_a_deleted_paragraph_does_not_shift_what_follows():
    gone = [f"第{n}課の単語を覚えた。" for n in range(60)]
    sources, targets = ([*side] * 10 for side in zip(*PAIRS, strict=True))
    before = sources[:40] + gone + sources[40:]
    beads = [(joined(before, a), joined(targets, b)) for a, b in align(before, targets) if b]
    assert beads == PAIRS * 10


def test_every_sentence_is_in_one_bead_and_in_order():
    chance = random.Random(0)
    sentences = [*RIGHT, *(side for pair in PAIRS for side in pair), "はい。", "あ"]
    for _ in range(200):
        sides = [chance.choices(sentences, k=chance.choice([0, 1, 3, 12, 40])) for _ in range(2)]
        beads = list(align(*sides))
        assert all(map(any, beads))
        for number, side in enumerate(sides):
            assert [index for bead in beads for index in bead[number]] == list(range(len(side)))


def test_sentences_that_were_moved_as_well_as_corrected(read):
    before = [source for source, _ in PAIRS[:4]]
    after = [PAIRS[n][1] for n in (1, 0, 3, 2)]
    assert read(table(("".join(before), "".join(after)))).pairs == PAIRS[:4]


def test_an_added_sentence_of_the_same_shape_is_no_correction(read):
    reading = read(
        table(("犬が好きです。" + PAIRS[0][0], "犬が好きです。猫が好きです。" + PAIRS[0][1]))
    )
    assert (reading.pairs, reading.correct) == (PAIRS[:1], ["犬が好きです。"])


@pytest.mark.parametrize("note", ["（助詞）", "←助詞\n\n"])
def test_a_note_after_an_untouched_sentence_says_that_it_is_not_correct(read, note):
    before = PAIRS[0][0] + PAIRS[1][0] + RIGHT[0] + PAIRS[3][0]
    reading = read(
        table((before, PAIRS[0][0] + note + PAIRS[1][1] + RIGHT[0] + PAIRS[3][0] + note))
    )
    assert (reading.pairs, reading.correct) == ([PAIRS[1]], RIGHT[:1])
