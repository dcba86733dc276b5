import pytest

from app.corpus.records import Pair
from app.japanese.confusions import Confusion, Wording
from app.model.lessons import Lesson
from app.training.teaching.comments import Comments

LESSON = Lesson(confusion=Confusion(Wording("おかげ"), Wording("せい")), confidence=0.9)
RULE = "悪い結果には「せいで」を使います。"


def commented(comments, name="own"):
    return [Pair(f"{name}{n}", "", comment=comment) for n, comment in enumerate(comments)]


@pytest.mark.parametrize(
    ("own", "elsewhere", "expected"),
    [
        ([RULE, RULE, None, None, None], [], RULE),
        (["お母さんには「せい」を使いません。"] * 2, [], "お母さんには「せい」を使いません。"),
        ([RULE, None, None], [], ""),
        (["よく書けています。"] * 3, ["よく書けています。"] * 9, ""),
        (["キムさん、また同じ間違いです。"] * 3, [], ""),
    ],
    ids=["recurring", "a common noun", "on one essay", "said of everything", "naming a pupil"],
)
def test_only_a_comment_about_the_lesson_is_published(own, elsewhere, expected):
    pairs = commented(own)
    comments = Comments(pairs + commented(elsewhere, "other"))
    assert comments.explain(LESSON, pairs).explanation == expected
