"""Gives a sentence the answer that a teacher has given it before."""

from collections.abc import Container

from app.correction.lessons import Lessons
from app.correction.selection import Accepted, Revision
from app.japanese.alignment import changes_between
from app.model.answers import Answers

_CONFIDENCE = 0.99


def recall(
    revision: Revision,
    answers: Answers,
    withdrawn: Container[str],
    lessons: Lessons,
    min_confidence: float,
) -> bool:
    """Whether the sentence was settled so."""
    sentence = revision.sentence
    for asked in sentence.as_teachers_wrote_it():
        if (answer := answers.to(asked, withdrawn)) is None:
            continue
        recalled = Revision(sentence)
        changes = filter(sentence.allows_a_teacher, changes_between(asked, answer))
        recalled.accepted = [Accepted(change, _CONFIDENCE, ()) for change in changes]
        behind = (lessons.behind(*recalled.in_context(each)) for each in recalled.accepted)
        if not all(lesson.enabled for own in behind for lesson in own):
            return False
        revision.accepted = recalled.accepted if min_confidence <= _CONFIDENCE else []
        return True
    return False
