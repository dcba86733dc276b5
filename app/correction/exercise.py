"""Checks a learner's answer against the accepted answers of an exercise."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from app.correction.edits import Answer, Correction, Edit
from app.correction.findings import Finding, Marked
from app.correction.placing import placed
from app.correction.reporting import edits_of
from app.correction.respelling import Respeller, letters
from app.correction.sentence import Sentence
from app.errors import InputError
from app.grammar.edit_context import EditContext
from app.grammar.explaining import find_reason
from app.grammar.reason import Locale, Reason
from app.japanese.alignment import changed_spans
from app.pacing import paced
from app.prose.finding import find_prose
from app.text.changes import Change, Edited, apply_all
from app.text.folding import fold

MAX_EXPECTED_ANSWERS = 50
MAX_EXPECTED_CHARACTERS = 5_000
MAX_ANSWER_CHARACTERS = 500

# Another particle, tense or word may be right as well, and then no rule speaks against it.
_ERRORS_OF_FORM = ("spelling", "adjective_form", "modifier")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")


def require_answers(texts: Sequence[str], expected: Sequence[str]) -> None:
    if len(expected) > MAX_EXPECTED_ANSWERS or sum(map(len, expected)) > MAX_EXPECTED_CHARACTERS:
        raise InputError(
            f"expected may have {MAX_EXPECTED_ANSWERS} answers, "
            f"with {MAX_EXPECTED_CHARACTERS:,} characters in all"
        )
    if any(len(each) > MAX_ANSWER_CHARACTERS for each in (*texts, *expected)):
        raise InputError(
            f"with expected, the text and each answer may have {MAX_ANSWER_CHARACTERS} characters"
        )
    if not all(letters(_whole(each).text).text for each in paced(expected)):
        raise InputError("expected: an answer has no words")


def with_answer(correction: Correction, expected: Sequence[str], locale: Locale) -> Correction:
    """The exercise's author outranks the model: no edit leads away from an accepted answer."""
    text = correction.text
    faults = [edit.change for edit in correction.edits]
    faults += [Change(hint.start, hint.end, "") for hint in correction.hints]
    answer = check_answer(text, expected, locale, faults)
    if answer.verdict == "different":
        return replace(correction, answer=answer)
    accepted = _whole(answer.closest)

    def stays_accepted(edit: Edit) -> bool:
        respeller = Respeller(_whole(edit.change.apply(text)))
        return not respeller.distance(respeller.respelt(accepted))

    edits = tuple(filter(stays_accepted, correction.edits)) if answer.verdict != "same" else ()
    corrected = apply_all(text, (edit.change for edit in edits))
    return replace(correction, corrected=corrected, edits=edits, hints=(), answer=answer)


def check_answer(
    text: str, expected: Sequence[str], locale: Locale, faults: Sequence[Change] = ()
) -> Answer:
    """`faults` are the places of the text that the model finds wrong."""
    if text in expected:
        return Answer("same", text)
    answer = _whole(text)
    respeller = Respeller(answer)
    respelt = [respeller.respelt(_whole(each)) for each in paced(expected)]
    distances = list(map(respeller.distance, respelt))
    closest = distances.index(min(distances))
    if not distances[closest]:
        return Answer("equivalent", expected[closest])
    changes = list(_changes(answer, respelt[closest]))
    marked = Marked(answer, list(_explained(answer, changes, faults, locale)))
    return Answer("different", expected[closest], tuple(edits_of(text, [marked])))


def _whole(text: str) -> Sentence:
    """All its sentences as one, so that an answer may join or split them."""
    prose = find_prose(text)
    folded = fold(prose.excerpt.text).through(prose.excerpt)
    commas = (Change(*found.span(), "") for found in _THOUSANDS.finditer(folded.text))
    folded = folded.replacing(commas)
    return Sentence(folded.text, prose, folded)


def _changes(answer: Sentence, target: str) -> Iterator[Change]:
    """They leave the learner's punctuation alone. New words bring their own."""
    own, wanted = letters(answer.text), letters(target)
    for start, end, left, right in changed_spans(own.text, wanted.text):
        if start < end:
            new = target[slice(*wanted.source_span(left, right))] if left < right else ""
            yield Change(*own.source_span(start, end), new)
            continue
        first, last = wanted.source_span(left, right)
        at = own.ends[start - 1] if start else next(iter(own.starts), 0)
        following = own.starts[start] if start < len(own.text) else len(answer.text)
        mark_before = target[wanted.ends[left - 1] : first] if left else ""
        mark_after = target[last : wanted.starts[right]] if right < len(wanted.text) else ""
        if mark_before and at < following and start < len(own.text):
            yield Change(following, following, target[first:last] + mark_after)
        else:
            yield Change(at, at, mark_before + target[first:last] + mark_after * (at == following))


def _explained(
    answer: Sentence, changes: Sequence[Change], faults: Sequence[Change], locale: Locale
) -> Iterator[Finding]:
    edited, stop = (
        Edited(answer.text, changes),
        "。" * apply_all(answer.text, changes)[-1:].isalnum(),
    )
    for change in paced(changes):
        wrong, mending = edited.leaving(change)
        wrong += stop
        reason = find_reason(wrong, mending)
        finding = Finding.because(reason, locale, change, 1)
        is_fault = reason.type in _ERRORS_OF_FORM or any(
            map(placed(answer, change).touches, faults)
        )
        if not (reason.is_given and is_fault):
            finding = finding._replace(explanation=_as_expected(wrong, mending).text(locale))
        yield finding


def _as_expected(sentence: str, change: Change) -> Reason:
    """The learner's words may be good Japanese, and only not what was asked for."""
    edit = EditContext(sentence, change)
    first, stop = edit.phrase()
    if (edit.whole_words and not edit.old) or not edit.wrong(first, stop):
        return edit.reason("any.expected_missing")
    if (edit.whole_words and not edit.new) or not edit.right(first, stop):
        return edit.reason("any.expected_needless")
    return edit.reason("any.expected")
