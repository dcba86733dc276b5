import errno
import shutil
import sqlite3

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import event, exc, text

from app.api.application import create_app
from app.store import feedback, registry
from app.store.errors import DiskFullError
from app.store.opening import open_store
from tests.support.api import problem


def no_room(*_, **__):
    raise OSError(errno.EDQUOT, "Disk quota exceeded")


def test_feedback_names_a_full_disk_and_is_taken_once_there_is_room(toy_store, monkeypatch):
    def limit(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages}")

    pages = 1  # SQLite raises it to the present size.
    event.listen(toy_store.engine, "checkout", limit)
    monkeypatch.setattr("app.api.service.open_store", lambda _: toy_store)
    first = feedback.submit(toy_store, kind="corrected", text="あ", corrected="い")
    long = {"kind": "corrected", "text": "あ" * 9000, "corrected": "い", "replaces": first.token}
    with TestClient(create_app(toy_store.settings)) as client:
        assert problem(client.post("/feedback", json=long), 503) == "the server's disk is full"
        assert feedback.get(toy_store, first.id).text == "あ"
        pages = 10_000
        assert client.post("/feedback", json=long).status_code == 202


@pytest.mark.parametrize("any_settings", ["postgresql"], indirect=True)
def test_postgresqls_full_disk_is_named(any_store):
    with pytest.raises(DiskFullError), any_store.writing() as session:
        session.execute(text("DO $$ BEGIN RAISE SQLSTATE '53100'; END $$"))


def test_a_start_with_no_room_for_sqlites_log_spends_the_reserve(
    toy_store, toy_starter, monkeypatch
):
    def migrate(_):
        if is_full():
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorcode = sqlite3.SQLITE_IOERR_SHMSIZE
            raise exc.OperationalError(None, None, error)

    monkeypatch.setattr("app.store.opening.migrate", migrate)
    monkeypatch.setattr("app.store.sqlite.TemporaryFile", no_room)
    is_full = (toy_store.settings.home / "reserve").exists
    assert is_full()
    open_store(toy_store.settings, toy_starter).close()
    is_full = toy_store.settings.home.exists
    with pytest.raises(DiskFullError):
        open_store(toy_store.settings, toy_starter)


def test_a_starter_that_does_not_fit_stops_only_a_first_start(
    toy_settings, toy_starter, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfile", no_room)
        with pytest.raises(DiskFullError):
            open_store(toy_settings, toy_starter)
    open_store(toy_settings, toy_starter).close()
    monkeypatch.setattr(shutil, "copyfile", no_room)
    with open_store(toy_settings) as store:
        assert [model.id for model in registry.listing(store).items] == ["toy-1"]
        assert [path.name for path in store.models_dir.iterdir()] == ["toy-1"]
