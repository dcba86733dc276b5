"""Tells an admin what a retrain has learnt, and what it has left out."""

from collections.abc import Iterator, Sequence
from itertools import islice

from app.jobs.reports import (
    MOST_LISTED,
    HeldBackPair,
    LearntLesson,
    Report,
    SetAsideLesson,
    Totals,
    counted,
)
from app.model.answers import Tally
from app.model.lessons import Lesson
from app.training.teaching.syllabus import Cause, SetAside, Syllabus

_NAMED, _QUOTED = 5, 3
_REASONS: dict[Cause, str] = {
    "harmful": "It would change correct sentences",
    "indistinct": "Its examples could not be told from correct sentences",
}


def with_learning(
    report: Report, syllabus: Syllabus | None, swapped: Iterator[HeldBackPair], answers: Tally
) -> Report:
    """A model from scratch has no syllabus."""
    stored = sorted(syllabus.file.lessons if syllabus else (), key=lambda each: -each.pairs)
    lessons = [each for each in stored if not each.is_offer]
    set_aside = sorted(syllabus.set_aside if syllabus else (), key=lambda each: -each.lesson.pairs)
    listed = list(islice(swapped, MOST_LISTED))
    held_back = len(listed) + sum(1 for _ in swapped)
    summary = []
    if lessons:
        summary.append(f"Learnt {_named(lessons)}.")
    elif syllabus and not set_aside:
        summary.append("Learnt no lesson: one needs the same error in three or more sentences.")
    if set_aside:
        summary.append(
            f"Set aside {_named([each.lesson for each in set_aside])}. "
            "Correct sentences would have been at risk."
        )
    if terms := [each for each in stored if each.is_offer]:
        summary.append(f"To use your school's term in every sentence, switch on {_named(terms)}.")
    if held_back:
        summary.append(
            f"Held back {counted(held_back, 'pair')} as probably swapped: the correction is worse "
            f"Japanese than the sentence, as in {listed[0].source} → {listed[0].target}"
        )
    if answers.remembered:
        summary.append(f"Remembers the answer to {counted(answers.remembered, 'sentence')}.")
    if answers.disputed:
        summary.append(
            f"Keeps no answer to {counted(answers.disputed, 'sentence')} on which the teachers "
            "disagree."
        )
    totals = {
        "lessons": len(lessons) if syllabus else None,
        "set_aside": len(set_aside),
        "terms": len(terms),
        "swapped": held_back,
        "remembered": answers.remembered,
        "disputed": answers.disputed,
    }
    learning = {
        "summary": [*summary, *report.summary],
        "totals": (report.totals or Totals()).model_copy(update=totals),
        "lessons": _listed(lessons),
        "terms": _listed(terms),
        "set_aside": list(map(_explained, set_aside[:MOST_LISTED])),
        "swapped": listed,
    }
    return report.model_copy(update=learning)


def _listed(lessons: Sequence[Lesson]) -> list[LearntLesson]:
    return [
        LearntLesson(id=each.id, name=each.name, pairs=each.pairs) for each in lessons[:MOST_LISTED]
    ]


def _named(lessons: Sequence[Lesson]) -> str:
    names = ", ".join(lesson.name for lesson in lessons[:_NAMED])
    more = " and more" if len(lessons) > _NAMED else ""
    return f"{counted(len(lessons), 'lesson')}: {names}{more}"


def _explained(set_aside: SetAside) -> SetAsideLesson:
    lesson, cause, at_risk = set_aside
    return SetAsideLesson(
        name=lesson.name,
        pairs=lesson.pairs,
        reason=_REASONS[cause] + (f", such as {at_risk[0]}" if at_risk else "."),
        cause=cause,
        correct_sentences=list(at_risk[:_QUOTED]),
    )
