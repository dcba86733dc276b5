"""What a release stored opens whole, answers as it did, and can be trained further."""

import json
from dataclasses import asdict

import pytest
from fastapi.testclient import TestClient

from app.api.application import create_app
from app.store import lessons, registry
from app.store.opening import open_store
from tests.released.record import REFUSED
from tests.support import teaching
from tests.support.api import FAULTY, bearer
from tests.support.backlog import counted_bytes, pending_bytes
from tests.support.privacy import exposed
from tests.support.server import ADMIN_KEY


def essence(answer):
    """All that the model decides. Types and explanations come from the code, and may improve."""
    return answer["corrected"], [
        (edit["start"], edit["end"], edit["replacement"], *edit["alternatives"])
        for edit in answer["edits"]
    ]


def check_same(answer, then):
    assert essence(answer) == essence(then)
    confidences = [[edit["confidence"] for edit in each["edits"]] for each in (answer, then)]
    assert confidences[0] == pytest.approx(confidences[1], abs=0.002)


def holds(now, then):
    """Whether nothing is lost or changed; a later release may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    return now == then


def test_a_data_folder_opens_whole_and_answers_as_it_did(stored_settings, recorded):
    settings = stored_settings.model_copy(update={"require_key": True})
    with TestClient(create_app(settings), headers=bearer(ADMIN_KEY)) as client:
        for path, items in recorded["listings"].items():
            listed = {item["id"]: item for item in client.get(path).json()["items"]}
            assert [item for item in items if not holds(listed[item["id"]], item)] == []
        for path, pairs in recorded["pairs"].items():
            assert client.get(path).text == pairs

        for name, status in (("valid", 200), ("revoked", 401)):
            key = bearer(recorded["keys"][name])
            assert client.post("/correct", json={"text": FAULTY}, headers=key).status_code == status

        for name, l1 in (("judged", None), ("plain", "ko")):
            for then in recorded["answers"][name]:
                request = {"text": then["text"], "min_confidence": 0.1, "l1": l1}
                answer = client.post("/correct", json=request).json()
                assert answer["model"] == recorded["models"][name]
                check_same(answer, then)


def test_stored_feedback_is_counted_and_stored_files_become_private(stored_settings, toy_starter):
    home = stored_settings.home
    for path in (home, *home.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)
    with open_store(stored_settings, toy_starter) as store:
        assert counted_bytes(store) == pending_bytes(store) > 0
        assert exposed(home) == set()


def test_a_retrain_learns_the_stored_corpora_and_feedback(stored_settings, recorded, toy_starter):
    with open_store(stored_settings, toy_starter) as store:
        teaching.upload(store, teaching.BICYCLE.pairs(12))
        result = teaching.retrain(store)

        assert result["activated"]
        assert registry.get(store, result["model_id"]).parent_id == "toy-1"
        assert teaching.knows(store, teaching.COMPUTER)
        assert teaching.knows(store, teaching.BICYCLE)
        model = registry.open_model(store, result["model_id"])
        assert model.correct(REFUSED).edits == ()
        assert model.correct("弟は病院を行きました。").corrected == "弟は病院に行きました。"


def test_a_stored_model_with_no_judge_can_be_adapted(stored_settings, recorded, toy_starter):
    with open_store(stored_settings, toy_starter) as store:
        teaching.upload(store, teaching.BICYCLE.pairs(12), l1="ko")
        result = teaching.retrain(store, l1="ko")

        assert registry.get(store, result["model_id"]).parent_id == recorded["models"]["plain"]
        assert teaching.knows(store, teaching.BICYCLE, "ko")


def test_an_export_imports_answers_as_it_did_and_can_be_adapted(release, toy_store):
    recorded = json.loads((release / "recorded.json").read_text(encoding="utf-8"))["sqlite"]
    job = teaching.try_import(toy_store, (release / "export.tar.gz").read_bytes())
    imported = teaching.result_of(job)["model_id"]
    model = registry.open_model(toy_store, imported)
    for then in recorded["answers"]["judged"]:
        check_same(asdict(model.correct(then["text"], min_confidence=0.1)), then)

    registry.activate(toy_store, imported)
    teaching.upload(toy_store, teaching.BICYCLE.pairs(12))
    adapted = teaching.retrain(toy_store)["model_id"]

    assert registry.get(toy_store, adapted).parent_id == imported
    model = registry.open_model(toy_store, adapted)
    for wrong, right in [
        (teaching.BICYCLE.faulty, teaching.BICYCLE.mended),
        (teaching.COMPUTER.faulty, teaching.COMPUTER.mended),
        ("毎日本を読むます。", "毎日本を読みます。"),
    ]:
        assert model.correct(wrong).corrected == right
    assert "に行" not in model.correct(REFUSED).corrected


def test_old_lessons_are_listed_and_relearnt_to_read_the_context(
    stored_settings, recorded, toy_starter
):
    with open_store(stored_settings, toy_starter) as store:
        old = lessons.listing(store, recorded["models"]["judged"])
        assert {lesson.name for lesson in old} == {"電算箱 → パソコン", "を行 → に行"}
        new = lessons.listing(store, teaching.retrain(store)["model_id"])
        assert all(lesson.examples for lesson in new)
        assert "電算箱 → パソコン" in {lesson.name for lesson in new}
        assert "を行 → に行" not in {lesson.name for lesson in new}
