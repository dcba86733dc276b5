"""Feedback is previewed, holds one sentence as it stands, and can be taken back."""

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
    press,
    select,
    send,
    visit,
    write,
)

pytestmark = pytest.mark.slow


def verdict(kind, text, start, end, replacement):
    edit = {"start": start, "end": end, "replacement": replacement}
    return {"kind": kind, "text": text, "edit": edit, "model": "scripted"}


@in_both_browsers
def test_the_preview_shows_all_that_is_sent_as_the_sentence_stands_now(playground, script):
    playground.select_option("#l1", "ko")
    write(playground, "😀秘密です。𠮷田と田中と駅を行く。内緒です。")
    decide(playground, "駅", "Dismiss")
    decide(playground, "駅", "Send as feedback")
    preview = playground.get_by_role("group", name="This will be sent")
    expect(preview).to_contain_text("田中")
    select(playground, "田中と")
    press(playground, "Delete")
    expect(preview.locator("dd")).to_have_text(
        ["The suggestion is wrong", "𠮷田と駅を行く。", "𠮷田と駅に行く。", "Korean", "scripted"]
    )
    expect(button(preview, "Send")).to_have_accessible_description(
        preview.get_by_text("stores this on the server").inner_text()
    )
    assert script.received["feedback"] == []
    button(preview, "Send").click()
    expect(playground.locator(".note")).to_contain_text("Sent.")
    assert script.stored() == [verdict("rejected", "𠮷田と駅を行く。", 4, 5, "に") | {"l1": "ko"}]
    assert "田中" not in playground.evaluate("JSON.stringify({...localStorage})")


@in_both_browsers
def test_another_decision_replaces_what_was_sent(playground, script):
    write(playground, FAULTY)
    decide(playground, "学校", "Accept")
    send(playground, "学校")
    decide(playground, "学校", "Undo")
    expect(playground.locator(".note")).to_contain_text("no longer matches")
    visit(playground, script.url)
    decide(playground, "学校", "Dismiss")
    send(playground, "学校", "Replace feedback")
    assert script.stored() == [verdict("rejected", FAULTY, 2, 3, "に")]

    button(playground, "Clear").click()
    write(playground, FAULTY)
    decide(playground, "学校", "へ")
    send(playground, "学校", "Replace feedback")
    assert script.stored() == [verdict("accepted", FAULTY, 2, 3, "へ")]
    decide(playground, "学校", "Withdraw")
    expect(button(playground, "Send as feedback")).to_be_visible()
    assert script.stored() == []


def test_feedback_can_be_withdrawn_after_its_text_is_erased(playground, script):
    playground.on("dialog", lambda dialog: dialog.accept())
    write(playground, DIARY)
    button(playground, "Accept all").click()
    send(playground, "学校")
    send(playground, "魚")
    button(playground, "Erase my text from this browser").click()
    visit(playground, script.url)
    first = playground.locator("#sent li").filter(has_text="学校")
    script.failing["feedback/withdraw"] = 503
    button(first, "Withdraw").click()
    expect(first).to_contain_text("Not withdrawn. The server is busy.")
    script.failing.clear()
    button(first, "Withdraw").click()
    expect(first).to_have_count(0)
    assert [one["text"] for one in script.stored()] == ["池に魚があります。"]
    button(playground, "Erase this list from this browser").click()
    expect(playground.locator("#sent")).to_be_hidden()
    assert "魚" not in playground.evaluate("JSON.stringify({...localStorage})")


@in_both_browsers
def test_two_edits_of_a_sentence_are_each_sent_with_the_other_made(playground, script):
    write(playground, "駅を行って、友達を会う。")
    first, second = playground.locator(".note").all()
    for name in ("Accept", "Send as feedback"):
        button(first, name).click()
    expect(first).to_contain_text("another correction still open")
    button(first, "Send").click()
    expect(first).to_contain_text("Sent.")
    for name in ("Accept", "Send as feedback"):
        button(second, name).click()
    expect(second.locator(".contents")).to_have_count(2)
    button(second, "Send").click()
    expect(second).to_contain_text("Sent.")
    assert script.stored() == [
        verdict("accepted", "駅を行って、友達に会う。", 1, 2, "に"),
        verdict("accepted", "駅に行って、友達を会う。", 8, 9, "に"),
    ]


@in_both_browsers
def test_the_learner_sends_corrections_of_their_own(playground, script):
    script.rules += ["語[>を]話", "私[は?]"]
    write(playground, f"{FAULTY}日本語話す。私は好き。池に魚があります。雨が降りた。")
    for words, own in (("学校", "まで"), ("日本語", "で"), ("私", "も")):
        decide(playground, words, "Write my own")
        playground.keyboard.type(own)
    select(playground, "", after="があり")
    press(playground, "Backspace", "Backspace")
    playground.keyboard.type("泳ぎ")
    button(playground, "Correct it myself").click()
    expect(playground.locator("#told")).to_contain_text("First select")
    select(playground, "り", after="降")
    button(playground, "Correct it myself").click()
    playground.keyboard.type("っ")
    expect_notes(playground, *["corrected"] * 5)
    pairs = {
        "学校": (FAULTY, "学校まで行きます。"),
        "日本語": ("日本語話す。", "日本語で話す。"),
        "私": ("私は好き。", "私も好き。"),
        "魚": ("池に魚があります。", "池に魚が泳ぎます。"),
        "雨": ("雨が降りた。", "雨が降った。"),
    }
    for words in pairs:
        send(playground, words)
    stored = [(one["kind"], one["text"], one["corrected"]) for one in script.stored()]
    assert stored == [("corrected", *pair) for pair in pairs.values()]
    decide(playground, "雨", "Undo")
    expect(playground.locator(".note")).to_have_count(4)
    expect_state(playground, "done")
