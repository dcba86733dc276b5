"""Steps of someone at the pages."""

import re

from playwright.sync_api import Locator, Page, expect

MARKUP = "<script>window.ran=1</script><img src=x onerror=window.ran=1>"

FAULTY, MENDED = "学校を行きます。", "学校に行きます。"
DIARY = "昨日、学校を行きました。とても楽しいでした。友達を会いました。池に魚があります。"
DIARY_RULES = ("[を>に|へ]行", "楽し[いでした>かったです]", "[を>に]会", "魚が[あり>い]ます")

_JARGON = re.compile(
    r"\b(?:gate|guard|held-out|corpus|corpora|undefined|null|NaN)\b|F0\.5|_column|body\.|\[object",
    re.IGNORECASE | re.ASCII,
)

_SELECT = """([before, words]) => {
    const field = document.getElementById("text");
    const line = [...field.children].find((one) => one.textContent.includes(before + words));
    const start = line.textContent.indexOf(before + words) + before.length;
    field.focus({preventScroll: true});
    const noticed = new Promise((r) => document.addEventListener("selectionchange", r));
    getSelection().removeAllRanges();
    getSelection().setBaseAndExtent(line.firstChild, start, line.firstChild, start + words.length);
    return noticed.then(() => null);
}"""


def visit(page, url):
    page.goto(url)
    expect(page.locator("#model")).not_to_be_empty()
    return page


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def note_on(page, words):
    """The note whose line of text shows these words."""
    return page.locator(".note:not(.gone)").filter(has=page.locator(".change", has_text=words))


def expect_state(page, state):
    expect(page.locator("#status")).to_have_attribute("data-state", state)


def expect_text(page, text):
    lines = [re.compile(f"^{re.escape(line)}$") for line in text.split("\n")]
    expect(page.locator("#text .cm-line")).to_have_text(lines)


def expect_notes(page, *statuses):
    """Waits for the check, and for notes that are `open`, `accepted` and so on."""
    expect(page.locator("#status")).not_to_have_attribute("data-state", "checking")
    expect(page.locator(".note:not(.gone)")).to_contain_class(list(statuses))


def write(page, text, state="marked"):
    page.fill("#text", text)
    expect(page.locator("#length")).to_contain_text(f"{len(text):,} /")
    expect_state(page, state)


def select(page, words, after=""):
    """Selects the first `words` that follow `after`. With no words it places the caret."""
    page.evaluate(_SELECT, [after, words])


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def decide(page, words, choice):
    """Presses a button of a note, and takes the mouse off the notes again."""
    button(note_on(page, words), choice).click()
    page.mouse.move(1, 1)


def send(page, words, how="Send as feedback"):
    note = note_on(page, words)
    button(note, how).click()
    button(note, "Send").click()
    expect(note).to_contain_text("Sent.")
    page.mouse.move(1, 1)


def give_key(page, key):
    page.get_by_label("This server needs a client key").fill(key)
    press(page, "Enter")


def let_it_paint(page):
    page.evaluate("new Promise((r) => requestAnimationFrame(() => setTimeout(r)))")


def centre_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def assert_no_markup_ran(page):
    assert page.evaluate("window.ran") is None
    assert page.locator("body script, body img").count() == 0


def assert_fits_the_screen(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def sign_in(page: Page, key: str) -> None:
    page.locator("#sign-in input").fill(key)
    page.keyboard.press("Enter")


def go_to(page: Page, section: str) -> None:
    link = page.get_by_role("link", name=section, exact=True)
    link.click()
    expect(link).to_have_attribute("aria-current", "page")


def refresh(page: Page) -> None:
    """What the admin page does by itself every ten seconds."""
    page.evaluate("import('./static/admin/refreshing.js').then((module) => module.refresh())")


def choose_file(page: Page, name: str, content: bytes, field: str = "file") -> None:
    """Waits for its preview."""
    # Unlike a person, Playwright would fill the input while it is hidden behind the sign-in.
    page.locator("#console").wait_for()
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    with page.expect_response("**/corpora/preview"):
        page.locator(f"#upload [name={field}]").set_input_files(file)


def row_with(page: Page, text: str) -> Locator:
    return page.locator(".rows > li:visible", has=page.locator(".title", has_text=text))


def finding(page: Page, title: str) -> Locator:
    """A part of a report, unfolded."""
    part = page.locator(".finding", has=page.locator("summary", has_text=title))
    part.locator("summary").click()
    return part


def expect_fault(field: Locator, words: str) -> None:
    """Both are in view, and a screen reader tells the one with the other."""
    expect(field).to_have_accessible_description(re.compile(re.escape(words)))
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(field).to_be_in_viewport()
    expect(field.page.locator(".fault:visible")).to_be_in_viewport(ratio=0.99)


def assert_plain_words(page: Page) -> None:
    assert not _JARGON.findall(page.inner_text("body"))
