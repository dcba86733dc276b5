"""The playground before the real service and its starter model."""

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
    note_on,
    select,
    send,
    visit,
    write,
)

pytestmark = pytest.mark.slow


def stored_feedback(site):
    with site.client(site.admin_key) as admin:
        items = admin.get("/feedback").json()["items"]
    return {(item["kind"], item["text"], item["corrected"]) for item in items}


@in_both_browsers
def test_a_diary_is_corrected_and_feedback_is_sent_replaced_and_withdrawn(page, site):
    write(visit(page, site.url), f"😀{DIARY}")
    decide(page, "魚", "Accept")
    send(page, "魚")
    decide(page, "学校", "Write my own")
    page.keyboard.insert_text("まで")
    send(page, "学校")
    own = ("corrected", "😀昨日、学校を行きました。", "😀昨日、学校まで行きました。")
    fish = ("池に魚があります。", "池に魚がいます。")
    assert stored_feedback(site) == {own, ("accepted", *fish)}

    visit(page, site.url)
    decide(page, "魚", "Undo")
    decide(page, "魚", "Dismiss")
    send(page, "魚", "Replace feedback")
    assert stored_feedback(site) == {own, ("rejected", *fish)}
    button(page, "Clear").click()
    for left in (1, 0):
        button(page.locator("#sent"), "Withdraw").first.click()
        expect(page.locator("#sent li")).to_have_count(left)
    assert stored_feedback(site) == set()


def test_an_edit_is_explained_with_its_point_in_the_pages_language(page, site):
    with site.client() as client:
        (edit,) = client.post("/correct", json={"text": FAULTY, "locale": "ko"}).json()["edits"]
        point = client.get(f"/points/{edit['point']}", params={"locale": "ko"}).json()
    visit(page, site.url).select_option("#locale", "ko")
    write(page, f"<b>私</b>[わたし]は{FAULTY}")
    expect(page.locator(".label ins")).to_have_text(edit["replacement"])
    expect(page.locator(".explanation")).to_have_text(edit["explanation"])
    for field in ("name", "jlpt", "explanation", "right", "wrong"):
        expect(page.locator(".point")).to_contain_text(point[field])


def test_a_stray_sentence_is_a_doubt_until_a_style_is_chosen_and_is_no_feedback(page, site):
    polite = "朝は雨でした。本を読みました。午後は晴れました。夜は早く寝ました。"
    write(visit(page, site.url), polite.replace("読みました", "読んだ"))
    expect(page.locator("#status")).to_have_text("1 doubt")
    page.select_option("#register", "polite")
    expect(page.locator("#status")).to_have_text("1 correction")
    # A style is a matter of the whole text, so a change in any sentence outdates it.
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    select(page, "夜")
    page.keyboard.insert_text("晩")
    expect(button(page, "Accept")).to_be_disabled()
    page.clock.resume()
    decide(page, "本を", "Accept")
    expect_text(page, polite.replace("夜", "晩"))
    expect_notes(page, "accepted")
    expect(note_on(page, "本を").get_by_role("button")).to_have_text(["Undo"])


def test_a_server_that_needs_a_key_and_sets_limits(page, strict_site):
    form, alert = page.locator("#key-form"), page.locator("#problem")
    with strict_site.client(strict_site.admin_key) as admin:
        free = admin.post("/keys", json={"name": "free"}).json()
        limited = admin.post("/keys", json={"name": "limited", "rate_limit": 1}).json()
        give_key(visit(page, strict_site.url), "かぎ")
        expect(form).to_contain_text("mistyped or revoked")
        give_key(page, free["key"])
        expect(form).to_be_hidden()
        write(page, "あ" * 2000, "failed")
        expect(alert).to_contain_text("too long")
        write(page, FAULTY)
        decide(page, "学校", "Accept")
        expect_state(page, "done")

        admin.delete(f"/keys/{free['id']}")
        for name in ("Send as feedback", "Send"):
            decide(page, "学校", name)
        expect(form).to_contain_text("mistyped or revoked")
    give_key(page, limited["key"])
    expect(alert).to_contain_text("Too many requests with this key. Try again in")
