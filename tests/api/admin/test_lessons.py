import json

import pytest

from tests.support.api import problem
from tests.support.teaching import COMPUTER

COMMENT = "「パソコン」と言います。"
ALONE = ("兄は駅の前で待ちました。", "兄は駅前で待ちました。")


@pytest.fixture
def taught(admin, work):
    """The ids of a corpus and of a model that has learnt it, and is not active."""
    rows = [(*pair, COMMENT) for pair in COMPUTER.pairs(4)] + [(*ALONE, "よく書けました")]
    keys = ("source", "correction", "comment")
    lines = "\n".join(json.dumps(dict(zip(keys, row, strict=True))) for row in rows)
    corpus = work(admin.post("/corpora", files={"file": ("class.jsonl", lines.encode())}))
    model = work(admin.post("/retrain", json={"activate": False, "name": "Spring term"}))
    return corpus["result"]["corpus_id"], model["result"]["model_id"]


def test_a_model_is_tried_amended_and_deprived_of_its_corpus(admin, work, taught):
    corpus_id, model_id = taught
    model = f"/models/{model_id}"

    def edits(text):
        answer = admin.post(f"{model}/correct", json={"text": text}).json()
        assert answer["model"] == model_id
        return [(edit["replacement"], edit["explanation"]) for edit in answer["edits"]]

    assert admin.post("/correct", json={"text": COMPUTER.faulty}).json()["edits"] == []
    assert edits(COMPUTER.faulty) == [("パソコン", COMMENT)]
    ((_, explanation),) = edits(ALONE[0])
    assert "よく書けました" not in explanation

    (lesson,) = admin.get(f"{model}/lessons").json()["items"]
    assert (lesson["name"], lesson["pairs"]) == ("電算箱 → パソコン", 4)
    assert {each["comment"] for each in lesson["examples"]} == {COMMENT}
    path, example = f"{model}/lessons/{lesson['id']}", lesson["examples"][0]["source"]
    assert not admin.patch(path, json={"enabled": False}).json()["enabled"]
    assert edits(COMPUTER.faulty) == edits(example) == []
    admin.patch(path, json={"enabled": True, "explanation": "<b>Use the loanword.</b>"})
    assert edits(example) == [("パソコン", "<b>Use the loanword.</b>")]
    admin.patch(path, json={"explanation": ""})
    assert "fits better" in edits(example)[0][1]
    assert admin.patch(f"{model}/lessons/unknown", json={}).status_code == 404
    assert "NUL" in problem(admin.patch(path, json={"explanation": "\0"}), 422)

    assert admin.get(model).json()["name"] == "Spring term"
    assert admin.patch(model, json={"name": None}).json()["name"] is None
    request = {"baseline": "starter-2", "candidate": model_id, "corpus": corpus_id}
    compared = work(admin.post("/comparisons", json=request))
    assert {each["after"] for each in compared["result"]["report"]["better"]} == {
        target for _, target in COMPUTER.pairs(4)
    }

    admin.post(f"{model}/activate")
    assert admin.get(f"/corpora/{corpus_id}").json()["models"] == [model_id]
    assert admin.delete(f"/corpora/{corpus_id}").headers["X-Models-Holding-Text"] == model_id
    assert edits(ALONE[0]) == edits(example) == []
    assert admin.get(f"{model}/lessons").json() == {"items": [], "total": 0}
    assert admin.get(model).json()["holds_deleted_text"]
    assert "電算箱" not in admin.get("/jobs").text
    assert admin.delete(f"/jobs/{compared['id']}").status_code == 204
    assert admin.get(f"/jobs/{compared['id']}").status_code == 404
