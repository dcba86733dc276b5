"""Reports, lessons, trials and deletions on the admin page, with the toy starter."""

import re
import shutil
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import Page, expect

from app.settings import Settings
from app.store.opening import open_store
from app.store.store import Store
from app.store.tables import Job
from tests.support.pages import (
    MARKUP,
    assert_fits_the_screen,
    assert_no_markup_ran,
    assert_plain_words,
    button,
    finding,
    go_to,
    refresh,
    row_with,
    sign_in,
)
from tests.support.server import Server, running_server
from tests.support.teaching import BICYCLE, COMPUTER, CORRECT, POISON, await_job, tsv

pytestmark = pytest.mark.slow

TOY = "toy-1"
BUILT_IN = f"Built-in model ({TOY})"
UNSEEN = f"兄は{BICYCLE.wrong}を買いました。"
COMMENT = "ふつうは自転車と言います。"
# No lesson comes of them, but their remembered answers spoil the guard set's correct sentences.
SPOILING = [
    (sentence, sentence.replace("は", f"は{word}"))
    for sentence, word in zip(CORRECT[::7], ["昨日", "今朝", "また", "よく"], strict=False)
]


@pytest.fixture(scope="module")
def toy_site(tmp_path_factory, toy_starter, toy_guard):
    home = tmp_path_factory.mktemp("toy-site")
    # The server adopts the release's starter unless it knows it, and the newest starter serves.
    with open_store(Settings(home=home)), open_store(Settings(home=home), toy_starter):
        pass
    with running_server(home, TENSAKU_GUARD_SET=str(toy_guard)) as server:
        yield server
    shutil.rmtree(home)


@pytest.fixture
def api(toy_site):
    with toy_site.client(toy_site.admin_key) as client:
        yield client
        client.post(f"/models/{TOY}/activate").raise_for_status()
        for kind in ("jobs", "corpora", "models"):
            for item in client.get(f"/{kind}").json()["items"]:
                if item.get("origin") != "starter":
                    client.delete(f"/{kind}/{item['id']}?confirm=true").raise_for_status()


@pytest.fixture
def admin(page, toy_site, api):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(f"{toy_site.url}/admin")
    sign_in(page, toy_site.admin_key)
    expect(page.get_by_role("navigation")).to_be_visible()
    return page


def add_corpus(api, name, rows):
    job = await_job(
        api, api.post("/corpora", files={"file": (name, tsv(rows))}, data={"swap": False})
    )
    return job["result"]["corpus_id"]


def retrain(api, **request):
    return await_job(api, api.post("/retrain", json=request))["result"]["model_id"]


def answer(page, control, *, agree):
    """Returns the question that the button asks."""
    page.once("dialog", lambda dialog: dialog.accept() if agree else dialog.dismiss())
    with page.expect_event("dialog") as asked:
        control.click()
    expect(page.locator("[aria-busy]")).to_have_count(0)
    return asked.value.message


def open_model(page, name):
    go_to(page, "Models")
    row_with(page, name).get_by_role("link", name="Open").press("Enter")
    expect(page.locator("#naming h2")).to_contain_text(name)


def try_sentence(page, text):
    page.get_by_label("A learner’s sentence").fill(text)
    with page.expect_response("**/correct"):
        page.keyboard.press("Enter")
    expect(page.locator("[aria-busy]")).to_have_count(0)
    return page.locator("#trial-answer")


def test_a_named_retrain_on_chosen_corpora_is_reported_and_its_job_deleted(admin, api):
    add_corpus(api, "earlier.tsv", COMPUTER.pairs(12))
    retrain(api, name="Winter")
    chosen = add_corpus(api, "chosen.tsv", BICYCLE.pairs(12) + POISON[20:32])
    go_to(admin, "Training")
    expect(admin.get_by_label("Learn from")).to_have_value("all")
    admin.get_by_label("Name of the new model").fill(MARKUP)
    admin.get_by_label("Learn from").select_option("ticked")
    button(admin, "Start training").click()
    expect(admin.get_by_role("alert")).to_have_text("Tick at least one collection.")
    admin.get_by_label("chosen.tsv").check()
    refresh(admin)
    button(admin, "Start training").click()
    job = row_with(admin, "Train a model").first
    expect(job).to_contain_text(f"“{MARKUP}” is in use now.")
    assert api.get("/models").json()["items"][0]["corpora"] == [chosen]

    job.get_by_role("link", name="Read the report").click()
    outcome = admin.locator("#report .outcome")
    expect(outcome).to_contain_text("than with “Winter”.")
    expect(outcome).to_contain_text("the standard test decided alone")
    learnt = finding(admin, "Lessons learnt").locator(".title [lang=ja]")
    expect(learnt).to_have_text([BICYCLE.wrong, BICYCLE.right])
    set_aside = finding(admin, "Lessons set aside").get_by_text("would change correct sentences")
    better = finding(admin, "got better").locator("li", has_text=BICYCLE.wrong).first
    refresh(admin)
    expect(set_aside).to_be_visible()
    expect(better.locator("dt")).to_have_text(["Sentence", "Before", "After"])
    expect(better.locator("del, ins")).to_have_text([BICYCLE.wrong, BICYCLE.right])
    assert_fits_the_screen(admin)
    assert_no_markup_ran(admin)

    assert_plain_words(admin)
    admin.select_option("#locale", "ja")
    expect(outcome).to_contain_text("標準テストだけで判定しました")
    english = re.findall("[A-Za-z]+", admin.inner_text("#report").replace(MARKUP, ""))
    assert set(english) == {"Winter"}
    admin.select_option("#locale", "en")

    report = admin.url
    go_to(admin, "Training")
    answer(admin, button(job, "Delete"), agree=True)
    expect(row_with(admin, "Train a model")).to_have_count(1)
    admin.goto(report)
    expect(admin.get_by_text("This report has been deleted.")).to_be_visible()


