import pytest
from playwright.sync_api import expect

from app.api.schemas import MAX_TEXT_CHARACTERS
from tests.support.pages import (
    FAULTY,
    MARKUP,
    MENDED,
    PLAIN_HOST,
    assert_fits_the_screen,
    assert_no_markup_ran,
    button,
    expect_state,
    posts_to,
    write,
    write_scripted,
)

EVERY_SHAPE = "𠮷田さんは駅[を>に|へ]行く。\n😀日本語[>を]話す。面白い[だ>]と思う。"


def test_an_edit_is_marked_explained_accepted_and_undone(playground, site):
    with site.client() as client:
        (edit,) = client.post("/correct", json={"text": FAULTY}).json()["edits"]
    write(playground, FAULTY)
    expect(playground.locator(".label ins")).to_have_text(edit["replacement"])
    expect(playground.locator(".explanation")).to_have_text(edit["explanation"])
    expect(playground.locator(".note .caption")).to_have_text("Particle")
    button(playground, "Accept").click()
    expect(playground.locator("#text")).to_have_value(MENDED)
    expect_state(playground, "done")
    button(playground, "Undo").click()
    expect(playground.locator("#text")).to_have_value(FAULTY)
    expect_state(playground, "marked")


def test_markup_stays_text(playground):
    write(playground, f"{MARKUP}\n{FAULTY}")
    button(playground, "Accept").last.click()
    assert playground.input_value("#text").startswith(MARKUP)
    write_scripted(playground, "駅[を><script>window.ran=1</script>]行く。")
    expect(playground.locator(".explanation")).to_have_text(MARKUP)
    expect(playground.locator(".label")).to_contain_text("<script>")
    assert_no_markup_ran(playground)


def test_replacements_insertions_and_deletions_after_astral_characters(playground):
    original = write_scripted(playground, EVERY_SHAPE)
    notes, text = playground.locator(".note"), playground.locator("#text")
    expect(notes.first).to_contain_text("87% sure")
    button(notes.nth(1), "Accept").click()
    button(notes.nth(0), "へ").click()
    button(notes.nth(2), "Accept").click()
    expect(text).to_have_value("𠮷田さんは駅へ行く。\n😀日本語を話す。面白いと思う。")
    for index in (1, 2, 0):
        button(notes.nth(index), "Undo").click()
    expect(text).to_have_value(original)
    button(notes.nth(0), "Dismiss").click()
    button(playground, "Accept all").click()
    expect(text).to_have_value("𠮷田さんは駅を行く。\n😀日本語を話す。面白いと思う。")


@pytest.mark.parametrize("width", [320, 1280])
def test_marks_lie_on_their_words_and_clear_of_each_other(playground, width):
    playground.set_viewport_size({"width": width, "height": 3000})
    text = write_scripted(
        playground, "[あ>ありがとう][い>いただきます]😀、（ABC）" + "「今日」は駅[を>に]行く。" * 9
    )
    assert_fits_the_screen(playground)
    labels = [label.bounding_box() for label in playground.locator(".label").all()]
    assert labels[0]["x"] >= playground.locator("#text").bounding_box()["x"] - 1
    assert labels[0]["x"] + labels[0]["width"] <= labels[1]["x"]
    # A click through the last mark puts the textarea's own caret before the marked character.
    box = playground.locator(".strike").last.bounding_box()
    playground.mouse.click(box["x"] + box["width"] / 4, box["y"] + box["height"] / 2)
    caret = playground.locator("#text").evaluate("e => e.value.slice(e.selectionStart)")
    assert caret == text[text.rindex("を") :]


def test_a_dismissal_holds_while_the_text_around_it_changes(playground):
    write(playground, FAULTY)
    button(playground, "Dismiss").click()
    playground.press("#text", "Control+Home")
    playground.keyboard.insert_text(f"😀\n{FAULTY}")
    expect_state(playground, "marked")
    button(playground, "Accept").click()
    mended = playground.input_value("#text").removeprefix("😀\n").removesuffix(FAULTY)
    assert MENDED.fullmatch(mended)


def test_notes_stay_on_their_words_whatever_is_typed_and_decided(playground):
    seen = playground.evaluate(
        """async () => {
            const { Draft } = await import("./static/playground/draft.js");
            let seed = 1;
            const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
            const word = () => ["", "を", "を", "にを", "😀"][below(5)];
            const draft = new Draft(), seen = [];
            draft.rewrite("駅を行く".repeat(8));
            for (let step = 0; step < 1000; step++) {
                const { text, notes } = draft, note = notes[below(notes.length || 1)];
                const start = below(text.length + 1), end = Math.min(text.length, start + below(3));
                const replacement = word(), original = text.slice(start, end), move = below(3);
                if (move === 0) {
                    const typed = text.slice(0, start) + replacement;
                    draft.rewrite(typed + text.slice(end), typed.length);
                } else if (move === 1 || !note) {
                    const edit = { utf16_start: start, utf16_end: end, original, replacement };
                    draft.mark({ edits: [edit] });
                } else if (note.status !== "open") draft.reopen(note);
                else below(3) ? draft.accept(note) : draft.dismiss(note);
                for (const { start, end, status, edit } of draft.notes) {
                    const words = status === "accepted" ? edit.replacement : edit.original;
                    seen.push(end >= start && draft.text.slice(start, end) === words);
                }
            }
            return seen;
        }"""
    )
    assert len(seen) > 500
    assert all(seen)


