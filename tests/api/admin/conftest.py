import pytest
from fastapi.testclient import TestClient

from app.api.application import create_app
from app.jobs import queue
from app.store.opening import open_store
from tests.support.api import bearer
from tests.support.server import ADMIN_KEY
from tests.support.teaching import await_job, finish


@pytest.fixture
def admin(any_settings):
    """The admin's client of an application that has no worker."""
    with TestClient(create_app(any_settings), headers=bearer(ADMIN_KEY)) as client:
        yield client


@pytest.fixture
def work(admin, any_settings):
    """Runs the job that a response queued, and returns it as the API shows it."""

    def run(response):
        assert response.status_code == 202, response.text
        finish(store, queue.get(store, response.json()["id"]))
        return await_job(admin, response)

    with open_store(any_settings) as store:
        yield run
