"""Prefixes and slashes. `tests/web/test_proxy.py` has a real proxy."""

import pytest
from fastapi.testclient import TestClient

from app.api.application import create_app
from app.settings import Settings


def unstarted(prefix):
    """It routes, but loads no model."""
    return TestClient(create_app(Settings(root_path=prefix)), follow_redirects=False)


def answer(client, path):
    response = client.get(path)
    return response.status_code, response.text, response.headers.get("Allow")


@pytest.mark.parametrize(
    "prefix", ["/a/b", "/c", "/admin", "/admin/x", "/v2", "/docs", "/correct", "/static"]
)
def test_every_path_answers_alike_with_and_without_its_prefix(service, prefix):
    client = unstarted(prefix)
    paths = ["/", "/admin", "/docs", "/docs/assets/favicon.png", "/static/admin/main.js"]
    paths += ["/correct", "/correct/batch", "/v2/info", "/v2/words"]
    for path in paths:
        assert answer(client, path) == answer(client, prefix + path) == answer(service, path)


@pytest.mark.parametrize(
    ("asked", "proper"),
    [
        ("/a/b", "/a/b/"),
        ("/a/b?lang=ja", "/a/b/?lang=ja"),
        ("/a/b/admin/", "/a/b/admin"),
        ("/admin//", "/admin"),
        ("/a/b/v2/check/?text=%E7%8C%AB+%26", "/a/b/v2/check?text=%E7%8C%AB+%26"),
        ("/points/a%3Fb/", "/points/a%3Fb"),
    ],
)
def test_a_redirect_holds_under_any_public_address(asked, proper):
    response = unstarted("/a/b").post(asked)
    public = response.url.copy_with(scheme="https", host="school.example", port=8443)
    assert response.status_code == 307
    assert public.join(response.headers["Location"]) == f"https://school.example:8443{proper}"


@pytest.mark.parametrize("path", ["/a/badmin", "/a/admin", "/a/b/a/b/admin", "/a/b/nothing/"])
def test_only_the_whole_prefix_counts_and_only_once(path):
    assert unstarted("/a/b").get(path).status_code == 404
