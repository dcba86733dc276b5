from playwright.sync_api import expect

from tests.support.pages import FAULTY, answer_of, button, expect_state, write


def give_key(page, key):
    page.get_by_label("This server needs a client key").fill(key)
    page.keyboard.press("Enter")


def test_a_server_that_needs_a_key_and_sets_limits(page, strict_site):
    alert = page.get_by_role("alert")
    with strict_site.client(strict_site.admin_key) as admin:
        free = admin.post("/keys", json={"name": "free"}).json()
        limited = admin.post("/keys", json={"name": "limited", "rate_limit": 1}).json()
        page.goto(strict_site.url)
        give_key(page, "かぎ")
        write(page, FAULTY, "failed")
        expect(alert).to_contain_text("mistyped or revoked")
        give_key(page, f" {free['key']} ")
        expect_state(page, "marked")
        expect(page.locator("#key-form")).to_be_hidden()

        write(page, "あ" * 2000, "failed")
        expect(alert).to_contain_text("too long")

        admin.delete(f"/keys/{free['id']}")
        write(page, FAULTY, "failed")
    with strict_site.client(limited["key"]) as client:
        client.post("/correct", json={"text": ""}).raise_for_status()
    give_key(page, limited["key"])
    expect(alert).to_contain_text("Too many requests with this key. Try again in")


def test_an_outage_loses_nothing(playground):
    alert = playground.get_by_role("alert")
    playground.context.set_offline(True)
    write(playground, FAULTY, "failed")
    expect(alert).to_contain_text("cannot be reached")
    playground.context.set_offline(False)
    for status, message in ((503, "busy"), (500, "HTTP 500")):
        proxy_page = {"status": status, "body": "<h1>Sorry</h1>"}
        playground.route("**/correct", lambda r, _, p=proxy_page: r.fulfill(**p), times=1)
        button(playground, "Try again").click()
        expect(alert).to_contain_text(message)
    button(playground, "Try again").click()
    button(playground, "Dismiss").click()

    playground.context.set_offline(True)
    button(playground, "Send as feedback").click()
    expect(playground.locator(".note")).to_contain_text("Not sent.")
    expect(button(playground, "Send as feedback")).to_be_visible()
    expect(playground.locator("#text")).to_have_value(FAULTY)


def test_a_late_answer_is_dropped(playground):
    # An answer that has arrived but is not yet read is past the reach of an abort.
    playground.evaluate(
        """(stale) => {
            const real = fetch;
            window.fetch = async () => {
                window.fetch = real;
                document.body.dataset.asked = "";
                return {ok: true, json: () => new Promise((r) => window.deliver = () => r(stale))};
            };
        }""",
        answer_of("[犬>猫]が[ある>いる]。"),
    )
    playground.fill("#text", "犬がある。")
    playground.wait_for_selector("body[data-asked]")
    write(playground, FAULTY)
    playground.evaluate("() => { deliver(); return new Promise(requestAnimationFrame); }")
    expect(playground.locator(".note del")).to_have_text(["を"])
