import pytest

from app.correction.edits import Proposal
from app.correction.lessons import EDGE, Fluency, Lesson, LessonFile, Lessons, Pattern
from app.errors import ModelError
from app.smt.language_model import LanguageModel
from app.text.changes import Change
from tests.support.moses import VECTORS

FLUENCY = Fluency(LanguageModel(VECTORS / "lm.arpa.gz"), "characters")


def lessons(before, wrong, right, after, **fields):
    loose = {"confidence": 0.8, "min_gain": -99, "starts_word": False, "ends_word": False}
    lesson = Lesson(before=before, wrong=wrong, right=right, after=after, count=5, **loose | fields)
    return Lessons(LessonFile(lessons=[lesson]), FLUENCY)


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
    proposals = lessons(*pattern, **fields).review(sentence, [])
    assert [proposal.change.apply(sentence) for proposal in proposals] == expected


def test_a_lesson_outranks_the_models_rival_and_leaves_the_rest():
    rival, elsewhere = Proposal(Change(1, 2, "に"), 0.95), Proposal(Change(4, 4, "。"), 0.9)
    reviewed = dict(lessons("", "を", "へ", "行").review("駅を行く", [rival, elsewhere]))
    assert reviewed[Change(1, 2, "へ")] == 0.8 > reviewed[rival.change] > 0.7
    assert reviewed[elsewhere.change] == 0.9


@pytest.mark.parametrize(("own", "expected"), [(0.1, 0.8), (0.95, 0.95)])
def test_the_same_edit_is_proposed_once_at_the_higher_confidence(own, expected):
    reviewed = lessons("", "を", "へ", "行").review(
        "駅を行く", [Proposal(Change(0, 2, "駅へ"), own)]
    )
    assert reviewed == [Proposal(Change(1, 2, "へ"), expected)]


def test_a_veto_removes_its_edit_and_weaker_rivals(tmp_path):
    veto = Pattern(before="道", wrong="を", right="に", after="行", count=2)
    LessonFile(vetoes=[veto]).write(tmp_path)
    refused, rival = Proposal(Change(1, 2, "に"), 0.9), Proposal(Change(1, 2, "で"), 0.2)
    other = Proposal(Change(4, 4, "。"), 0.6)
    assert Lessons.load(tmp_path).review("道を行く", [refused, rival, other]) == [other]
    assert Lessons.load(tmp_path).review("駅を行く", [refused]) == [refused]


def test_a_model_may_have_no_lessons(tmp_path):
    proposals = [Proposal(Change(1, 2, "に"), 0.9)]
    assert Lessons.load(tmp_path).review("駅を行く", proposals) == proposals


@pytest.mark.parametrize("content", ["{", '{"format_version": 2}', '{"lessons": [{}]}'])
def test_an_unreadable_file_is_refused(tmp_path, content):
    (tmp_path / "lessons.json").write_text(content)
    with pytest.raises(ModelError, match=r"lessons\.json"):
        Lessons.load(tmp_path)
