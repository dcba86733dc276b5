import pytest

from tests.support.api import FAULTY, api_client, bearer, problem
from tests.support.server import ADMIN_KEY

EDIT = {"start": 2, "end": 3, "replacement": "に"}


def stored(service, body):
    response = service.post("/feedback", json=body)
    assert (response.status_code, response.json()["status"]) == (202, "pending")
    return service.get(f"/feedback/{response.json()['id']}", headers=bearer(ADMIN_KEY)).json()


@pytest.mark.parametrize("kind", ["accepted", "rejected"])
def test_an_edit_is_sent_back_just_as_it_came(service, kind):
    answer = service.post("/correct", json={"text": "😀" + FAULTY}).json()
    body = {"kind": kind, "text": answer["text"], "edit": answer["edits"][0]}
    kept = stored(service, body | {"model": answer["model"]})
    assert (kept["kind"], kept["model"]) == (kind, answer["model"])
    assert kept["corrected"] == answer["corrected"]


def test_a_teachers_correction_keeps_its_comment(service):
    body = {"kind": "corrected", "text": "薬を食べる。", "corrected": "薬を飲む。"}
    body |= {"comment": "薬は「飲む」", "l1": "zh"}
    assert stored(service, body).items() >= body.items()


@pytest.mark.parametrize(
    "body",
    [
        {"kind": "liked", "text": FAULTY, "edit": EDIT},
        {"kind": "accepted", "text": FAULTY},
        {"kind": "corrected", "text": FAULTY, "edit": EDIT},
        {"kind": "rejected", "text": FAULTY, "edit": EDIT | {"end": 99}},
        {"kind": "rejected", "text": FAULTY, "edit": EDIT | {"start": 4}},
        {"kind": "rejected", "text": FAULTY, "edit": EDIT | {"replacement": "を"}},
    ],
)
def test_feedback_that_makes_no_sense_is_refused(service, body):
    assert problem(service.post("/feedback", json=body), 422)


def test_a_full_inbox_refuses_more(tmp_path):
    body = {"kind": "accepted", "text": FAULTY, "edit": EDIT}
    with api_client(tmp_path, max_pending_feedback=1) as client:
        assert client.post("/feedback", json=body).status_code == 202
        assert problem(client.post("/feedback", json=body), 503)


def sent(client, **fields):
    body = {"kind": "accepted", "text": FAULTY, "edit": EDIT} | fields
    return client.post("/feedback", json=body).json()


def is_stored(client, receipt):
    return client.get(f"/feedback/{receipt['id']}", headers=bearer(ADMIN_KEY)).status_code == 200


def test_only_its_token_withdraws_feedback(service):
    mine, theirs = sent(service), sent(service)
    for token in (theirs["id"], "", mine["token"], mine["token"]):
        assert service.post("/feedback/withdraw", json={"token": token}).status_code == 204
    assert (is_stored(service, mine), is_stored(service, theirs)) == (False, True)


def test_withdrawn_feedback_leaves_the_approved_corpus(service):
    receipt, admin = sent(service), bearer(ADMIN_KEY)
    review = {"ids": [receipt["id"]], "decision": "approved"}
    corpus = service.post("/feedback/review", json=review, headers=admin).json()["corpus_id"]

    def pairs():
        return service.get(f"/corpora/{corpus}", headers=admin).json()["statistics"]["pairs"]

    before = pairs()
    service.post("/feedback/withdraw", json={"token": receipt["token"]})
    assert pairs() == before - 1


def test_feedback_is_replaced_in_one_step_even_in_a_full_inbox(tmp_path):
    with api_client(tmp_path, max_pending_feedback=1) as client:
        first = sent(client)
        assert sent(client, replaces=first["token"], edit=EDIT | {"end": 99})["status"] == 422
        assert is_stored(client, first)
        second = sent(client, replaces=first["token"], kind="rejected")
        assert (is_stored(client, first), is_stored(client, second)) == (False, True)
