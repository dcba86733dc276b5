import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.pages import PLAIN_HOST
from tests.support.server import PATIENCE, running_server

expect.set_options(timeout=PATIENCE * 1000)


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


# Not for the session: Playwright's event loop would get in the way of other tests' own.
@pytest.fixture(scope="module")
def browser():
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed (Debian: apt install chromium fonts-noto-cjk)")
    only_this_machine = f"MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path,
            args=[f"--host-resolver-rules={only_this_machine}", "--no-proxy-server"],
        )


@pytest.fixture
def page(browser):
    """An uncaught error or a breach of the Content-Security-Policy fails the test."""
    faults = []
    with browser.new_context(locale="en-GB", reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Policy" in line.text and faults.append(line.text))
        yield page
    assert faults == []


@pytest.fixture
def playground(page, site):
    page.goto(site.url)
    expect(page.locator("#model")).not_to_be_empty()
    return page
