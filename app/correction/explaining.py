"""Gives a revised sentence's changes and doubts their types, points and explanations."""

from app.correction.findings import Finding, Marked
from app.correction.lessons import Lessons
from app.correction.selection import Revision
from app.grammar.explaining import find_reason, reason_to_check
from app.grammar.reason import Locale


def explained(revision: Revision, lessons: Lessons, locale: Locale) -> Marked:
    edits, hints = [], []
    for accepted in revision.accepted:
        in_context = revision.in_context(accepted)
        edit = Finding.because(find_reason(*in_context), locale, *accepted[:2])
        comments = (each.explanation for each in lessons.behind(*in_context) if each.enabled)
        explanation = next(filter(None, comments), None) or edit.explanation
        edits.append(edit._replace(explanation=explanation, alternatives=accepted.alternatives))
    for doubt in revision.doubts:
        words = revision.sentence.text[doubt.start : doubt.end]
        reason = reason_to_check(words, doubt.type, lacks=doubt.lacks, point=doubt.point)
        hint = Finding.because(reason, locale, doubt.span, doubt.confidence)
        hints.append(hint._replace(type=doubt.type))
    return Marked(revision.sentence, edits, hints)
