"""The manual says what the service does: its examples run, and its tables are whole."""

import json
import re

import pytest

from app.api import feedback, schemas
from app.correction import exercise
from app.settings import Settings
from tests.support.api import MENDED
from tests.support.manual import blocks, page, run


@pytest.mark.parametrize("language", ["python", "js"])
def test_the_programs_correct_their_sentence(server, language):
    programs = [code for kind, code in blocks("docs/integrating.md") if kind == language]
    printed = {run(server, language, code).strip() for code in programs}
    assert printed
    assert printed <= {"😀" + mended for mended in MENDED}


def test_the_curl_calls_succeed(server):
    found = blocks("docs/integrating.md") + blocks("docs/deploying.md")
    calls = [code for _, code in found if code.startswith("curl")]
    batch, receipt, key = (json.loads(run(server, "sh", call)) for call in calls)
    assert batch["results"][0]["corrected"] in MENDED
    assert receipt["status"] == "pending"
    assert key["rate_limit"] == 600


def test_every_setting_is_listed_with_its_default():
    rows = dict(re.findall(r"^\| `TENSAKU_(\w+)` \| (.*?) \|", page("docs/deploying.md"), re.M))
    assert set(rows) == {name.upper() for name in Settings.model_fields}
    for name, field in Settings.model_fields.items():
        if isinstance(field.default, int | float):
            assert rows[name.upper()] == f"`{str(field.default).lower()}`"


def test_the_limits_are_the_stated_ones():
    stated = [
        f"| A text | {schemas.MAX_TEXT_CHARACTERS:,} ",
        f"| A batch | {schemas.MAX_BATCH_TEXTS:,} ",
        f"| {schemas.MAX_IGNORED_WORDS:,} words of {schemas.MAX_WORD_CHARACTERS:,} ",
        f"| {exercise.MAX_EXPECTED_ANSWERS} answers, with {exercise.MAX_EXPECTED_CHARACTERS:,} ",
        f"the text and each answer {exercise.MAX_ANSWER_CHARACTERS} ",
        f"`comment` | {feedback.MAX_COMMENT_CHARACTERS:,} ",
    ]
    assert [row for row in stated if row not in page("docs/deploying.md")] == []


def test_every_metric_is_listed(service):
    exposed = set(re.findall(r"^# TYPE (\w+)", service.get("/metrics").text, re.M))
    listed = set(re.findall(r"`(tensaku_\w+)`", page("docs/deploying.md")))
    assert {name for name in exposed if not name.endswith("_created")} == listed
