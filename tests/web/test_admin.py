import pytest
from playwright.sync_api import Page, expect

from tests.support.pages import (
    MARKUP,
    assert_fits_the_screen,
    assert_no_markup_ran,
    assert_plain_words,
    button,
    choose_file,
    expect_fault,
    finding,
    go_to,
    refresh,
    row_with,
    sign_in,
)
from tests.support.teaching import COMPUTER, tsv
from tests.support.waiting import wait_until

pytestmark = pytest.mark.slow


def test_signing_in_and_out(page, strict_site, api):
    page.goto(f"{strict_site.url}/admin#models")
    client_key = api.post("/keys", json={"name": "a pupil"}).json()["key"]
    for key, message in (("wrong", "unknown or revoked"), (client_key, "needs the admin key")):
        sign_in(page, key)
        expect_fault(page.get_by_label("Admin key"), message)
    sign_in(page, strict_site.admin_key)
    expect(row_with(page, "in use")).to_be_visible()
    page.reload()
    button(page, "Sign out").click()
    expect(page.get_by_label("Admin key")).to_be_visible()
    assert strict_site.admin_key not in page.evaluate("JSON.stringify(sessionStorage)")


def test_retraining_cancelling_comparing_and_rolling_back(admin, api):
    def is_serving(model):
        return api.get("/health").json()["model"] == model

    starter = api.get("/health").json()["model"]
    swapped = ("昨日友達に会いました。", "昨日友達を会いました。")
    choose_file(admin, "computers.tsv", tsv([*COMPUTER.pairs(12), swapped]))
    button(admin, "Add").click()
    expect(admin.locator("#ingestion")).to_contain_text("Added 13 pairs as “computers.tsv”.")
    go_to(admin, "Training")
    # The second job waits behind the first, which leaves time to cancel it.
    first = api.post("/retrain", json={"name": "Spring"}).json()["id"]
    button(admin, "Start training").click()
    jobs = row_with(admin, "Train a model")
    expect(jobs).to_have_count(2)
    button(jobs.first, "Stop").click()
    expect(jobs.first).to_contain_text("cancelled")
    expect(jobs.last).to_contain_text("“Spring” is in use now.")
    expect(admin.locator("#serving")).to_have_text("Correcting now: Spring")
    result = api.get(f"/jobs/{first}").json()["result"]
    wait_until(lambda: is_serving(result["model_id"]), "the new model")

    jobs.last.get_by_role("link", name="Read the report").click()
    expect(finding(admin, "probably swapped").locator("del, ins")).to_have_text(["に", "を"])
    assert_plain_words(admin)
    go_to(admin, "Models")
    built_in = f"Built-in model ({starter})"
    expect(admin.locator("#comparison .legend li")).to_have_text([built_in, "Spring"])
    expect(admin.locator("#comparison")).to_contain_text("It passed the check")
    expect(admin.locator("#comparison .worse")).to_have_count(0)
    f05 = result["gate"]["candidate"]["guard"]["f05"]
    shown = admin.locator(".duel .candidate .value").first.inner_text()
    assert float(shown) == pytest.approx(100 * f05, abs=0.1)
    assert_plain_words(admin)
    button(row_with(admin, starter), "Go back to this model").click()
    expect(row_with(admin, starter).locator(".badge")).to_have_text("in use")
    expect(admin.locator("#serving")).to_have_text(f"Correcting now: {built_in}")
    assert is_serving(starter)
    go_to(admin, "Training")
    expect(jobs.last).to_contain_text("“Spring” is no longer in use.")

    go_to(admin, "Models")
    button(row_with(admin, "Spring"), "Delete").click()
    expect(row_with(admin, "Spring")).to_have_count(0)
    go_to(admin, "Training")
    expect(jobs.last).to_contain_text("The model has since been deleted.")


def test_a_fault_stands_beside_its_field_until_that_is_mended(admin: Page) -> None:
    admin.set_viewport_size({"width": 320, "height": 480})
    go_to(admin, "Training")
    language = admin.locator("#retrain [name=l1]")
    language.fill("Elvish tongue")
    button(admin, "Start training").click()
    expect_fault(language, "That language is not known.")
    admin.reload()
    expect_fault(language, "That language is not known.")
    expect(language).to_have_value("Elvish tongue")
    admin.get_by_label("Language of this page").select_option("ja")
    expect(admin.get_by_role("alert")).to_contain_text("その言語は分かりませんでした。")
    language.fill("")
    admin.reload()
    expect(admin.locator("#serving a")).to_be_visible()
    expect(admin.get_by_role("alert")).to_have_count(0)


def test_a_failed_import_tells_why(admin):
    go_to(admin, "Models")
    file = {"name": "model.tar.gz", "mimeType": "application/gzip", "buffer": b"not a model"}
    admin.get_by_label("The model’s file").set_input_files(file)
    button(admin, "Import").click()
    failure = row_with(admin, "Import a model").locator(".failure")
    expect(failure).to_have_text("The file is not a model, or is damaged.")


def test_feedback_is_reviewed_page_by_page(admin, api):
    edit = {"start": 2, "end": 3, "replacement": "に"}
    for _ in range(21):
        api.post("/feedback", json={"kind": "rejected", "text": "😀道を行く。", "edit": edit})
    teachers = {
        "text": f"𠮷がある。駅を行く。{MARKUP}",
        "corrected": f"𠮸がある。駅に行く。{MARKUP}",
    }
    api.post("/feedback", json={"kind": "corrected", "comment": MARKUP, **teachers})
    go_to(admin, "Feedback")
    written = row_with(admin, "Wrote this correction")
    expect(written.locator("del, ins, blockquote")).to_have_text(["𠮷", "𠮸", "を", "に", MARKUP])
    expect(row_with(admin, "is wrong").first.locator("del, ins")).to_have_text(["を", "に"])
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
    admin.get_by_label("Most uses a minute").fill("90")
    button(admin, "Make key").click()
    expect(row_with(admin, MARKUP)).to_contain_text("90 uses a minute")
    with strict_site.client(admin.inner_text("#secret code")) as client:
        assert client.post("/correct", json={"text": ""}).status_code == 200
        button(row_with(admin, MARKUP), "Revoke").click()
        expect(row_with(admin, MARKUP)).to_contain_text("revoked")
        expect(admin.locator("#secret")).to_be_empty()
        assert client.post("/correct", json={"text": ""}).status_code == 401
    assert_no_markup_ran(admin)


def test_every_section_fits_a_phone_and_tells_of_an_outage(admin):
    admin.set_viewport_size({"width": 320, "height": 640})
    for language in ("ja", "en"):
        admin.select_option("#locale", language)
        for section in admin.locator("nav a").all_inner_texts():
            go_to(admin, section)
            refresh(admin)
            expect(admin.locator(":is(.rows, .empty):visible")).to_be_visible()
            assert_fits_the_screen(admin)
            assert_plain_words(admin)
            admin.evaluate("scrollTo(0, 9999)")
            expect(admin.locator("#serving a")).to_be_in_viewport()
    admin.context.set_offline(True)
    go_to(admin, "Models")
    expect(admin.get_by_role("alert")).to_contain_text("cannot be reached")
    admin.context.set_offline(False)
    go_to(admin, "Keys")
    expect(admin.get_by_role("alert")).to_have_count(0)
