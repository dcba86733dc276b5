import pytest

from app.correction.candidates import Candidate
from app.correction.lessons import Lessons
from app.japanese.analysis import Analysis
from app.model.lessons import Lesson, LessonFile, Pattern
from app.text.changes import Change
from app.text.sentences import EDGE
from tests.support.models import confidences, model_with


def lessons(before, wrong, right, after, **fields):
    loose = {"confidence": 0.8, "min_gain": -99, "starts_word": False, "ends_word": False}
    lesson = Lesson(before=before, wrong=wrong, right=right, after=after, count=5, **loose | fields)
    return Lessons(model_with(lessons=LessonFile(lessons=[lesson])))


def reviewed(taught, sentence, judged):
    candidates = [Candidate(change, "search", confidence) for change, confidence in judged.items()]
    return confidences(taught.review(sentence, [*candidates, *taught.propose(Analysis(sentence))]))


@pytest.mark.parametrize(
    ("pattern", "fields", "sentence", "expected"),
    [
        (("子", "供", "ども", ""), {}, "子供と子供", ["子どもと子供", "子供と子ども"]),
        ((EDGE, "でも", "しかし", ""), {}, "でも誰でも", ["しかし誰でも"]),
        (("す", "", "。", EDGE), {}, "すきです", ["すきです。"]),
        (("", "", "お", "金"), {}, "お金と金", ["お金とお金"]),
        (("", "私", "わたし", ""), {"ends_word": True}, "私は私立", ["わたしは私立"]),
        (("", "達", "たち", ""), {"starts_word": True}, "私達の友達", ["私たちの友達"]),
        (
            ("", "お", "を", ""),
            {"min_gain": 0},
            "私はお茶お飲みました。",
            ["私はお茶を飲みました。"],
        ),
    ],
)
def test_where_a_lesson_applies(pattern, fields, sentence, expected):
    changes = reviewed(lessons(*pattern, **fields), sentence, {})
    assert [change.apply(sentence) for change in changes] == expected


def test_a_lesson_outranks_the_models_rival_and_leaves_the_rest():
    rival, elsewhere = Change(1, 2, "に"), Change(4, 4, "。")
    after = reviewed(lessons("", "を", "へ", "行"), "駅を行く", {rival: 0.95, elsewhere: 0.9})
    assert after[Change(1, 2, "へ")] == 0.8 > after[rival] > 0.7
    assert after[elsewhere] == 0.9


@pytest.mark.parametrize(("own", "expected"), [(0.1, 0.8), (0.95, 0.95)])
def test_the_same_edit_is_proposed_once_at_the_higher_confidence(own, expected):
    after = reviewed(lessons("", "を", "へ", "行"), "駅を行く", {Change(0, 2, "駅へ"): own})
    assert after == {Change(1, 2, "へ"): expected}


def test_a_veto_removes_its_edit_and_weaker_rivals():
    veto = Pattern(before="道", wrong="を", right="に", after="行", count=2)
    taught = Lessons(model_with(lessons=LessonFile(vetoes=[veto])))
    judged = {Change(1, 2, "に"): 0.9, Change(1, 2, "で"): 0.2, Change(4, 4, "。"): 0.6}
    assert reviewed(taught, "道を行く", judged) == {Change(4, 4, "。"): 0.6}
    assert reviewed(taught, "駅を行く", judged) == judged
