"""Notes stay under a mouse, and come into view under a finger."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import ChromiumIme, in_both_browsers
from tests.support.pages import (
    DIARY,
    FAULTY,
    assert_fits_the_screen,
    button,
    centre_of,
    expect_notes,
    expect_state,
    expect_text,
    let_it_paint,
    note_on,
    press,
    select,
    write,
)

pytestmark = pytest.mark.slow

LONG_TEXT = DIARY + "\n晴れです。" * 12


def point_at_accept(page, words):
    """Returns a function that asserts that the same button is still under the mouse."""
    let_it_paint(page)
    accept = button(note_on(page, words), "Accept").element_handle()
    place = centre_of(accept)
    page.mouse.move(*place)

    def assert_unmoved():
        let_it_paint(page)
        assert centre_of(accept) == pytest.approx(place, abs=1)

    return assert_unmoved


def click_in_place(page):
    page.mouse.down()
    page.mouse.up()


def tap(target):
    """In Firefox, Playwright's taps do nothing, so a mouse stands in for the finger."""
    page = target.page
    target.scroll_into_view_if_needed()
    is_chromium = page.context.browser.browser_type.name == "chromium"
    (page.touchscreen.tap if is_chromium else page.mouse.click)(*centre_of(target))


def tap_mark(page, index):
    mark = page.locator(".strike").nth(index)
    mark.evaluate("(mark) => mark.scrollIntoView({block: 'end'})")
    tap(mark)


@in_both_browsers
def test_retyping_beside_a_note_leaves_it_under_the_pointer(playground, script):
    write(playground, DIARY)
    assert_unmoved = point_at_accept(playground, "友達")
    script.hanging.add("correct")
    select(playground, "", after="友達")
    press(playground, "Backspace", "Backspace")
    playground.keyboard.insert_text("友人")
    assert_unmoved()
    click_in_place(playground)
    expect_text(playground, DIARY.replace("友達", "友人"))
    script.hanging.clear()
    expect_state(playground, "marked")
    assert_unmoved()
    click_in_place(playground)
    expect_text(playground, DIARY.replace("友達を", "友人に"))


@pytest.mark.parametrize("width", [1280, 600])
@in_both_browsers
def test_nothing_that_comes_or_goes_moves_a_note_under_the_pointer(playground, script, width):
    playground.set_viewport_size({"width": width, "height": 1300})
    write(playground, DIARY + "\n" * 4)
    assert_unmoved = point_at_accept(playground, "友達")
    script.explanation = "A far longer explanation. " * 9
    select(playground, "昨日、学校を行きました。")
    playground.keyboard.insert_text("駅を行く。\n山を行く。\n")
    expect(playground.locator("#status")).to_have_text("5 corrections")
    assert_unmoved()

    script.failing["correct"] = 503
    press(playground, "Control+End", *["Backspace"] * 4)
    expect_state(playground, "failed")
    assert_unmoved()

    select(playground, "友達を会いました。")
    press(playground, "Delete")
    expect(playground.locator(".note.gone")).to_have_count(2)
    assert_unmoved()
    click_in_place(playground)
    expect_text(playground, "駅を行く。\n山を行く。\nとても楽しいでした。池に魚があります。")

    playground.mouse.move(1, 1)
    expect(playground.locator(".note del")).to_have_text(["を", "を", "いでした", "あり"])


@in_both_browsers
def test_a_note_that_is_scrolled_under_a_resting_mouse_takes_no_click(playground):
    write(playground, DIARY * 3)
    aimed_at, other = (button(playground, "Accept").nth(index) for index in (1, 2))
    aimed_at.hover()
    distance = centre_of(other)[1] - centre_of(aimed_at)[1]
    playground.locator("#notes-frame").evaluate("(frame, y) => frame.scrollBy(0, y)", distance)
    let_it_paint(playground)
    click_in_place(playground)
    expect(playground.locator(".note.accepted")).to_have_count(0)
    other.click()
    expect(playground.locator(".note.accepted .change")).to_contain_text("友達")


def test_a_decision_moves_no_note_and_a_double_click_makes_only_one(playground):
    write(playground, DIARY)
    expect(playground.locator("details.point")).to_have_count(2)
    below = note_on(playground, "友達")
    before = below.bounding_box()
    button(note_on(playground, "学校"), "Accept").click()
    button(playground, "Undo").dispatch_event("click", {"detail": 2})
    expect_notes(playground, "accepted", "open", "open", "open")
    assert below.bounding_box() == before


def test_a_click_on_a_mark_scrolls_to_its_note(playground):
    write(playground, DIARY * 3)
    playground.mouse.click(*centre_of(playground.locator(".label").last))
    expect(playground.locator(".note").last).to_be_in_viewport(ratio=0.95)


@in_both_browsers
def test_on_a_phone_a_tapped_word_and_its_note_are_both_in_view(phone):
    write(phone, "晴れです。\n" * 8 + LONG_TEXT)
    phone.locator("#text").blur()
    tap_mark(phone, 2)
    note = note_on(phone, "友達")
    expect(note).to_be_in_viewport(ratio=0.95)
    assert_fits_the_screen(phone)
    let_it_paint(phone)
    mark = phone.locator(".strike").nth(2).bounding_box()
    assert 0 <= mark["y"] <= note.bounding_box()["y"] - mark["height"]

    tap(button(note, "Accept"))
    # A second tap so soon would count as a double tap.
    button(note, "Send as feedback").click()
    expect(button(note, "Send")).to_be_in_viewport(ratio=0.95)
    expect(note.locator(".terms")).to_be_in_viewport(ratio=0.95)
    tap(button(note, "Close"))
    expect(note).not_to_be_in_viewport()
    expect_notes(phone, "open", "open", "accepted", "open")


@in_both_browsers
def test_on_a_phone_errors_come_into_view(phone, script):
    script.failing["correct"] = 503
    write(phone, LONG_TEXT, "failed")
    expect(phone.locator("#problem")).to_be_in_viewport(ratio=0.95)
    script.failing, script.keys = {"feedback": 503}, {"key"}
    tap(button(phone, "Try again"))
    expect(phone.locator("#key-form")).to_be_in_viewport(ratio=0.95)
    phone.fill("#key", "key")
    tap(button(phone, "Use key"))
    note = note_on(phone, "魚")
    for name in ("Dismiss", "Send as feedback", "Send"):
        button(note, name).click()
    expect(note.get_by_text("Not sent.")).to_be_in_viewport(ratio=0.95)


def test_on_a_phone_a_docked_note_gives_way_to_composing(phone):
    write(phone, FAULTY)
    tap_mark(phone, 0)
    tap(button(phone.locator(".docked"), "Write my own"))
    expect(phone.locator(".docked")).to_have_count(0)
    ime = ChromiumIme(phone)
    for reading in ("ま", "まで"):
        ime.compose(reading)
        expect_text(phone, f"学校{reading}行きます。")
    ime.commit("まで")
    expect_notes(phone, "corrected")
    tap(button(phone, "Undo the last step"))
    expect_text(phone, FAULTY)
