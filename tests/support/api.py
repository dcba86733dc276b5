"""The application in this process, and what its tests ask of answers."""

from contextlib import contextmanager

from fastapi.testclient import TestClient

from app.api.application import create_app
from app.settings import Settings
from tests.support.server import ADMIN_KEY

FAULTY = "学校を行きます。"
MENDED = {"学校に行きます。", "学校へ行きます。"}


@contextmanager
def api_client(home, **settings):
    with TestClient(create_app(Settings(home=home, admin_key=ADMIN_KEY, **settings))) as client:
        yield client


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def new_key(client, **fields):
    response = client.post("/keys", json={"name": "an app", **fields}, headers=bearer(ADMIN_KEY))
    return response.raise_for_status().json()


def problem(response, status):
    """The detail of a problem document with this status."""
    assert response.status_code == status, response.text
    assert response.headers["Content-Type"] == "application/problem+json"
    document = response.json()
    assert (document["type"], document["status"]) == ("about:blank", status)
    assert document["title"]
    return document["detail"]


def replace_utf16(text, changes):
    """Applies sorted (start, end, replacement) as JavaScript would."""
    units = text.encode("utf-16-le")
    for start, end, replacement in reversed(list(changes)):
        units = units[: 2 * start] + replacement.encode("utf-16-le") + units[2 * end :]
    return units.decode("utf-16-le")
