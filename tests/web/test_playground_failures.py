"""A server that hangs, fails or wants a key."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import in_both_browsers
from tests.support.pages import (
    DIARY,
    FAULTY,
    button,
    decide,
    expect_notes,
    expect_state,
    expect_text,
    give_key,
    visit,
    write,
)
from tests.support.waiting import wait_until

pytestmark = pytest.mark.slow


def let_it_time_out(page, script, path):
    wait_until(lambda: script.received[path], f"a request for {path}")
    page.clock.fast_forward(20_000)


@in_both_browsers
def test_a_check_that_hangs_times_out_and_shows_no_stale_count(playground, script):
    playground.clock.install()
    write(playground, DIARY)
    script.received.clear()
    script.hanging.add("correct")
    playground.keyboard.insert_text(FAULTY)
    expect(playground.locator("#status")).to_have_text("Reading…")
    let_it_time_out(playground, script, "correct")
    expect(playground.get_by_role("alert")).to_have_text("The server did not answer in time.")
    expect(playground.locator("#status")).to_have_text("Not checked")
    script.hanging.clear()
    button(playground, "Try again").click()
    expect(playground.locator("#status")).to_have_text("5 corrections")
    expect(playground.locator("#problem")).to_be_hidden()


def test_feedback_that_arrives_after_its_timeout_can_still_be_withdrawn(playground, script):
    playground.clock.install()
    write(playground, FAULTY)
    script.hanging.add("feedback")
    for name in ("Accept", "Send as feedback", "Send", "Send"):
        decide(playground, "学校", name)
    let_it_time_out(playground, script, "feedback")
    expect(playground.locator(".note")).to_contain_text("did not answer in time")
    script.hanging.clear()
    expect(playground.locator(".note")).to_contain_text("Sent.")
    decide(playground, "学校", "Withdraw")
    expect(playground.locator("#sent")).to_be_hidden()
    assert (len(script.received["feedback"]), script.stored()) == (1, [])


def test_an_outage_loses_nothing(playground, script):
    alert = playground.get_by_role("alert")
    script.failing = {"correct": 502, "points": 500}
    write(playground, FAULTY, "failed")
    expect(alert).to_contain_text("cannot be reached")
    for status, message in ((503, "busy"), (500, "HTTP 500"), (429, "Too many"), (200, "reached")):
        script.failing["correct"] = status
        button(playground, "Try again").click()
        expect(alert).to_contain_text(message)
    del script.failing["correct"]
    playground.evaluate("dispatchEvent(new Event('online'))")
    expect_notes(playground, "open")
    wait_until(lambda: script.received["points"], "a request for the points")
    expect(playground.locator(".explanation")).to_have_text("Why, in en.")
    expect_text(playground, FAULTY)


def test_a_late_answer_is_dropped(playground):
    # An answer that has arrived but is not yet read is past the reach of an abort.
    playground.evaluate(
        """() => {
            const real = fetch;
            window.fetch = async (...request) => {
                window.fetch = real;
                const answer = await (await real(...request)).json();
                document.body.dataset.asked = "";
                return {ok: true, json: () => new Promise((r) => window.deliver = () => r(answer))};
            };
        }"""
    )
    playground.fill("#text", "魚があります。")
    playground.wait_for_selector("body[data-asked]")
    write(playground, FAULTY)
    playground.evaluate("() => { deliver(); return new Promise(requestAnimationFrame); }")
    expect(playground.locator(".note del")).to_have_text(["を"])


@in_both_browsers
def test_a_key_is_checked_with_no_text_and_kept_only_for_the_tab(page, script):
    script.keys = {"right"}
    visit(page, script.url)
    give_key(page, "wrong")
    expect(page.locator("#key-form")).to_contain_text("mistyped or revoked")
    script.failing["points"] = 503
    give_key(page, "right")
    expect(page.locator("#key-form")).to_contain_text("busy")
    assert page.evaluate("sessionStorage.length") == 0
    script.failing.clear()
    give_key(page, " right ")
    expect(page.locator("#key-form")).to_be_hidden()
    write(visit(page, script.url), FAULTY)
    assert "right" not in page.evaluate("JSON.stringify({...localStorage})")


@in_both_browsers
def test_a_key_that_is_revoked_before_send_or_withdraw_is_asked_for(playground, script):
    write(playground, FAULTY)
    decide(playground, "学校", "Dismiss")
    decide(playground, "学校", "Send as feedback")
    for name, outcome, stored in (("Send", "Not sent.", 1), ("Withdraw", "Not withdrawn.", 0)):
        script.keys = {name}
        decide(playground, "学校", name)
        expect(playground.locator(".note")).to_contain_text(outcome)
        give_key(playground, name)
        expect(playground.locator("#key-form")).to_be_hidden()
        decide(playground, "学校", name)
        expect(playground.locator("#sent li")).to_have_count(stored)
        assert len(script.stored()) == stored
    expect_state(playground, "done")
