import json
import logging
from urllib.parse import quote

import pytest

from app.logs import json_formatter
from tests.support.api import FAULTY, api_client, bearer, problem
from tests.support.waiting import wait_until

SECRET = "Confidential" + FAULTY


def test_requests_are_logged_and_their_text_is_kept_nowhere(server):
    with server.client() as client:
        client.post("/correct", json={"text": SECRET})
        client.post("/correct", json={SECRET: SECRET})
        client.post("/correct/batch", json={"texts": [SECRET]})
        client.get("/v2/check", params={"language": "ja", "text": SECRET})
        client.get("/examples", params={"q": SECRET}, headers=bearer(server.admin_key))
        client.get(f"/{quote(SECRET)}")
        client.request("Confidential", "/health")
        client.get(f"/jobs/{quote(SECRET)}", headers=bearer(server.admin_key))
        request_id = client.get("/v2/info").headers["X-Request-ID"]
        exposed = client.get("/metrics").text
    wait_until(lambda: request_id in server.log(), "the last request's log line")

    logged = {(e["route"], e["status"]) for e in server.events() if e["event"] == "request"}
    assert logged >= {("/correct", 200), ("/correct", 422), ("/v2/check", 200), ("other", 404)}
    assert "confidential" not in (server.log() + exposed).lower()
    assert server.admin_key not in server.log()
    files = [path for path in server.home.rglob("*.*") if path.is_file()]
    assert files
    assert not any(b"Confidential" in path.read_bytes() for path in files)


@pytest.mark.parametrize(("given", "kept"), [("job-7", True), ("two words", False), ("", False)])
def test_a_callers_request_id_is_kept_if_it_is_usable(service, given, kept):
    answered = service.get("/health", headers={"X-Request-ID": given}).headers["X-Request-ID"]
    assert answered
    assert (answered == given) is kept


def test_a_fault_is_logged_with_its_place_but_not_its_message(tmp_path, caplog):
    def faulty_handler(text: str):
        try:
            return {}[text]
        except KeyError as error:
            raise RuntimeError(text) from error

    caplog.handler.setFormatter(json_formatter())
    with api_client(tmp_path) as client, caplog.at_level(logging.ERROR):
        client.app.get("/fault")(faulty_handler)
        caplog.clear()
        response = client.get("/fault", params={"text": SECRET})

    assert "Confidential" not in problem(response, 500) + caplog.text
    event = json.loads(caplog.text.splitlines()[0])
    assert event["request_id"] == response.headers["X-Request-ID"]
    assert [error["type"] for error in event["exceptions"]] == ["RuntimeError", "KeyError"]
    assert "faulty_handler" in event["exceptions"][0]["frames"][-1]