def test_the_report_of_an_earlier_release_is_shown(admin: Page, toy_site: Server) -> None:
    figures = {"sentences": 9, "precision": 1, "recall": 1, "f05": 1, "changed": 0}
    scores = {"held_out": None, "guard": figures}
    margins = {"f05": 0.02, "changed": 0.01, "held_out_f05": 0.02}
    gate = {"passed": True, "reasons": [], "margins": margins, "baseline_id": TOY}
    result = {
        "model_id": "adapted-gone",
        "activated": True,
        "gate": gate | {"candidate": scores, "baseline": scores},
        "report": {"summary": [], "lessons": [{"id": "1", "name": "を → に", "pairs": 3}]},
        "notes": ["Too few sentences were new to hold any out, so the guard set decided alone."],
    }
    job = Job(id="old", kind="retrain", status="succeeded", parameters={}, result=result)
    with Store(Settings(home=toy_site.home)) as store, store.writing() as session:
        session.add(job)
    admin.goto(f"{toy_site.url}/admin#report/old")
    expect(admin.locator("#report .outcome")).to_contain_text("It learnt 1 lesson: を → に.")
    expect(admin.locator("#report .trend")).to_have_text(["no clear difference"] * 2)
    assert_plain_words(admin)


def test_a_refused_model_is_named_and_compared_and_asks_before_it_serves(admin, api):
    corpus = add_corpus(api, "spoiling.tsv", SPOILING)
    model = retrain(api)
    open_model(admin, "Model of")
    expect(admin.get_by_text("This model has no lessons.")).to_be_visible()
    admin.locator("#naming").get_by_label("Name").fill("春学期")
    refresh(admin)
    admin.keyboard.press("Enter")
    expect(admin.locator("#naming h2 [lang=ja]")).to_have_text("春学期")
    question = answer(admin, button(admin, "Use this model"), agree=False)
    assert question.startswith(f"“春学期” did worse than “{BUILT_IN}”.")
    assert not api.get(f"/models/{model}").json()["active"]
    go_to(admin, "Training")
    expect(row_with(admin, "Train a model")).to_contain_text("It did not pass the check")

    go_to(admin, "Models")
    expect(admin.locator("#comparison .failure")).to_contain_text("changed more of the correct")
    expect(admin.locator("#comparison dt:has(.worse)").last).to_contain_text("Correct sentences")
    assert_plain_words(admin)
    form = admin.locator("#compare")
    form.get_by_label("Before").select_option(model)
    button(form, "Compare").click()
    expect(form.get_by_role("alert")).to_have_text("Choose two different models.")
    form.get_by_label("After").select_option(TOY)
    form.get_by_label("Sentences").select_option(corpus)
    refresh(admin)
    assert_fits_the_screen(admin)
    button(form, "Compare").click()
    expect(admin.locator("#report .legend li")).to_have_text(["春学期", BUILT_IN])
    expect(admin.locator("#report figcaption").first).to_have_text("Your collection · 4 sentences")
    mended = finding(admin, "got better (4)").locator("li", has_text=SPOILING[0][0])
    expect(mended.locator("dd").nth(1).locator("ins")).to_have_text("昨日")
    expect(mended.locator("dd").nth(2)).to_have_text("Left as it is")


