import pytest
from playwright.sync_api import expect

from tests.support.pages import MARKUP, assert_fits_the_screen, assert_no_markup_ran, button
from tests.support.teaching import COMPUTER, tsv
from tests.support.waiting import wait_until


def sign_in(page, key):
    page.get_by_label("Admin key").fill(key)
    page.keyboard.press("Enter")


def go_to(page, section):
    link = page.get_by_role("link", name=section, exact=True)
    link.click()
    expect(link).to_have_attribute("aria-current", "page")


def upload(page, name, content):
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    page.get_by_label("File", exact=True).set_input_files(file)
    button(page, "Upload").click()


def row_with(page, text):
    return page.locator(".rows > li:visible", has=page.locator(".title", has_text=text))


def finding(page, title):
    """A part of a report, unfolded."""
    part = page.locator(".finding", has=page.locator("summary", has_text=title))
    part.locator("summary").click()
    return part


@pytest.fixture
def api(strict_site):
    with strict_site.client(strict_site.admin_key) as client:
        yield client


@pytest.fixture
def admin(page, strict_site):
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(f"{strict_site.url}/admin")
    sign_in(page, strict_site.admin_key)
    expect(page.get_by_role("navigation")).to_be_visible()
    return page


def test_signing_in_and_out(page, strict_site, api):
    page.goto(f"{strict_site.url}/admin#models")
    client_key = api.post("/keys", json={"name": "a pupil"}).json()["key"]
    for key, message in (("wrong", "unknown or revoked"), (client_key, "a client key")):
        sign_in(page, key)
        expect(page.get_by_role("alert")).to_contain_text(message)
    sign_in(page, strict_site.admin_key)
    expect(row_with(page, "active")).to_be_visible()
    page.reload()
    button(page, "Sign out").click()
    expect(page.get_by_label("Admin key")).to_be_visible()
    assert strict_site.admin_key not in page.evaluate("JSON.stringify(sessionStorage)")


def test_ambiguous_columns_are_named_and_the_corpus_is_charted(admin):
    sheet = "駅を行く。,今日は晴れです。,駅に行く。\n犬がある。,明日は雨でしょう。,犬がいる。\n"
    admin.locator("#upload").get_by_label("Name").fill(MARKUP)
    admin.get_by_label("Learners’ first language").fill("Korean")
    upload(admin, "class.csv", sheet.encode())
    expect(admin.locator("#ingestion")).to_contain_text("ambiguous")
    admin.get_by_label("Sentence column").fill("A")
    admin.get_by_label("Correction column").fill("C")
    button(admin, "Upload").click()
    expect(admin.locator("#statistics h2")).to_have_text(MARKUP)
    for chart, bar in (("characters inserted", "1: 2"), ("first language", "Korean: 2")):
        figure = admin.locator("figure", has_text=chart)
        expect(figure.get_by_title(bar, exact=True).locator(".bar")).to_be_visible()
    assert_no_markup_ran(admin)

    with admin.expect_download() as download:
        button(row_with(admin, MARKUP), "Export").click()
    assert "駅を行く。\t駅に行く。" in download.value.path().read_text(encoding="utf-8")
    button(row_with(admin, MARKUP), "Delete").click()
    expect(row_with(admin, MARKUP)).to_have_count(0)


