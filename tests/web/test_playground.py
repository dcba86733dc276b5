"""Marks, notes and the page around them."""

import pytest
from playwright.sync_api import expect

from app.api.schemas import MAX_TEXT_CHARACTERS
from tests.support.browsers import PLAIN_HOST, in_both_browsers
from tests.support.pages import (
    DIARY,
    FAULTY,
    MARKUP,
    MENDED,
    assert_fits_the_screen,
    assert_no_markup_ran,
    button,
    decide,
    expect_notes,
    expect_state,
    expect_text,
    let_it_paint,
    note_on,
    press,
    select,
    send,
    visit,
    write,
)

pytestmark = pytest.mark.slow

EVERY_SHAPE = "𠮷田さんは駅を行く。\n😀日本語話す。面白いだと思う。"
EVERY_SHAPES_RULES = ["[を>に|へ]行", "語[>を]話", "い[だ>]と"]


@in_both_browsers
def test_replacements_insertions_and_deletions_after_astral_characters(playground, script):
    script.rules = EVERY_SHAPES_RULES
    write(playground, EVERY_SHAPE)
    notes = playground.locator(".note")
    expect(notes.locator("h3")).to_have_text(["Particle", "Other", "Other"])
    expect(notes.first).to_contain_text("87% sure")
    for index, choice in ((1, "Accept"), (0, "へ"), (2, "Accept")):
        button(notes.nth(index), choice).click()
    expect_text(playground, "𠮷田さんは駅へ行く。\n😀日本語を話す。面白いと思う。")
    for index in (1, 2, 0):
        button(notes.nth(index), "Undo").click()
    expect_text(playground, EVERY_SHAPE)
    button(notes.first, "Dismiss").click()
    button(playground, "Accept all").click()
    expect_text(playground, "𠮷田さんは駅を行く。\n😀日本語を話す。面白いと思う。")


@in_both_browsers
def test_the_keyboard_is_enough(playground, script):
    script.rules = EVERY_SHAPES_RULES
    write(playground, EVERY_SHAPE)
    expect(playground.get_by_role("textbox", name="Your Japanese")).to_have_attribute("lang", "ja")
    press(playground, "Control+Enter", "ArrowDown", "Delete", "Enter", "Escape", "Enter")
    playground.keyboard.insert_text("!")
    expect_text(playground, "𠮷田さんは駅を\n!行く。\n😀日本語話す。面白いと思う。")
    press(playground, "Tab")
    expect(button(playground, "Copy text")).to_be_focused()


@in_both_browsers
def test_markup_stays_text(playground, script):
    script.rules, script.explanation = ["[を><img src=x onerror=window.ran=1>]行"], MARKUP
    write(playground, MARKUP + FAULTY)
    expect(playground.locator(".explanation")).to_have_text(MARKUP)
    expect(playground.locator(".point")).to_contain_text(MARKUP)
    expect(playground.locator(".label")).to_contain_text("<img")
    decide(playground, "学校", "Accept")
    send(playground, "学校")
    playground.reload()
    expect(playground.locator("#sent")).to_contain_text(MARKUP)
    assert_no_markup_ran(playground)


@in_both_browsers
def test_marks_lie_on_their_words_and_clear_of_each_other(playground, script):
    script.rules = ["[あ>ありがとう]", "[い>いただきます]", "[を>に]行"]
    text = "あい😀、（ABC）" + "「今日」は駅を行く。" * 5
    write(playground, text)
    for width in (320, 1280):
        playground.set_viewport_size({"width": width, "height": 1500})
        let_it_paint(playground)
        assert_fits_the_screen(playground)
        first, second = (playground.locator(".label").nth(i).bounding_box() for i in (0, 1))
        assert first["x"] >= playground.locator("#text").bounding_box()["x"] - 1
        assert first["x"] + first["width"] <= second["x"]
        box = playground.locator(".strike").last.bounding_box()
        playground.mouse.click(box["x"] + box["width"] / 4, box["y"] + box["height"] / 2)
        assert playground.evaluate("getSelection().anchorOffset") == text.rindex("を") + 1
        expect(playground.locator(".note").last).to_be_in_viewport()


@in_both_browsers
def test_the_end_of_a_long_text_is_marked_once_it_is_in_view(playground):
    playground.fill("#text", "晴れです。\n" * 400 + FAULTY)
    expect(playground.locator(".strike")).to_be_in_viewport()
    press(playground, "Control+Home")
    expect(playground.locator("#text .cm-line").first).to_be_in_viewport()
    decide(playground, "学校", "Accept")
    playground.press("#text", "Control+End")
    expect(playground.locator("#text .cm-line").last).to_have_text(MENDED)
    expect(playground.locator(".mended")).to_be_in_viewport()