def test_a_lesson_is_tried_explained_and_switched_off_before_its_model_serves(admin, api):
    first, *others = BICYCLE.pairs(12)
    add_corpus(api, "a.tsv", [("source", "correction", "comment"), (*first, COMMENT), *others])
    retrain(api, name="Spring", activate=False)
    open_model(admin, "Spring")
    tried = try_sentence(admin, f"😀{UNSEEN}")
    expect(tried.locator(".marked")).to_have_text("😀兄は脚踏機自転車を買いました。")
    assert api.get("/health").json()["model"] == TOY

    lesson = row_with(admin, BICYCLE.wrong)
    lesson.get_by_text("Examples and teachers’ comments").click()
    expect(lesson.locator("blockquote")).to_have_text(COMMENT)
    button(lesson, "Use as the explanation").press("Enter")
    field = lesson.get_by_label("Explanation that learners see")
    expect(field).to_be_focused()
    admin.keyboard.press("Control+End")
    admin.keyboard.insert_text(MARKUP)
    refresh(admin)
    expect(field).to_be_focused()
    expect(field).to_have_value(f"{COMMENT}{MARKUP}")
    assert_fits_the_screen(admin)
    button(lesson, "Save").press("Enter")
    expect(button(lesson, "Edit the explanation")).to_be_focused()
    expect(lesson.locator("blockquote")).to_be_visible()
    expect(try_sentence(admin, UNSEEN)).to_contain_text(f"{COMMENT}{MARKUP}")
    assert_no_markup_ran(admin)

    button(lesson, "Edit the explanation").click()
    field.fill("A second thought")
    button(lesson, "Cancel").click()
    expect(lesson.locator(".explanation p")).to_have_text(f"Learners see: {COMMENT}{MARKUP}")
    answer(admin, button(lesson, "Remove the explanation"), agree=True)
    expect(lesson).to_contain_text("Learners see the built-in explanation.")

    button(lesson, "Switch off").press("Enter")
    expect(button(lesson, "Switch on")).to_be_focused()
    expect(admin.locator("#trial-answer")).to_be_empty()
    expect(try_sentence(admin, UNSEEN)).to_contain_text("It changes nothing.")
    button(lesson, "Switch on").click()
    expect(button(lesson, "Switch off")).to_be_visible()
    expect(try_sentence(admin, UNSEEN).locator(".marked ins")).to_have_text(BICYCLE.right)


def test_many_lessons_are_paged_and_searched(admin):
    usual = {"enabled": True, "is_spelling": False, "pairs": 3, "explanation": "", "examples": []}
    lessons = [{"id": f"{i:012x}", "name": f"誤{i} → 正{i}", **usual} for i in range(450)]

    def serve_page(route):
        query = dict(parse_qsl(urlsplit(route.request.url).query))
        items = lessons[int(query["offset"]) :][: int(query["limit"])]
        route.fulfill(json={"items": items, "total": len(lessons)})

    admin.route("**/lessons?*", serve_page)
    open_model(admin, TOY)
    button(row_with(admin, "誤0 "), "Write an explanation").click()
    admin.get_by_label("Explanation that learners see").fill("Half a thought")
    button(admin, "Next").click()
    expect(admin.locator("#lesson-list .pager")).to_contain_text("21–40 of 450")
    word = admin.get_by_label("Find a lesson")
    word.fill("正449")
    word.press("Enter")
    expect(admin.locator("#lesson-list .title")).to_have_text(["誤449 → 正449"])
    expect(admin.locator("[aria-busy]")).to_have_count(0)
    word.fill("")
    word.press("Enter")
    expect(admin.get_by_label("Explanation that learners see")).to_have_value("Half a thought")


def test_deleting_a_corpus_names_the_models_that_hold_its_text(admin, api):
    corpus = add_corpus(api, "pupils.tsv", COMPUTER.pairs(12))
    model = retrain(api, name="Spring", activate=False)
    refresh(admin)
    row_with(admin, "pupils.tsv").get_by_role("link", name="Open").click()
    expect(admin.locator("#statistics")).to_contain_text("Learnt by “Spring”.")
    delete = button(admin.locator("#corpus"), "Delete")
    assert "still hold its text: “Spring”." in answer(admin, delete, agree=False)
    assert api.get(f"/corpora/{corpus}").status_code == 200
    answer(admin, delete, agree=True)
    notice = admin.locator("#deletion")
    expect(notice).to_contain_text("“Spring”. To remove that text, train again and then delete")

    go_to(admin, "Training")
    row_with(admin, "Train a model").get_by_role("link", name="Read the report").click()
    expect(admin.locator("#report")).to_contain_text("text that has been deleted since")
    expect(admin.locator(".finding")).to_have_count(0)

    go_to(admin, "Models")
    row = row_with(admin, "Spring")
    expect(row.locator(".badge")).to_have_text("holds deleted text")
    assert "text that you have deleted" in answer(admin, button(row, "Use this model"), agree=False)
    assert not api.get(f"/models/{model}").json()["active"]
    answer(admin, button(row, "Delete"), agree=True)
    go_to(admin, "Collections")
    expect(notice).to_be_empty()


def test_deleting_the_corpus_of_feedback_warns_first(admin, api):
    item = {"kind": "corrected", "text": BICYCLE.faulty, "corrected": BICYCLE.mended}
    sent = api.post("/feedback", json=item).json()["id"]
    api.post("/feedback/review", json={"ids": [sent], "decision": "approved"})
    refresh(admin)
    delete = button(admin.locator("#corpus-list"), "Delete")
    question = answer(admin, delete, agree=False)
    assert question.startswith("All approved feedback is erased for good")
    assert api.get(f"/feedback/{sent}").status_code == 200
    answer(admin, delete, agree=True)
    expect(admin.get_by_text("No collection yet.")).to_be_visible()
    assert api.get(f"/feedback/{sent}").status_code == 404
