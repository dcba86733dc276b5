import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browsers import (
    ANDROID,
    ChromiumIme,
    firefox_ime,
    launch_chromium,
    launch_firefox,
)
from tests.support.pages import DIARY_RULES, sign_in, visit
from tests.support.scripted_site import scripted_site
from tests.support.server import PATIENCE, running_server

expect.set_options(timeout=PATIENCE * 1000)

# A loaded machine must not trip the page's own timeouts. Tests of those install a clock instead.
_PATIENT_TIMERS = """{
    const real = setTimeout;
    window.setTimeout = (f, delay, ...rest) => real(f, delay > 9999 ? delay * 100 : delay, ...rest);
}"""


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("site")) as server:
        yield server


@pytest.fixture(scope="session")
def strict_site(tmp_path_factory, toy_guard):
    """It needs a key and takes only small bodies. Tests may change its models."""
    with running_server(
        tmp_path_factory.mktemp("strict-site"),
        TENSAKU_REQUIRE_KEY="true",
        TENSAKU_MAX_BODY_BYTES="5000",
        TENSAKU_GUARD_SET=str(toy_guard),
    ) as server:
        yield server


@pytest.fixture(scope="package")
def _new_script():
    with scripted_site() as new_script:
        yield new_script


@pytest.fixture
def script(_new_script):
    script = _new_script()
    script.rules = list(DIARY_RULES)
    return script


@pytest.fixture(scope="package")
def _debugger_socket():
    # Under pytest's own folder the path could be too long for a socket.
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder) / "firefox"


# Not for the session: Playwright's event loop would get in the way of other tests' own.
@pytest.fixture(scope="package")
def browser(request, _debugger_socket):
    """Chromium, unless the test is marked `in_both_browsers`."""
    with sync_playwright() as playwright:
        if getattr(request, "param", None) == "firefox":
            browser = launch_firefox(playwright, _debugger_socket)
        else:
            browser = launch_chromium(playwright)
        yield browser
        browser.close()


@contextmanager
def _watched_page(browser, **options):
    """An uncaught error or a breach of the Content-Security-Policy, in any tab, fails the test."""
    faults = []

    def note(line):
        # The editor catches and logs what its listeners throw.
        if "Policy" in line.text or (line.type == "error" and "Failed to load" not in line.text):
            faults.append(line.text)

    def watch(page):
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", note)

    with browser.new_context(locale="en-GB", reduced_motion="reduce", **options) as context:
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(_PATIENT_TIMERS)
        context.on("page", watch)
        yield context.new_page()
    assert faults == []


@pytest.fixture
def page(browser):
    with _watched_page(browser) as page:
        yield page


@pytest.fixture
def playground(page, script):
    return visit(page, script.url)


@pytest.fixture
def api(strict_site):
    with strict_site.client(strict_site.admin_key) as client:
        yield client


@pytest.fixture
def admin(page, strict_site):
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(f"{strict_site.url}/admin")
    sign_in(page, strict_site.admin_key)
    expect(page.locator("#serving a")).to_be_visible()
    return page


@pytest.fixture
def phone(browser, script):
    """Firefox has only the screen of one."""
    device = ANDROID if browser.browser_type.name == "chromium" else {}
    with _watched_page(browser, viewport={"width": 375, "height": 667}, **device) as page:
        yield visit(page, script.url)


@pytest.fixture
def ime(playground, browser, _debugger_socket):
    if browser.browser_type.name == "chromium":
        yield ChromiumIme(playground)
    else:
        with firefox_ime(_debugger_socket) as ime:
            yield ime