def test_a_hint_is_a_doubt_and_a_point_has_its_lesson(playground, script):
    script.rules += ["私[は?]"]
    write(playground, f"私は眠い。{DIARY}")
    expect(playground.locator("#status")).to_have_text("4 corrections, 1 doubt")
    hint = note_on(playground, "私は")
    expect(hint).to_contain_text("Only a doubt")
    expect(hint.get_by_role("button")).to_have_text(["Write my own", "Dismiss"])
    expect(playground.locator(".doubt")).to_have_count(1)

    point = note_on(playground, "学校").locator(".point")
    point.get_by_text("Destination (en)").click()
    for part in ("N5", "Why, in en.", "駅に行く。", "駅を行く。"):
        expect(point.get_by_text(part)).to_be_visible()

    button(playground, "Accept all").click()
    expect(playground.locator("#status")).to_have_text("1 doubt")
    decide(playground, "私は", "Dismiss")
    expect_state(playground, "done")
    expect(hint.get_by_role("button")).to_have_text(["Undo"])


def test_the_choices_are_sent_and_remembered(playground, script):
    playground.select_option("#l1", "vi")
    playground.get_by_label("Style").select_option("plain")
    playground.get_by_label("Language of the page").select_option("ja")
    visit(playground, script.url)
    write(playground, FAULTY)
    options = {"l1": "vi", "locale": "ja", "register": "plain"}
    assert script.received["correct"] == [{"text": FAULTY, **options}]
    expect(playground.locator(".note .caption")).to_have_text("助詞")
    accept = {"zh": "采纳", "ko": "적용", "vi": "Chấp nhận", "en": "Accept", "ja": "直す"}
    playground.set_viewport_size({"width": 320, "height": 600})
    for locale, word in accept.items():
        playground.select_option("#locale", locale)
        expect(playground.locator("html")).to_have_attribute("lang", locale)
        expect(playground.locator(".explanation")).to_have_text(f"Why, in {locale}.")
        expect(playground.locator(".point")).to_contain_text(f"Destination ({locale})")
        expect(button(playground, word)).to_be_enabled()
        assert_fits_the_screen(playground)


def test_the_language_is_at_first_the_browsers(browser, script):
    for tag, locale in (("zh-TW", "zh"), ("de", "en")):
        with browser.new_context(locale=tag) as context:
            page = visit(context.new_page(), script.url)
            expect(page.locator("#locale")).to_have_value(locale)


def test_first_languages_with_a_model_of_their_own_come_first(page, script):
    script.modelled = ["ko", "sw"]
    visit(page, script.url)
    expect(page.locator("optgroup").first.locator("option")).to_have_text(["Korean", "Swahili"])
    expect(page.locator("#l1 option[value=ko]")).to_have_count(1)


@pytest.mark.parametrize("host", ["127.0.0.1", PLAIN_HOST])
@in_both_browsers
def test_copying_with_and_without_the_clipboard_api(page, script, host):
    visit(page, script.url.replace("127.0.0.1", host))
    assert page.evaluate("isSecureContext") == (host != PLAIN_HOST)
    write(page, f"{host}😀\n{FAULTY}")
    button(page, "Copy text").click()
    expect(page.locator("#told")).to_have_text("Copied, without the 1 correction still open.")
    button(page, "Clear").click()
    expect_state(page, "empty")
    press(page, "Control+V")
    expect_text(page, f"{host}😀\n{FAULTY}")


def test_an_example_replaces_an_example_but_not_the_learners_words(playground):
    first, second = playground.locator("#examples button").all()[:2]
    second.click()
    decide(playground, "楽し", "Accept")
    first.click()
    expect_text(playground, first.inner_text())
    select(playground, "学校")
    playground.keyboard.insert_text("駅")
    second.click()
    expect_text(playground, f"毎朝、駅を行きます。\n{second.inner_text()}")
    expect_notes(playground, "open", "open")


def test_the_length_limit_is_the_services_own_and_counts_characters(playground):
    write(playground, "😀" * MAX_TEXT_CHARACTERS, "foreign")
    playground.keyboard.insert_text("😀")
    expect(playground.get_by_role("alert")).to_contain_text("too long")
