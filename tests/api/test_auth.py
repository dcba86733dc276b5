import re

import pytest

from tests.support.api import FAULTY, api_client, bearer, new_key, problem
from tests.support.server import ADMIN_KEY

FORM = {"language": "ja", "text": FAULTY}


@pytest.fixture(scope="module")
def locked(tmp_path_factory):
    with api_client(tmp_path_factory.mktemp("locked"), require_key=True) as client:
        yield client


def correct(client, headers=None):
    return client.post("/correct", json={"text": FAULTY}, headers=headers)


def test_a_key_works_until_it_is_revoked(locked):
    key = new_key(locked)
    assert correct(locked, bearer(key["key"])).status_code == 200
    locked.delete(f"/keys/{key['id']}", headers=bearer(ADMIN_KEY)).raise_for_status()
    response = correct(locked, bearer(key["key"]))
    assert "revoked" in problem(response, 401)
    assert response.headers["WWW-Authenticate"] == "Bearer"


def test_the_admin_may_correct_but_a_client_may_not_administer(locked):
    assert correct(locked, bearer(ADMIN_KEY)).status_code == 200
    assert "admin key" in problem(locked.get("/keys", headers=bearer(new_key(locked)["key"])), 403)


def test_only_routes_that_hold_no_text_answer_without_a_key(locked):
    answering = {
        path
        for path, operations in locked.get("/openapi.json").json()["paths"].items()
        for method in operations
        if locked.request(method, re.sub("{.*?}", "1", path)).status_code not in (401, 403)
    }
    about_us = {"healthcheck", "languages", "maxtextlength", "info", "configinfo"}
    assert answering == {"/health", "/metrics"} | {f"/v2/{name}" for name in about_us}
    assert locked.get("/health").json()["key_required"] is True


def test_languagetool_clients_send_the_key_as_a_field(locked):
    def check(key):
        return locked.post("/v2/check", data=FORM | {"username": "anyone", "apiKey": key})

    assert check(new_key(locked)["key"]).json()["matches"]
    refusal = check("wrong")
    assert (refusal.status_code, refusal.text) == (403, "Error: The key is unknown or revoked.")


@pytest.mark.parametrize("key", [b"wrong", "鍵".encode(), b"\xff"])
def test_a_wrong_key_is_refused_even_where_none_is_needed(service, key):
    assert problem(correct(service, {"Authorization": b"Bearer " + key}), 401)


def test_the_password_of_a_proxy_is_not_taken_for_a_key(service):
    assert correct(service, {"Authorization": "Basic YTpi"}).status_code == 200


def test_each_key_has_its_own_rate_limit_over_all_routes(service):
    limited, other = (bearer(new_key(service, rate_limit=2)["key"]) for _ in range(2))
    assert correct(service, limited).status_code == 200
    assert service.post("/v2/check", data=FORM, headers=limited).status_code == 200

    refusal = correct(service, limited)
    assert "2 requests a minute" in problem(refusal, 429)
    assert 1 <= int(refusal.headers["Retry-After"]) <= 60
    refusal = service.post("/v2/check", data=FORM, headers=limited)
    assert (refusal.status_code, refusal.text[:7]) == (429, "Error: ")
    assert "Retry-After" in refusal.headers
    assert correct(service, other).status_code == 200
