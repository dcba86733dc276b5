"""Steps of someone at the playground, and answers that no particular model has to give."""

import re

from playwright.sync_api import expect

FAULTY, MENDED = "学校を行きます。", re.compile("学校[にへ]行きます。")
MARKUP = "<script>window.ran=1</script><img src=x onerror=window.ran=1>"
# Browsers trust 127.0.0.1 as they do https. This name leads there too, and is not trusted.
PLAIN_HOST = "tensaku.test"

_EDIT = re.compile(r"\[(.*?)>(.*?)\]")


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def expect_state(page, state):
    expect(page.locator("#status")).to_have_attribute("data-state", state)


def write(page, text, state="marked"):
    page.fill("#text", text)
    expect_state(page, state)


def answer_of(marked):
    """`駅[を>に|へ]行く` is an answer that turns を into に, with へ as an alternative."""
    edits = []
    for match in _EDIT.finditer(marked):
        before, original = _EDIT.sub(r"\1", marked[: match.start()]), match[1]
        replacement, *alternatives = match[2].split("|")
        edits.append(
            {
                "start": len(before),
                "end": len(before + original),
                "utf16_start": len(before.encode("utf-16-le")) // 2,
                "utf16_end": len((before + original).encode("utf-16-le")) // 2,
                "original": original,
                "replacement": replacement,
                "alternatives": alternatives,
                "type": "a_later_type",
                "confidence": 0.875,
                "explanation": MARKUP,
            }
        )
    return {"text": _EDIT.sub(r"\1", marked), "model": "scripted", "edits": edits}


def write_scripted(page, marked):
    answer = answer_of(marked)
    page.route("**/correct", lambda route: route.fulfill(json=answer))
    write(page, answer["text"])
    return answer["text"]


def posts_to(page, path):
    """A list that fills with the bodies that the page sends there."""
    bodies = []
    page.on("request", lambda r: r.url.endswith(path) and bodies.append(r.post_data_json))
    return bodies


def assert_no_markup_ran(page):
    assert page.evaluate("window.ran") is None
    assert page.locator("body script, body img").count() == 0


def assert_fits_the_screen(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
