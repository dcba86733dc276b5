"""The draft is kept in this browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browsers import in_both_browsers
from tests.support.pages import (
    DIARY,
    FAULTY,
    MENDED,
    button,
    decide,
    expect_notes,
    expect_state,
    expect_text,
    press,
    visit,
    write,
)

pytestmark = pytest.mark.slow

EVERYTHING_KEPT = "JSON.stringify([{...localStorage}, {...sessionStorage}, document.cookie])"


def erase(page, *, confirmed):
    page.once("dialog", lambda dialog: dialog.accept() if confirmed else dialog.dismiss())
    button(page, "Erase my text from this browser").click()


@in_both_browsers
def test_text_and_decisions_return_until_they_are_erased(playground, script):
    write(playground, DIARY)
    decide(playground, "学校", "Accept")
    decide(playground, "楽し", "Dismiss")
    erase(playground, confirmed=False)
    visit(playground, script.url)
    expect_text(playground, DIARY.replace("校を", "校に"))
    expect_notes(playground, "accepted", "dismissed", "open", "open")
    decide(playground, "学校", "Undo")
    expect_text(playground, DIARY)

    erase(playground, confirmed=True)
    expect_state(playground, "empty")
    expect(button(playground, "Undo the last step")).to_be_disabled()
    assert "学校" not in playground.evaluate(EVERYTHING_KEPT)
    visit(playground, script.url)
    expect_state(playground, "empty")


@in_both_browsers
def test_two_tabs_share_one_draft_and_neither_loses_it(playground, script):
    write(playground, FAULTY)
    other = visit(playground.context.new_page(), script.url)
    decide(other, "学校", "Accept")
    playground.bring_to_front()
    expect_text(playground, MENDED)
    expect_notes(playground, "accepted")

    other.bring_to_front()
    button(other, "Clear").click()
    playground.bring_to_front()
    expect(playground.locator("#told")).to_contain_text("Changed in another tab")
    expect_state(playground, "empty")
    press(playground, "Control+z")
    other.bring_to_front()
    expect_text(other, MENDED)

    erase(other, confirmed=True)
    playground.bring_to_front()
    expect_state(playground, "empty")
    expect(button(playground, "Undo the last step")).to_be_disabled()


def test_damaged_storage_costs_only_what_is_damaged(playground, script):
    write(playground, DIARY)
    button(playground, "Accept all").click()
    draft = json.loads(playground.evaluate("localStorage['tensaku.draft']"))
    draft["notes"][0]["start"] += 1
    draft["notes"][1]["finding"] = None
    draft["notes"] += [None, 7, draft["notes"][3]]
    for stored, text, statuses in (
        (json.dumps(draft), draft["text"], ["accepted", "accepted"]),
        (json.dumps({"text": FAULTY, "notes": "many"}), FAULTY, ["open"]),
        ('{"text": "学', "", []),
    ):
        playground.evaluate(
            """(value) => ["draft", "sent", "locale", "register", "l1"]
                .forEach((name) => localStorage.setItem(`tensaku.${name}`, value))""",
            stored,
        )
        visit(playground, script.url)
        expect_text(playground, text)
        expect_notes(playground, *statuses)


@in_both_browsers
def test_full_storage_is_told_of_until_there_is_room(playground, script):
    playground.evaluate(
        """() => {
            for (let size = 1 << 23, i = 0; size; i++) {
                try { localStorage.setItem(i, "x".repeat(size)); } catch { size >>= 1; }
            }
        }"""
    )
    write(playground, FAULTY)
    expect(playground.locator("#unsaved")).to_contain_text("will not keep your text")
    assert not playground.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    playground.evaluate("localStorage.clear()")
    decide(playground, "学校", "Accept")
    expect(playground.locator("#unsaved")).to_be_empty()
    visit(playground, script.url)
    expect_text(playground, MENDED)


def test_the_page_works_where_storage_is_refused(page, script):
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"]) {
            const get = () => { throw new DOMException("", "SecurityError"); };
            Object.defineProperty(window, name, {get});
        }"""
    )
    write(visit(page, script.url), FAULTY)
    decide(page, "学校", "Accept")
    expect_text(page, MENDED)
    expect(page.locator("#unsaved")).to_contain_text("will not keep your text")
    for name in ("Send as feedback", "Send", "Withdraw"):
        button(page.locator(".note"), name).click()
    expect(page.locator("#sent")).to_be_hidden()
    assert (len(script.received["feedback"]), script.stored()) == (1, [])
