"""A teacher adds files, notices misreads and puts them right."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path

import pytest
from httpx2 import Client
from openpyxl import Workbook
from playwright.sync_api import Page, expect

from tests.support.browsers import in_both_browsers
from tests.support.pages import (
    MARKUP,
    assert_fits_the_screen,
    assert_no_markup_ran,
    assert_plain_words,
    button,
    choose_file,
    expect_fault,
    go_to,
    refresh,
    row_with,
)
from tests.support.teaching import PARTICLE_PAIRS, await_job, tsv

pytestmark = pytest.mark.slow

Pairs = Sequence[Sequence[str]]

PAIRS = [("学校を行きます。", "学校に行きます。"), ("バスを乗ります。", "バスに乗ります。")]
# Both sides are good Japanese, so only the teacher knows that the corrections come first.
STYLE = [
    ("子どもが遊んでいます。", "子供が遊んでいます。"),
    ("友だちと話します。", "友達と話します。"),
]
TURNED = [pair[::-1] for pair in STYLE]
DRAFTS = tsv([("一回目", "二回目", "三回目"), *((a, a[:-1] + "よ。", b) for a, b in PAIRS)])
UNCLEAR = "It is not clear which column"


@pytest.fixture(autouse=True)
def _no_corpora_are_left(api: Client) -> Iterator[None]:
    def delete_all() -> None:
        for kind in ("corpora", "jobs"):
            for item in api.get(f"/{kind}").json()["items"]:
                api.delete(f"/{kind}/{item['id']}?confirm=true").raise_for_status()

    delete_all()
    yield
    delete_all()


def expect_pairs(page: Page, pairs: Pairs) -> None:
    expect(page.locator(".pair .marked:visible")).to_have_text([s for pair in pairs for s in pair])


def add(page: Page, how: str = "Add") -> None:
    button(page, how).click()
    expect(page.locator("#ingestion .succeeded")).to_be_visible()


def stored(api: Client) -> dict[str, Pairs]:
    return {
        corpus["name"]: [
            (entry["source"], entry["target"])
            for entry in api.get(f"/corpora/{corpus['id']}/entries").json()["items"]
        ]
        for corpus in api.get("/corpora").json()["items"]
    }


def test_a_swapped_file_is_noticed_in_its_collection_and_read_again(
    admin: Page, api: Client
) -> None:
    choose_file(admin, "style.tsv", tsv(STYLE))
    add(admin)
    admin.get_by_role("link", name="Open the collection").click()
    expect_pairs(admin, STYLE)

    go_to(admin, "Collections")
    expect(admin.locator("#ingestion")).to_be_empty()
    choose_file(admin, "style.tsv", tsv(STYLE))
    expect(admin.locator("#consequence")).to_contain_text("already in “style.tsv”")
    expect(button(admin, "Add")).to_be_disabled()
    button(admin, "Swap the two sides").press("Enter")
    expect_pairs(admin, TURNED)
    expect(button(admin, "Swap the two sides")).to_be_focused()
    expect(admin.get_by_label("Column B")).to_have_value("source")
    expect(admin.locator("#consequence")).to_contain_text("take the place of “style.tsv”")
    assert stored(api) == {"style.tsv": STYLE}
    add(admin, "Replace it")
    assert stored(api) == {"style.tsv": TURNED}

    button(row_with(admin, "style.tsv"), "Delete").click()
    expect(admin.locator("#ingestion")).to_be_empty()
    go_to(admin, "Training")
    expect(admin.locator("#job-list .outcome")).to_have_text(
        ["Its collection has since been deleted or replaced."] * 2
    )


def test_sides_that_the_service_swapped_are_told_and_can_be_swapped_back(admin: Page) -> None:
    pairs = PARTICLE_PAIRS[:5]
    backwards = [pair[::-1] for pair in pairs]
    choose_file(admin, "answers.tsv", tsv(backwards))
    expect(admin.locator("#warnings")).to_contain_text("the two sides were swapped")
    expect_pairs(admin, pairs)
    expect(admin.locator(".pair").first.locator("del, ins")).to_have_text(["を", "に"])
    expect(admin.get_by_label("Column A")).to_have_value("correction")
    button(admin, "Swap the two sides").click()
    expect_pairs(admin, backwards)
    expect(admin.locator("#warnings")).to_contain_text("may be the wrong way round")


def test_sides_in_doubt_are_asked_about(admin: Page) -> None:
    # The header says which is which, and the model is sure of the opposite.
    pairs = [pair[::-1] for pair in PARTICLE_PAIRS[:5]]
    choose_file(admin, "answers.tsv", tsv([("原文", "添削"), *pairs]))
    expect_fault(button(admin, "They are right as shown"), "which side the learners wrote")
    expect_pairs(admin, pairs)
    expect(button(admin, "Add")).to_be_disabled()
    button(admin, "They are right as shown").click()
    expect(button(admin, "Add")).to_be_enabled()
    expect_pairs(admin, pairs)


@in_both_browsers
def test_unclear_columns_are_chosen_after_a_reload_and_not_carried_over(
    admin: Page, api: Client, tmp_path: Path
) -> None:
    admin.set_viewport_size({"width": 375, "height": 600})
    (drafts := tmp_path / "drafts.tsv").write_bytes(DRAFTS)
    admin.get_by_label("File", exact=True).set_input_files(drafts)
    expect_fault(admin.get_by_label("Column A: 一回目"), UNCLEAR)
    refresh(admin)
    expect_fault(admin.get_by_label("Column A: 一回目"), UNCLEAR)
    admin.reload()
    expect_fault(admin.get_by_label("Column A: 一回目"), UNCLEAR)
    assert_plain_words(admin)
    admin.get_by_label("Column C").select_option("source")
    expect(admin.get_by_role("alert")).to_contain_text("and one for the correction")
    admin.get_by_label("Column A").select_option("correction")
    expect_pairs(admin, [pair[::-1] for pair in PAIRS])
    admin.get_by_label("Column A").select_option("source")
    expect_pairs(admin, PAIRS)
    assert_fits_the_screen(admin)

    admin.get_by_label("Name of the collection").fill("Drafts")
    admin.get_by_label("Column C").select_option("source")
    (other := tmp_path / "other.tsv").write_bytes(tsv(STYLE))
    admin.get_by_label("File", exact=True).set_input_files(other)
    expect_pairs(admin, STYLE)
    expect(admin.get_by_label("Name of the collection")).to_have_value("")
    add(admin)
    assert stored(api) == {"other.tsv": STYLE}


def test_a_file_too_big_to_keep_is_asked_for_again(admin: Page, tmp_path: Path) -> None:
    (drafts := tmp_path / "drafts.tsv").write_bytes(DRAFTS + (b" " * 1000 + b"\n") * 1000)
    admin.get_by_label("File", exact=True).set_input_files(drafts)
    expect_fault(admin.get_by_label("Column A"), UNCLEAR)
    admin.reload()
    expect_fault(admin.get_by_label("Column A"), UNCLEAR)
    admin.get_by_label("Column A").select_option("source")
    admin.get_by_label("Column C").select_option("correction")
    expect_fault(admin.get_by_label("File", exact=True), "choose the same file again")
    admin.get_by_label("File", exact=True).set_input_files(drafts)
    expect_pairs(admin, PAIRS)


def test_signing_out_leaves_no_text_in_the_browser(admin: Page) -> None:
    everything = "[...Object.values(sessionStorage), ...Object.values(localStorage)]"
    choose_file(admin, "class.tsv", tsv(PAIRS))
    expect_pairs(admin, PAIRS)
    assert PAIRS[0][0] in "".join(admin.evaluate(everything))
    button(admin, "Sign out").click()
    expect(admin.get_by_label("Admin key")).to_be_visible()
    assert set(admin.evaluate(everything)) <= {"", "null"}


def test_a_wrong_language_and_encoding_are_told_in_japanese(admin: Page) -> None:
    admin.select_option("#locale", "ja")
    choose_file(admin, "class.tsv", tsv(PAIRS).decode().encode("cp932"))
    expect(admin.locator("#reading")).to_contain_text("Shift_JIS")
    language = admin.get_by_label("学習者の母語", exact=True)
    language.fill("エルフの言葉")
    language.press("Enter")
    expect_fault(language, "その言語は分かりませんでした。")
    expect(button(admin, "追加する")).to_be_disabled()
    language.fill("韓国語")
    language.press("Tab")
    admin.keyboard.press("Enter")
    admin.get_by_label("文字コード").select_option("utf-8")
    expect_fault(admin.get_by_label("文字コード"), "文字化けしています")
    expect_pairs(admin, [])
    assert_plain_words(admin)
    admin.get_by_label("文字コード").select_option("")
    expect(admin.locator("#preview-pairs li").first).to_contain_text("母語：韓国語")


def test_a_sheet_is_chosen_and_what_is_left_out_is_shown(admin: Page, api: Client) -> None:
    workbook, content = Workbook(), io.BytesIO()
    remark = ("楽しいでした。", "よく書けています！")
    for title, rows in (("四月", [*PAIRS, remark]), ("五月", STYLE)):
        sheet = workbook.create_sheet(title)
        for row in (("原文", "添削"), *rows):
            sheet.append(row)
    workbook.remove(workbook.worksheets[0])
    workbook.save(content)
    choose_file(admin, "term.xlsx", content.getvalue())
    expect_pairs(admin, PAIRS + STYLE)
    admin.get_by_label("Sheet").select_option("四月")
    expect_pairs(admin, PAIRS)
    left_out = [" | ".join(remark), "A remark stands where", "Sheet “四月” · Row 4"]
    expect(admin.locator("#preview-rest li p")).to_contain_text(left_out)
    add(admin)
    assert stored(api) == {"term.xlsx": PAIRS}
    admin.get_by_role("link", name="Open the collection").click()
    button(admin, "Left out 1").click()
    expect(admin.locator("#entry-list li p")).to_contain_text(left_out)


def test_learners_text_is_refused_until_its_corrections_are_given(admin: Page) -> None:
    pairs = PARTICLE_PAIRS[:5]
    essay, corrected = (tsv(zip(side)) for side in zip(*pairs, strict=True))
    choose_file(admin, "essay.txt", essay)
    anyway = button(admin, "It is correct Japanese: read it as that")
    expect_fault(anyway, "learners’ writing with no corrections")
    anyway.click()
    expect(admin.locator("#reading")).to_contain_text("Found 5 correct sentences.")
    expect(admin.locator("#warnings")).to_contain_text("seem to have errors")
    choose_file(admin, "corrected.txt", corrected, "corrected_file")
    expect_pairs(admin, pairs)


def test_a_namesake_is_kept_or_replaced(admin: Page, api: Client) -> None:
    await_job(api, api.post("/corpora", files={"file": ("Week 1", tsv(STYLE))}))
    refresh(admin)
    choose_file(admin, "class.tsv", tsv(PAIRS))
    # The name is checked only once the click has left its field, and the click must not add.
    admin.get_by_label("Name of the collection").fill("Week 1")
    button(admin, "Add").click()
    expect(button(admin, "Add, and keep both")).to_be_visible()
    add(admin, "Replace it")
    assert stored(api) == {"Week 1": PAIRS}


def test_a_failed_reading_is_shown_until_it_is_closed(admin: Page, api: Client) -> None:
    await_job(api, api.post("/corpora", files={"file": ("drafts.tsv", DRAFTS)}))
    admin.reload()
    expect(admin.locator("#ingestion")).to_contain_text("drafts.tsv")
    expect(admin.locator("#ingestion")).to_contain_text("nothing was added")
    assert_plain_words(admin)
    button(admin, "Close").click()
    admin.reload()
    expect(admin.get_by_text("No collection yet.")).to_be_visible()
    expect(admin.locator("#ingestion")).to_be_empty()


def test_a_collection_is_browsed_searched_pruned_and_renamed(admin: Page, api: Client) -> None:
    rows = [
        ("原文", "添削", "コメント"),
        *PARTICLE_PAIRS[:20],
        (*PAIRS[1], "助詞"),
        ("本です。", "○"),
    ]
    choose_file(admin, f"{MARKUP}.tsv", tsv(rows))
    expect(admin.locator("#file-name")).to_contain_text(MARKUP)
    admin.get_by_label("Learners’ first language").fill("Korean")
    add(admin)
    admin.get_by_role("link", name="Open the collection").click()
    chart = admin.locator("figure", has_text="first language")
    expect(chart.get_by_title("Korean: 21").locator(".bar")).to_be_visible()
    button(admin, "Next").click()
    expect_pairs(admin, PAIRS[1:])
    expect(admin.locator("#entry-list blockquote")).to_have_text("助詞")
    button(admin, "Correct sentences 1").click()
    expect(admin.locator("#entry-list .marked")).to_have_text(["本です。"])

    button(admin, "Pairs 21").click()
    admin.get_by_label("Find a sentence").fill("バスに")
    admin.keyboard.press("Enter")
    expect_pairs(admin, PAIRS[1:])
    button(admin, "Remove").press("Enter")
    expect(button(admin, "Pairs 20")).to_be_visible()
    expect(admin.get_by_text("Nothing here has that word.")).to_be_visible()
    expect(admin.locator("#entries")).to_be_focused()

    name = admin.locator("#corpus-naming").get_by_label("Name")
    name.fill(" ")
    name.press("Enter")
    expect_fault(name, "Fill this in.")
    name.fill(MARKUP)
    name.press("Enter")
    expect(admin.locator("#corpus-naming h2")).to_have_text(MARKUP)
    assert stored(api) == {MARKUP: PARTICLE_PAIRS[:20]}
    assert_no_markup_ran(admin)
    with admin.expect_download() as download:
        button(admin, "Download").click()
    assert "\t".join(PARTICLE_PAIRS[0]) in download.value.path().read_text(encoding="utf-8")
