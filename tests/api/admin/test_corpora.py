"""Seeing what a file gives, and putting a misreading right."""

import io

import pytest
from openpyxl import Workbook

from tests.support.api import problem
from tests.support.corrections import PAIRS, RIGHT, rows

TABLE = (
    "名前,原文,訂正\n" + rows("リン,{0},{1}\n") + f"キム,{RIGHT[0]},○\nキム,{RIGHT[1]},助詞に注意\n"
)


@pytest.fixture
def send(admin):
    def send(path, content=TABLE, file_name="3組.csv", **fields):
        return admin.post(path, files={"file": (file_name, content)}, data=fields)

    return send


@pytest.fixture
def add(send, work):
    return lambda *file, **fields: work(send("/corpora", *file, **fields))["result"]


def items(admin, path, **query):
    return admin.get(path, params=query).raise_for_status().json()["items"]


def test_a_preview_shows_what_would_be_stored_and_stores_nothing(admin, send, any_settings):
    shown = send("/corpora/preview").raise_for_status().json()
    assert (shown["format"], shown["complete"], shown["refusal"]) == ("csv", True, None)
    assert [(pair["source"], pair["target"]) for pair in shown["pairs"]] == PAIRS
    assert shown["pairs"][0]["changes"] == [{"start": 4, "end": 5, "replacement": "に"}]
    assert [(c["letter"], c["header"], c["role"]) for c in shown["tables"][0]["columns"]] == [
        ("A", "名前", None),
        ("B", "原文", "source"),
        ("C", "訂正", "correction"),
    ]
    assert shown["correct_sentences"] == RIGHT[:1]
    assert [(row["line"], row["reason"]) for row in shown["left_out"]] == [(11, "remark")]
    assert items(admin, "/corpora") == items(admin, "/jobs") == []
    assert not list((any_settings.home / "jobs").iterdir())


@pytest.mark.parametrize(
    ("content", "fields", "code", "field"),
    [
        (TABLE.encode("cp932"), {"encoding": "utf-8"}, "encoding", "encoding"),
        (TABLE, {"comment_column": "Z"}, "no_column", "comment_column"),
        (rows("リン,{0}\n"), {}, "columns", "source_column"),
        ("原文,訂正\n" + rows("{1},{0}\n"), {}, "swapped", "swap"),
        (b"%PDF-1.7", {}, "unsupported", "file"),
        ("あ" * 1_000_001, {"format": "text"}, "too_large", "file"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_preview_says_which_field_mends_a_refusal(send, content, fields, code, field):
    shown = send("/corpora/preview", content, **fields).raise_for_status().json()
    assert (shown["refusal"]["code"], shown["refusal"]["field"]) == (code, field)
    assert bool(shown["tables"]) == (field in ("comment_column", "source_column", "swap"))


def test_a_preview_of_a_big_file_reads_its_start(send):
    shown = send("/corpora/preview", rows("{0}\t{1}\n") * 1300).json()
    assert (shown["complete"], shown["statistics"]["pairs"], len(shown["pairs"])) == (
        False,
        10_000,
        20,
    )


def test_reading_a_file_again_replaces_its_corpus(admin, send, add):
    misread = add(swap="true")
    assert [notice["code"] for notice in misread["warnings"]] == ["looks_swapped"]
    admin.patch(f"/corpora/{misread['corpus_id']}", json={"name": "春学期"}).raise_for_status()
    assert send("/corpora/preview").json()["replaces"] == [
        {"id": misread["corpus_id"], "name": "春学期"}
    ]
    mended = add()
    assert mended["replaced"] == [misread["corpus_id"]]
    assert [(c["id"], c["name"]) for c in items(admin, "/corpora")] == [
        (mended["corpus_id"], "春学期")
    ]
    again = add()
    assert (again["duplicate"], again["corpus_name"], again["replaced"]) == (True, "春学期", [])


def test_a_reading_that_fails_replaces_nothing(admin, send, add, work):
    kept = add()["corpus_id"]
    assert work(send("/corpora", source_column="Z", replaces=kept))["status"] == "failed"
    assert [corpus["id"] for corpus in items(admin, "/corpora")] == [kept]
    assert "no corpus" in problem(send("/corpora", replaces="other"), 404)


def test_another_file_of_the_same_name_replaces_only_when_told_to(admin, send, add):
    first, other = add()["corpus_id"], rows("{0},{1}\n", PAIRS[:3])
    assert [each["id"] for each in send("/corpora/preview", other).json()["namesakes"]] == [first]
    assert add(other)["replaced"] == []
    assert add(rows("{0},{1}\n", PAIRS[3:]), replaces=first)["replaced"] == [first]
    assert [corpus["pairs"] for corpus in items(admin, "/corpora")] == [5, 3]


def test_one_sheet_does_not_replace_another(add):
    book, stream = Workbook(), io.BytesIO()
    for title, pairs in (("a", PAIRS[:4]), ("b", PAIRS[4:])):
        sheet = book.create_sheet(title)
        for pair in pairs:
            sheet.append(pair)
    book.save(stream)
    apart = [add(stream.getvalue(), "book.xlsx", sheet=title) for title in "ab"]
    assert [each["replaced"] for each in apart] == [[], []]
    assert add(stream.getvalue(), "book.xlsx")["replaced"] == [each["corpus_id"] for each in apart]


def test_entries_are_browsed_searched_and_removed(admin, add):
    path = f"/corpora/{add(l1='ko')['corpus_id']}"
    assert [e["source"] for e in items(admin, f"{path}/entries", offset=1, limit=2)] == [
        s for s, _ in PAIRS[1:3]
    ]
    assert [e["source"] for e in items(admin, f"{path}/entries", kind="correct")] == RIGHT[:1]
    assert items(admin, f"{path}/entries", q="%") == []
    assert [row["text"] for row in items(admin, f"{path}/left-out")] == [f"{RIGHT[1]} | 助詞に注意"]
    [found] = items(admin, f"{path}/entries", q="ﾄﾞｱ")

    rest = [pair for pair in PAIRS if pair[0] != found["source"]]
    other = add(
        "名前,原文,訂正\n" + rows("リン,{0},{1}\n", rest) + TABLE.split("\n", 9)[9] + "\n", l1="en"
    )
    foreign = f"/corpora/{other['corpus_id']}"
    assert "no entry" in problem(admin.delete(f"{foreign}/entries/{found['id']}"), 404)
    assert admin.delete(f"{path}/entries/{found['id']}").status_code == 204
    assert admin.get(f"{path}/pairs").text == rows("{0}\t{1}\n", rest)
    counts, expected = (admin.get(each).json()["statistics"] for each in (path, foreign))
    assert counts == expected | {"first_languages": {"ko": 7}, "bad_rows": counts["bad_rows"]}
    assert "from 1 to 200" in problem(admin.patch(path, json={"name": " "}), 422)
