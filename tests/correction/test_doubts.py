import numpy as np
import pytest

from app.correction.candidates import Candidate
from app.correction.doubts import doubts
from app.correction.explaining import explained
from app.correction.lessons import Lessons
from app.correction.reporting import hints_of
from app.correction.selection import Revision
from app.correction.sentence import japanese_sentences
from app.japanese.analysis import Analysis
from app.text.changes import Change

NO_LESSONS = Lessons([], {}, fluency=None)


def hints(text, suspects, left=(), made=(), ignore=()):
    """`suspects` gives the network's doubt of some strings, once the edits are `made`."""
    (revision,) = map(Revision, japanese_sentences(text, ignore))
    revision.select([Candidate(change, "search", 0.9) for change in made], 0.5, len(made))
    faulty = np.zeros(len(revision.text), np.float32)
    for suspect, doubt in suspects.items():
        faulty[(at := revision.text.index(suspect)) : at + len(suspect)] = doubt
    candidates = [Candidate(change, "search", 0.4) for change in left]
    revision.doubt(doubts(Analysis(revision.text), faulty, candidates, 0.5))
    return list(hints_of(text, [explained(revision, NO_LESSONS, "en")], ()))


@pytest.mark.parametrize(
    ("text", "suspect", "left", "expected"),
    [
        ("駅で行きます。", "で", [], ("で", "particle", "Check the particle")),
        ("駅で行きます。", "で", [Change(1, 2, "へ")], ("で", "particle", "Check the particle")),
        ("映画見ます。", "見", [Change(2, 2, "を")], ("映画", "particle", "may be missing")),
        ("本を読みました。", "した", [Change(5, 7, "す")], ("読みました", "tense", "the tense")),
        ("図書館が広い。", "書", [], ("図書", "other", "may be wrong")),
    ],
)
def test_a_hint_marks_whole_words_and_says_what_to_check(text, suspect, left, expected):
    (hint,) = hints(text, {suspect: 0.7}, left)
    assert (hint.original, hint.type, hint.confidence) == (*expected[:2], 0.7)
    assert expected[2] in hint.explanation


def test_a_slight_doubt_is_no_hint():
    assert hints("駅で行きます。", {"で": 0.4}) == []


def test_a_hint_points_into_the_callers_text_past_an_edit():
    (hint,) = hints("😀高いの ﾊﾞｽで乗る", {"で": 0.7}, made=[Change(2, 3, "")])
    assert (hint.start, hint.end, hint.utf16_start, hint.original) == (8, 9, 9, "で")


@pytest.mark.parametrize(
    ("text", "suspect", "options"),
    [
        ("駅を行きます。", "に", {"made": [Change(1, 2, "に")]}),
        ("ミラーさんが来ます。", "ミラー", {}),
        ("Pythonが好きです。", "Python", {}),
        ("推し活が好きです。", "推し活", {"ignore": ["推し活"]}),
        ("駅へ行きます", "。", {}),
    ],
)
def test_what_no_edit_may_touch_gets_no_hint(text, suspect, options):
    assert hints(text, {suspect: 0.9}, **options) == []


def test_the_three_strongest_doubts_are_kept_in_order():
    suspects = {"が": 0.9, "と": 0.6, "で": 0.7, "を": 0.8}
    assert [h.original for h in hints("姉が友達と公園で花を見る。", suspects)] == ["が", "で", "を"]
