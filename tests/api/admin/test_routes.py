import pytest

from tests.support.api import bearer, new_key, problem
from tests.support.teaching import COMPUTER, tsv

ON_SQLITE = pytest.mark.parametrize("any_settings", ["sqlite"], indirect=True)
BY_ID = [
    ("GET", "/corpora/{}"),
    ("GET", "/corpora/{}/pairs"),
    ("DELETE", "/corpora/{}"),
    ("GET", "/jobs/{}"),
    ("POST", "/jobs/{}/cancel"),
    ("DELETE", "/jobs/{}"),
    ("GET", "/models/{}"),
    ("GET", "/models/{}/lessons"),
    ("GET", "/models/{}/archive"),
    ("POST", "/models/{}/activate"),
    ("POST", "/models/{}/deactivate"),
    ("DELETE", "/models/{}"),
    ("GET", "/feedback/{}"),
    ("DELETE", "/feedback/{}"),
    ("DELETE", "/keys/{}"),
]
LISTS = ["/corpora", "/jobs", "/models", "/feedback", "/keys"]
POSTS = ["/corpora", "/retrain", "/comparisons", "/models", "/feedback/review", "/keys"]


def test_a_corpus_from_upload_to_deletion(admin, work):
    sheet = "作文,先生\r\n駅を行く。,駅に行く。\r\n犬がある。,\r\n=本がいる。,=本がある。\r\n"
    form = {"source_column": "作文", "correction_column": "B", "l1": "Korean", "max_distance": ""}
    files = {"file": ("三年生.csv", sheet.encode("cp932"))}
    corpus_id = work(admin.post("/corpora", files=files, data=form))["result"]["corpus_id"]

    (listed,) = admin.get("/corpora").json()["items"]
    assert (listed["name"], listed["l1"], listed["pairs"]) == ("三年生.csv", "ko", 2)
    assert admin.get(f"/corpora/{corpus_id}").json()["statistics"]["first_languages"] == {"ko": 2}
    export = admin.get(f"/corpora/{corpus_id}/pairs")
    assert export.headers["Content-Type"] == "text/tab-separated-values; charset=utf-8"
    assert export.text.startswith("駅を行く。\t駅に行く。\n")
    assert "\n=" not in export.text
    (example,) = admin.get("/examples", params={"q": "を行"}).json()["items"]
    assert example["corrections"] == [{"text": "駅に行く。", "comment": None}]

    assert admin.delete(f"/corpora/{corpus_id}").status_code == 204
    assert admin.get("/corpora").json() == {"items": [], "total": 0}
    assert admin.get("/examples", params={"q": "を行"}).json() == {"items": []}


@ON_SQLITE
def test_two_line_aligned_files(admin, work):
    sources, targets = (tsv(zip(side)) for side in zip(*COMPUTER.pairs(3), strict=True))
    files = {"file": ("japanese.incor", sources), "corrected_file": ("japanese.corr", targets)}
    assert work(admin.post("/corpora", files=files))["result"]["pairs"] == 3


@ON_SQLITE
def test_a_model_is_exported_imported_activated_and_deleted(admin, work):
    (starter,) = admin.get("/models").json()["items"]
    archive = admin.get(f"/models/{starter['id']}/archive")
    assert archive.headers["Content-Type"] == "application/gzip"
    job = work(admin.post("/models", files={"file": archive.content}, data={"l1": "vi"}))
    path = f"/models/{job['result']['model_id']}"
    assert admin.get(path).json()["gate"]["passed"]
    assert admin.post(f"{path}/activate").json()["active"]
    assert "is active" in problem(admin.delete(path), 409)
    assert not admin.post(f"{path}/deactivate").json()["active"]
    assert admin.delete(path).status_code == 204
    problem(admin.get(path), 404)


def test_jobs_are_listed_and_cancelled(admin, work):
    failed = work(admin.post("/retrain", json={}))
    assert "nothing to learn from" in failed["error"]
    problem(admin.post(f"/jobs/{failed['id']}/cancel"), 409)
    queued = admin.post("/retrain").json()
    assert admin.get("/jobs?status=queued&kind=retrain").json() == {"items": [queued], "total": 1}
    assert admin.get("/jobs?limit=1&offset=1").json() == {"items": [failed], "total": 2}
    assert admin.post(f"/jobs/{queued['id']}/cancel").json()["status"] == "cancelled"


@ON_SQLITE
def test_feedback_is_reviewed(admin):
    edit = {"start": 1, "end": 2, "replacement": "に"}
    sent = admin.post("/feedback", json={"kind": "accepted", "text": "駅を行く。", "edit": edit})
    (item,) = admin.get("/feedback?status=pending").json()["items"]
    assert (item["id"], item["edit"]) == (sent.json()["id"], edit | {"original": "を"})
    review = admin.post("/feedback/review", json={"ids": [item["id"]], "decision": "approved"})
    pairs = admin.get(f"/corpora/{review.json()['corpus_id']}/pairs")
    assert pairs.text == "駅を行く。\t駅に行く。\n"
    assert admin.delete(f"/feedback/{item['id']}").status_code == 204
    assert admin.get("/corpora").json()["items"][0]["pairs"] == 0


@ON_SQLITE
def test_every_route_needs_the_admin_key(admin):
    client_key = new_key(admin)["key"]
    assert client_key not in admin.get("/keys").text
    others = [("GET", path) for path in [*LISTS, "/examples"]] + [("POST", path) for path in POSTS]
    for method, path in BY_ID + others:
        for headers, status in (({"Authorization": ""}, 401), (bearer(client_key), 403)):
            problem(admin.request(method, path.format("x"), headers=headers), status)


def test_awkward_input_gets_a_problem_document(admin):
    for method, path in BY_ID:
        for unknown in ("unknown", "%00", "%ED%A0%80", "%2E%2E", "9" * 5000):
            problem(admin.request(method, path.format(unknown)), 404)
    for path in LISTS:
        for query in ("limit=0", "offset=-1", f"offset={2**64}"):
            problem(admin.get(f"{path}?{query}"), 422)
    for query in ("q=%00", "q=+", "q=a&l1=%00"):
        problem(admin.get(f"/examples?{query}"), 422)
    for path, body, status in [
        ("/keys", {"name": "\0"}, 422),
        ("/keys", {"name": "a", "rate_limit": 2**63}, 422),
        ("/retrain", {"corpora": ["\0"]}, 404),
        ("/retrain", {"corpora": []}, 422),
        ("/retrain", {"l1": "\0"}, 422),
        ("/retrain", {"corpus": "misspelt"}, 422),
        ("/feedback/review", {"ids": ["\0"], "decision": "approved"}, 404),
    ]:
        problem(admin.post(path, json=body), status)
    for field in ("name", "sheet", "encoding", "l1", "format", "max_distance", "unknown"):
        problem(admin.post("/corpora", files={"file": b""}, data={field: "\0"}), 422)
    for path in ("/corpora", "/models"):
        problem(admin.post(path, data={"file": "not a file"}), 422)
    assert admin.get("/jobs").json()["total"] == 0