def test_retraining_cancelling_comparing_and_rolling_back(admin, api):
    def is_serving(model):
        return api.get("/health").json()["model"] == model

    starter = api.get("/health").json()["model"]
    swapped = ("昨日友達に会いました。", "昨日友達を会いました。")
    upload(admin, "computers.tsv", tsv([*COMPUTER.pairs(12), swapped]))
    expect(admin.locator("#ingestion")).to_have_text("Added 13 pairs.")
    go_to(admin, "Training")
    # The second job waits behind the first, which leaves time to cancel it.
    first = api.post("/retrain", json={}).json()["id"]
    button(admin, "Start retraining").click()
    jobs = row_with(admin, "Adapt the model")
    expect(jobs).to_have_count(2)
    button(jobs.first, "Cancel").click()
    expect(jobs.first).to_contain_text("cancelled")
    expect(jobs.last).to_contain_text("went live")
    result = api.get(f"/jobs/{first}").json()["result"]
    wait_until(lambda: is_serving(result["model_id"]), "the new model")

    jobs.last.get_by_role("link", name="Read the report").click()
    expect(finding(admin, "probably swapped").locator("del, ins")).to_have_text(["に", "を"])
    go_to(admin, "Models")
    expect(admin.locator("#comparison .legend li")).to_have_text([starter, result["model_id"]])
    f05 = result["gate"]["candidate"]["guard"]["f05"]
    shown = admin.locator(".duel .candidate").first.inner_text()
    assert float(shown) == pytest.approx(f05, abs=0.001)
    button(row_with(admin, starter), "Roll back to this").click()
    expect(row_with(admin, starter).locator(".badge")).to_have_text("active")
    wait_until(lambda: is_serving(starter), "the rollback")

    button(row_with(admin, result["model_id"]), "Delete").click()
    expect(row_with(admin, result["model_id"])).to_have_count(0)


def test_a_failed_import_tells_why(admin, api):
    go_to(admin, "Models")
    file = {"name": "model.tar.gz", "mimeType": "application/gzip", "buffer": b"not a model"}
    admin.get_by_label("Archive").set_input_files(file)
    button(admin, "Import").click()
    shown = row_with(admin, "Import a model").locator(".failure").inner_text()
    assert shown.lower() == api.get("/jobs?kind=import").json()["items"][0]["error"].lower()


def test_feedback_is_reviewed_page_by_page(admin, api):
    edit = {"start": 2, "end": 3, "replacement": "に"}
    for _ in range(21):
        api.post("/feedback", json={"kind": "rejected", "text": "😀道を行く。", "edit": edit})
    teachers = {"text": f"𠮷がある。{MARKUP}", "corrected": f"𠮸がある。{MARKUP}"}
    api.post("/feedback", json={"kind": "corrected", "comment": MARKUP, **teachers})
    go_to(admin, "Feedback")
    written = row_with(admin, "Wrote this correction")
    expect(written.locator("del, ins, blockquote")).to_have_text(["𠮷", "𠮸", MARKUP])
    expect(row_with(admin, "false alarm").first.locator("del, ins")).to_have_text(["を", "に"])
    assert_no_markup_ran(admin)

    button(admin, "Older").click()
    button(admin, "Decline these 2").click()
    expect(button(admin, "Approve these 20")).to_be_visible()
    button(written, "Approve").click()
    expect(written).to_have_count(0)
    assert api.get("/feedback?status=declined").json()["total"] == 2
    assert api.get("/feedback?status=approved").json()["items"][0]["kind"] == "corrected"
    button(admin, "Approved").click()
    button(written, "Erase").click()
    expect(admin.get_by_text("Nothing has been approved.")).to_be_visible()


def test_a_key_is_made_and_revoked(admin, strict_site):
    go_to(admin, "Keys")
    admin.get_by_label("Whom it is for").fill(MARKUP)
    admin.get_by_label("Requests a minute").fill("90")
    button(admin, "Make key").click()
    expect(row_with(admin, MARKUP)).to_contain_text("90 requests a minute")
    with strict_site.client(admin.inner_text("#secret code")) as client:
        assert client.post("/correct", json={"text": ""}).status_code == 200
        button(row_with(admin, MARKUP), "Revoke").click()
        expect(row_with(admin, MARKUP)).to_contain_text("revoked")
        assert client.post("/correct", json={"text": ""}).status_code == 401
    assert_no_markup_ran(admin)


def test_every_section_fits_a_phone_and_tells_of_an_outage(admin):
    admin.set_viewport_size({"width": 320, "height": 640})
    for section in ("Training", "Models", "Feedback", "Keys", "Corpora"):
        go_to(admin, section)
        expect(admin.locator(":is(.rows, .empty):visible")).to_be_visible()
        assert_fits_the_screen(admin)
    admin.context.set_offline(True)
    go_to(admin, "Models")
    expect(admin.get_by_role("alert")).to_contain_text("cannot be reached")
    admin.context.set_offline(False)
    go_to(admin, "Keys")
    expect(admin.get_by_role("alert")).to_have_count(0)