def test_only_sending_feedback_stores_anything_and_only_its_sentence(playground, site):
    sent = posts_to(playground, "/feedback")
    playground.select_option("#l1", "ko")
    write_scripted(playground, "😀秘密です。𠮷田は駅[を>に|へ]行く。本[を>が]読む。内緒です。")
    button(playground, "へ").click()
    button(playground, "Dismiss").click()
    expect_state(playground, "done")
    assert sent == []
    for note in playground.locator(".note").all():
        button(note, "Send as feedback").click()
        expect(note).to_contain_text("Sent.")
    with site.client(site.admin_key) as admin:
        stored = admin.get("/feedback").json()["items"]
    assert {(item["kind"], item["text"], item["corrected"], item["l1"]) for item in stored} == {
        ("accepted", "𠮷田は駅を行く。", "𠮷田は駅へ行く。", "ko"),
        ("rejected", "本を読む。", "本が読む。", "ko"),
    }


def test_the_keyboard_is_enough(playground):
    write_scripted(playground, EVERY_SHAPE)
    for key in ("Control+Enter", "ArrowDown", "Delete", "Enter", "Escape"):
        playground.keyboard.press(key)
    playground.keyboard.insert_text("!")
    expect(playground.locator("#text")).to_have_value(
        "𠮷田さんは駅を!行く。\n😀日本語話す。面白いと思う。"
    )


def test_nothing_is_sent_in_the_middle_of_composition(playground):
    sent = posts_to(playground, "/correct")
    playground.clock.install()
    playground.clock.pause_at("2100-01-01")
    ime = playground.context.new_cdp_session(playground)
    playground.fill("#text", "学校を")
    ime.send("Input.imeSetComposition", {"text": "いき", "selectionStart": 2, "selectionEnd": 2})
    expect(playground.locator("#text")).to_have_value("学校をいき")
    playground.clock.run_for(60_000)
    ime.send("Input.insertText", {"text": "行きます。"})
    playground.clock.resume()
    expect_state(playground, "marked")
    assert [body["text"] for body in sent] == [FAULTY]


@pytest.mark.parametrize("host", ["127.0.0.1", PLAIN_HOST])
def test_copying_with_and_without_the_clipboard_api(page, site, host):
    page.goto(site.url.replace("127.0.0.1", host))
    assert page.evaluate("isSecureContext") == (host != PLAIN_HOST)
    write(page, f"{host}😀\n{FAULTY}")
    button(page, "Accept").last.click()
    mended = page.input_value("#text")
    button(page, "Copy text").click()
    expect(page.locator("#copied")).to_contain_text("Copied")
    button(page, "Clear").click()
    expect_state(page, "empty")
    page.keyboard.press("Control+V")
    expect(page.locator("#text")).to_have_value(mended)


def test_an_example_replaces_an_example_but_not_the_learners_words(playground):
    first, second = playground.locator("#examples button").all()[:2]
    text = playground.locator("#text")
    second.click()
    first.click()
    expect(text).to_have_value(first.inner_text())
    expect_state(playground, "marked")
    write(playground, "Hello", "foreign")
    first.click()
    expect(text).to_have_value(f"Hello\n{first.inner_text()}")


def test_first_languages_with_a_model_of_their_own_come_first(page, site):
    health = {"model": "general", "l1": ["ko", "sw"], "key_required": False}
    page.route("**/health", lambda route: route.fulfill(json=health))
    page.goto(site.url)
    expect(page.locator("optgroup").first.locator("option")).to_have_text(["Korean", "Swahili"])
    expect(page.locator("option[value=ko]")).to_have_count(1)


def test_the_languages_are_sent_and_remembered(playground):
    playground.select_option("#l1", "vi")
    button(playground, "日本語").click()
    playground.reload()
    sent = posts_to(playground, "/correct")
    write(playground, FAULTY)
    assert sent == [{"text": FAULTY, "l1": "vi", "locale": "ja"}]
    expect(playground.locator("html")).to_have_attribute("lang", "ja")
    expect(button(playground, "直す")).to_be_visible()
    expect(playground.locator(".note .caption")).to_have_text("助詞")


def test_both_languages_have_every_word(playground):
    paths = """async (locale) => {
        const paths = (words) => Object.entries(words).flatMap(([key, value]) =>
            typeof value === "object" ? paths(value).map((path) => `${key}.${path}`) : key);
        return paths((await import(`./static/playground/words/${locale}.js`)).default);
    }"""
    english, japanese = (set(playground.evaluate(paths, locale)) for locale in ("en", "ja"))
    labels = playground.locator("[data-text]").evaluate_all("all => all.map(e => e.dataset.text)")
    assert english == japanese
    assert english >= set(labels)


def test_the_length_limit_is_the_services_own_and_counts_characters(playground):
    write(playground, "😀" * MAX_TEXT_CHARACTERS, "foreign")
    write(playground, "😀" * (MAX_TEXT_CHARACTERS + 1), "failed")
    expect(playground.get_by_role("alert")).to_contain_text("too long")
