"""Results as programs read them, also where an earlier release stored them."""

from typing import get_args

import pytest

from app.jobs.notes import Note, NoteCode
from app.jobs.reports import Report
from app.jobs.requests import ModelResult

VALUES = {"model": "adapted-1f", "successor": "starter-2", "l1": "ko", "count": "1,200"}


@pytest.mark.parametrize("code", get_args(NoteCode))
def test_a_note_is_recognised_by_its_sentence(code: NoteCode) -> None:
    text = Note.of(code, **VALUES).text
    found = Note.recognised(text)
    assert found.code == code
    assert found.values == {name: value for name, value in VALUES.items() if value in text}


def test_notes_that_were_stored_without_codes_get_them() -> None:
    result = ModelResult(model_id="m", activated=False, gate=None)
    result.add(Note.of("overtaken"))
    stored = result.model_dump()
    stored["notes"] += ["toy-1 has already learnt all of it.", "Of long ago."]
    codes = [note.code for note in ModelResult.model_validate(stored).coded_notes]
    assert codes == ["overtaken", "already_learnt", None]


def test_a_report_that_was_stored_without_marks_gets_them() -> None:
    text, right = "駅を行って、友達を会う。", "駅に行って、友達に会う。"
    better = {"sentence": text, "expected": right, "before": text, "after": right}
    report = Report.model_validate({"summary": [], "better": [better]})
    assert report.totals is None
    assert report.better[0].before_changes == []
    assert [mark.start for mark in report.better[0].after_changes] == [1, 8]
