"""Refusals that must come before the body has been sent, and so need a real connection."""

import json
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.support.api import api_client, bearer, problem
from tests.support.server import ADMIN_KEY, PATIENCE

JSON = {"Content-Type": "application/json"}
UPLOAD = {"Content-Type": "multipart/form-data; boundary=x"}
MEBIBYTE = 1024**2


def answer_to_unfinished(server, path, headers, sent=b""):
    with closing(HTTPConnection(server.url.removeprefix("http://"), timeout=PATIENCE)) as http:
        http.putrequest("POST", path)
        for name, value in headers.items():
            http.putheader(name, value)
        http.endheaders(sent)
        with http.getresponse() as response:
            return response.status, response.read().decode()


@pytest.mark.parametrize(
    ("path", "headers", "length", "status"),
    [
        ("/correct", JSON, 3 * MEBIBYTE, 413),
        ("/feedback", JSON, 3 * MEBIBYTE, 413),
        ("/retrain", JSON | bearer(ADMIN_KEY), 3 * MEBIBYTE, 413),
        ("/corpora", UPLOAD | bearer(ADMIN_KEY), 2000 * MEBIBYTE, 413),
        ("/corpora", UPLOAD | bearer("wrong"), 100 * MEBIBYTE, 401),
        ("/models", UPLOAD, 100 * MEBIBYTE, 401),
        ("/retrain", JSON, 100, 401),
    ],
)
def test_refusal_does_not_wait_for_the_body(server, path, headers, length, status):
    answered, body = answer_to_unfinished(server, path, headers | {"Content-Length": length})
    assert answered == json.loads(body)["status"] == status


@pytest.mark.parametrize("path", ["/correct/batch", "/v2/check"])
def test_a_chunked_body_is_refused_as_it_passes_the_limit(server, path):
    chunk = b"%x\r\n%s\r\n" % (MEBIBYTE, b" " * MEBIBYTE)
    headers = JSON | {"Transfer-Encoding": "chunked"}
    status, body = answer_to_unfinished(server, path, headers, chunk * 3)
    assert status == 413
    assert "2,097,152 bytes" in body


def test_uploads_have_their_own_limit(tmp_path):
    def upload(pairs):
        files = {"file": ("pairs.tsv", "猫を好きです。\t猫が好きです。\n".encode() * pairs)}
        return client.post("/corpora", files=files, headers=bearer(ADMIN_KEY))

    with api_client(tmp_path, max_body_bytes=100, max_upload_bytes=2000) as client:
        assert upload(10).status_code == 202
        assert "2,000 bytes" in problem(upload(100), 413)
        assert "100 bytes" in problem(client.post("/correct", json={"text": "a" * 100}), 413)
