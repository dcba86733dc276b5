"""Typing and decisions have one history, and a decision holds."""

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
    note_on,
    press,
    select,
    write,
)

pytestmark = pytest.mark.slow


@in_both_browsers
def test_undo_goes_back_through_decisions_and_typing_and_redo_forward(playground):
    write(playground, DIARY)
    select(playground, "とても楽しいでした。")
    press(playground, "Delete")
    shortened = DIARY.replace("とても楽しいでした。", "")
    decide(playground, "学校", "Accept")
    decide(playground, "魚", "Dismiss")
    for text, *statuses in (
        (shortened.replace("校を", "校に"), "accepted", "open", "open"),
        (shortened, "open", "open", "open"),
        (DIARY, "open", "open", "open", "open"),
    ):
        press(playground, "Control+z")
        expect_text(playground, text)
        expect_notes(playground, *statuses)
    press(playground, "Control+y", "Control+Shift+Z")
    button(playground, "Redo").click()
    expect_text(playground, shortened.replace("校を", "校に"))
    expect_notes(playground, "accepted", "open", "dismissed")


def test_accept_all_clear_and_an_example_are_each_one_step(playground):
    write(playground, DIARY)
    decide(playground, "魚", "Dismiss")
    button(playground, "Accept all").click()
    button(playground, "Clear").click()
    playground.locator("#examples button").first.click()
    press(playground, "Control+z")
    expect_state(playground, "empty")
    button(playground, "Undo the last step").click()
    expect_notes(playground, "accepted", "accepted", "accepted", "dismissed")
    press(playground, "Control+z")
    expect_text(playground, DIARY)
    expect_notes(playground, "open", "open", "open", "dismissed")


@in_both_browsers
def test_a_dismissal_holds_through_backspace_and_undo(playground, script):
    script.rules += ["語[>を]話"]
    text = f"{FAULTY}日本語話す。"
    write(playground, text)
    decide(playground, "学校", "Dismiss")
    decide(playground, "日本語", "Dismiss")
    for before in ("学校", "学校を", "学校を行", "日本語"):
        select(playground, "", after=before)
        press(playground, "Backspace")
        expect(playground.locator("#length")).to_contain_text(f"{len(text) - 1} /")
        press(playground, "Control+z")
        expect_text(playground, text)
        expect_notes(playground, "dismissed", "dismissed")


def test_a_dismissal_holds_when_its_words_are_retyped_or_its_sentence_is_moved(playground):
    write(playground, f"{FAULTY}晴れです。")
    decide(playground, "学校", "Dismiss")
    select(playground, "", after="学校を")
    press(playground, "Backspace", "Backspace")
    expect_notes(playground)
    playground.keyboard.insert_text("校を")
    expect_notes(playground, "dismissed")
    select(playground, FAULTY)
    press(playground, "Control+x", "Control+End", "Control+v")
    expect_text(playground, f"晴れです。{FAULTY}")
    expect_notes(playground, "dismissed")
    press(playground, "Control+Home")
    playground.keyboard.insert_text(f"😀\n{FAULTY}")
    expect(playground.locator(".note")).to_have_count(2)
    expect_notes(playground, "open", "dismissed")


@in_both_browsers
def test_an_outdated_suggestion_cannot_be_accepted(playground, script):
    write(playground, DIARY)
    script.hanging.add("correct")
    select(playground, "魚")
    playground.keyboard.insert_text("橋")
    note = note_on(playground, "橋")
    expect(note).to_contain_text("Needs a new check")
    button(note, "Accept").click(force=True)
    button(note, "Accept").press("Enter")
    expect(button(playground, "Accept all")).to_be_disabled()
    decide(playground, "学校", "Accept")
    script.hanging.clear()
    expect_notes(playground, "accepted", "open", "open")
    expect_text(playground, DIARY.replace("魚", "橋").replace("校を", "校に"))


def test_a_note_that_is_reopened_or_was_found_for_another_style_is_outdated(playground, script):
    write(playground, DIARY)
    decide(playground, "魚", "Accept")
    script.hanging.add("correct")
    select(playground, "魚")
    playground.keyboard.insert_text("橋")
    decide(playground, "橋", "Undo")
    expect(button(note_on(playground, "橋"), "Accept")).to_be_disabled()
    expect(button(note_on(playground, "学校"), "Accept")).to_be_enabled()
    playground.select_option("#register", "plain")
    expect(button(note_on(playground, "学校"), "Accept")).to_be_disabled()


@in_both_browsers
def test_a_new_edit_shows_where_one_was_decided(playground, script):
    script.rules += ["本[に>を]読", "本を[読み>書き]"]
    write(playground, "学校を行きました。")
    decide(playground, "学校", "Accept")
    expect_state(playground, "done")
    expect(playground.locator("#status")).to_have_text("No open suggestions")
    expect(playground.locator("#remark")).to_contain_text("may still have mistakes")
    for old, new in (("学校", "本"), ("行き", "読み")):
        select(playground, old)
        playground.keyboard.insert_text(new)
    expect(playground.locator(".note .change")).to_have_text(["本にを読みました。"])
    expect(playground.locator("#status")).to_have_text("1 correction")
    # An accepted edit may uncover the next, and a dismissal hides only its own suggestion.
    decide(playground, "本に", "Accept")
    decide(playground, "書き", "Dismiss")
    script.rules[-1] = "本を[読み>買い]"
    playground.select_option("#l1", "en")
    expect_notes(playground, "accepted", "dismissed", "open")
    write(playground, "晴れ", "clean")
    expect(playground.locator("#remark")).to_contain_text("does not mean that the text is right")


@in_both_browsers
def test_nothing_is_sent_in_the_middle_of_composition(playground, script, ime):
    playground.clock.install()
    playground.clock.pause_at("2100-01-01")
    playground.fill("#text", "学校を")
    for reading in ("い", "いき"):
        ime.compose(reading)
        expect_text(playground, f"学校を{reading}")
        playground.clock.run_for(2000)
    ime.commit("行きます。")
    expect_text(playground, FAULTY)
    playground.clock.resume()
    expect_state(playground, "marked")
    assert [body["text"] for body in script.received["correct"]] == [FAULTY]


@in_both_browsers
def test_a_composition_is_one_step_and_disturbs_no_decision(playground, ime):
    write(playground, FAULTY)
    decide(playground, "学校", "Accept")
    select(playground, "学校")
    for reading in ("え", "えき", "駅"):
        ime.compose(reading)
        expect_text(playground, f"{reading}に行きます。")
    # What was shown is committed as it is, so the text does not change again.
    ime.commit("駅")
    expect_state(playground, "done")
    press(playground, "Control+z")
    expect_text(playground, MENDED)
    expect_notes(playground, "accepted")


@in_both_browsers
def test_composing_over_a_mark_makes_the_learners_own_correction(playground, ime):
    write(playground, FAULTY)
    decide(playground, "学校", "Write my own")
    for reading in ("n", "に", "にま", "にまで"):
        ime.compose(reading)
        expect_text(playground, f"学校{reading}行きます。")
    ime.commit("まで")
    expect(playground.locator(".note ins")).to_have_text("まで")
    expect_notes(playground, "corrected")
    press(playground, "Control+z")
    expect_text(playground, FAULTY)
    expect_notes(playground, "open")
