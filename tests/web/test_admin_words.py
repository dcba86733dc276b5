"""The admin page has a word, in both languages, for all that it and the service say."""

import re
from pathlib import Path
from typing import Any, get_args

import pytest
from playwright.sync_api import Browser, Page, expect

import app
from app.corpus.options import Format
from app.corpus.records import Notice, Reason, Role
from app.corpus.refusals import Cause
from app.evaluation.gate import Measure, Set, Trend
from app.jobs.notes import NoteCode
from app.store.tables import FeedbackKind, FeedbackStatus, JobKind, JobStatus
from app.training.teaching import syllabus
from tests.support.server import Server

APP = Path(app.__file__).parent

_PATHS = """async (locale) => {
    const paths = (words) => Object.entries(words).flatMap(([key, value]) => [
        [key, typeof value === "function" ? value.length : typeof value],
        ...(typeof value === "object" ? paths(value) : []).map(([p, s]) => [`${key}.${p}`, s]),
    ]);
    return Object.fromEntries(paths((await import(`./static/admin/words/${locale}.js`)).default));
}"""


def sources(pattern: str) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in APP.glob(pattern))


@pytest.fixture
def words(page: Page, strict_site: Server) -> dict[str, Any]:
    """The shape of each English word, by its path."""
    page.goto(f"{strict_site.url}/admin")
    return page.evaluate(_PATHS, "en")


def test_both_languages_have_every_word_that_the_page_uses(
    page: Page, words: dict[str, Any]
) -> None:
    assert page.evaluate(_PATHS, "ja") == words
    scripts, html = sources("web/static/admin/**/*.js"), sources("web/pages/admin.html")
    used = {
        *re.findall(r"(?<![\w.])t\.(\w+(?:\.\w+)*)", scripts),
        *re.findall(r'data-(?:text|label|region|placeholder)="([^"]+)"', html),
        *(f"faults.{code}" for code in re.findall(r'new Fault\("(\w+)"', scripts)),
    }
    assert used - set(words) == set()


def test_every_code_of_the_service_has_a_word(words: dict[str, Any]) -> None:
    codes = {
        "faults": Cause,
        "warnings": Notice.model_fields["code"].annotation,
        "leftOut": Reason,
        "formats": Format,
        "roles": Role,
        "notes": NoteCode,
        "report.causes": syllabus.Cause,
        "scores.on": Set,
        "scores.reasons": Measure,
        "scores.directions": Trend.model_fields["direction"].annotation,
        "jobs.statuses": JobStatus,
        "feedback.kinds": FeedbackKind,
        "feedback.none": FeedbackStatus,
    }
    stages = re.findall(r'attempt\.(?:report|phase)\(f?"([^":]+)', sources("jobs/*.py"))
    assert "training" in stages
    needed = {
        *(f"{part}.{code}" for part, literal in codes.items() for code in get_args(literal)),
        *(f"faults.{kind}Failed" for kind in get_args(JobKind)),
        *(f"jobs.stages.{stage}" for stage in stages),
    }
    assert needed - set(words) == set()


def test_failures_without_a_code_are_still_worded_as_the_page_expects(
    page: Page, words: dict[str, Any]
) -> None:
    causes = page.evaluate("import('./static/admin/problems.js').then(({ CAUSES }) => CAUSES)")
    service = sources("**/*.py")
    assert [piece for piece, *_ in causes if piece not in service] == []
    assert {f"faults.{code}" for _, code, *_ in causes} <= set(words)


def test_the_language_is_the_browsers_until_another_is_chosen(
    browser: Browser, strict_site: Server
) -> None:
    with browser.new_context(locale="ja-JP") as context:
        page = context.new_page()
        page.goto(f"{strict_site.url}/admin")
        expect(page.get_by_label("管理キー")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", "ja")
        page.get_by_label("画面の言語").select_option("en")
        page.reload()
        expect(page.get_by_label("Admin key")).to_be_visible()
