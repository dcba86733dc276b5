import pytest

from app.correction.candidates import Candidate
from app.correction.lessons import Lessons, put_teachers_first
from app.correction.vetoes import Vetoes
from app.japanese.analysis import Analysis
from app.model.lessons import Lesson, Pattern
from app.text.changes import Change
from app.text.sentences import EDGE
from tests.support.models import confidences, model_with


def lessons(before, wrong, right, after, confidence=0.9, min_gain=None, **ends):
    confusion = Pattern(before=before, wrong=wrong, right=right, after=after, count=5).confusion(
        **ends
    )
    lesson = Lesson(confusion=confusion, confidence=confidence, min_gain=min_gain)
    return Lessons([lesson], {}, model_with().fluency)


def candidates(judged):
    return [Candidate(change, "search", confidence) for change, confidence in judged.items()]


def reviewed(taught, sentence, judged):
    offered = [*candidates(judged), *taught.propose(Analysis(sentence), None)]
    put_teachers_first(sentence, offered)
    return confidences(offered)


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


def test_a_sure_lesson_outranks_the_models_rival_and_leaves_the_rest():
    rival, elsewhere = Change(1, 2, "に"), Change(4, 4, "。")
    after = reviewed(lessons("", "を", "へ", "行"), "駅を行く", {rival: 0.95, elsewhere: 0.9})
    assert after[Change(1, 2, "へ")] == 0.9 > after[rival] > 0.8
    assert after[elsewhere] == 0.9


def test_an_unsure_lesson_does_not():
    rival = Change(1, 2, "に")
    assert reviewed(lessons("", "を", "へ", "行", 0.75), "駅を行く", {rival: 0.95})[rival] == 0.95


def test_a_veto_removes_its_edit_and_weaker_rivals():
    vetoes = Vetoes([Pattern(before="道", wrong="を", right="に", after="行", count=2)])
    judged = {Change(1, 2, "に"): 0.9, Change(1, 2, "で"): 0.2, Change(4, 4, "。"): 0.6}
    left = [
        confidences(vetoes.review(Analysis(s), candidates(judged)))
        for s in ("道を行く", "駅を行く")
    ]
    assert left == [{Change(4, 4, "。"): 0.6}, judged]
