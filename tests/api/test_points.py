import pytest

from app.grammar.points import POINTS
from tests.support.api import api_client, bearer, problem
from tests.support.server import ADMIN_KEY


def test_all_points_are_listed_and_each_can_be_read(service):
    listed = service.get("/points").json()
    assert [point["id"] for point in listed["items"]] == list(POINTS)
    assert listed["total"] == len(POINTS)
    for point in listed["items"]:
        assert service.get(f"/points/{point['id']}").json() == point


def test_a_point_has_the_fields_of_the_contract(service):
    point = service.get("/points/one-style").json()
    assert "です・ます" in point.pop("explanation")
    assert point == {
        "id": "one-style",
        "type": "politeness",
        "name": "Keeping one style",
        "right": "朝は雨でした。午後は晴れました。",
        "wrong": "朝は雨でした。午後は晴れた。",
        "jlpt": "N4",
    }


@pytest.mark.parametrize(
    ("locale", "name"),
    [("ja", "文体をそろえる"), ("zh-Hans-CN", "统一文体"), ("fr-CA", "Keeping one style")],
)
def test_the_locale_chooses_the_language(service, locale, name):
    query = {"locale": locale}
    assert service.get("/points/one-style", params=query).json()["name"] == name
    assert name in [each["name"] for each in service.get("/points", params=query).json()["items"]]


def test_an_unknown_id_is_a_404(service):
    assert "/points" in problem(service.get("/points/no-such-point"), 404)


@pytest.mark.parametrize("locale", ["", "日本語", "en US", "a" * 40])
def test_a_locale_that_is_no_tag_is_refused(service, locale):
    assert "locale" in problem(service.get("/points", params={"locale": locale}), 422)


def test_points_need_a_key_where_corrections_do(tmp_path):
    with api_client(tmp_path, require_key=True) as client:
        problem(client.get("/points"), 401)
        assert client.get("/points", headers=bearer(ADMIN_KEY)).status_code == 200
