import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from alembic import command
from sqlalchemy import insert, text

from app.errors import InputError
from app.settings import Settings, load_settings
from app.store import corpora, entries, keys, registry
from app.store.errors import UnavailableError
from app.store.opening import open_store
from app.store.queries import EVERYTHING
from app.store.schema import alembic_config
from app.store.store import Store
from app.store.tables import Corpus, now
from tests.support.servers import free_port
from tests.support.teaching import COMPUTER, knows, retrain, upload


def test_the_migrations_give_exactly_the_tables(any_store):
    with any_store.writing() as session:
        command.check(alembic_config(session.connection()))


def test_the_bad_rows_that_a_release_listed_are_among_what_was_left_out(any_settings, toy_starter):
    row = {"line": 3, "reason": "malformed", "detail": "a quotation mark is not closed"}
    any_settings.home.mkdir(parents=True, exist_ok=True)
    with Store(any_settings) as released, released.writing() as session:
        command.upgrade(alembic_config(session.connection()), "0001")
        corpus = {"id": "old", "created_at": now(), "name": "", "format": "csv", "state": "ready"}
        session.execute(insert(Corpus).values(**corpus, statistics={"bad_rows": [row]}))
    with open_store(any_settings, toy_starter) as store:
        [found] = entries.left_out(store, "old", EVERYTHING).items
    assert (found.line, found.reason, found.detail) == tuple(row.values())


def _start(settings, starter, barrier):
    barrier.wait()
    with open_store(settings, starter) as store:
        return keys.ensure_admin_key(store), [model.id for model in registry.listing(store).items]


def test_simultaneous_starts_prepare_the_store_once(any_settings, toy_starter):
    settings = any_settings.model_copy(update={"admin_key": None})
    barrier = Barrier(3)
    with ThreadPoolExecutor(3) as pool:
        starts = [pool.submit(_start, settings, toy_starter, barrier) for _ in range(3)]
        shown, models = zip(*(start.result() for start in starts), strict=True)
    assert sum(key is not None for key in shown) == 1
    assert models == (["toy-1"],) * 3


def test_a_database_of_a_newer_release_is_refused(toy_store, toy_starter):
    with toy_store.writing() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(InputError, match="newer release"):
        open_store(toy_store.settings, toy_starter)


def test_a_reader_does_not_wait_for_a_writer(any_store):
    with any_store.writing(), ThreadPoolExecutor() as pool:
        assert pool.submit(corpora.listing, any_store).result().total == 0


def test_times_come_back_in_utc(any_store):
    created = registry.get(any_store, "toy-1").created_at
    assert created.utcoffset() == timedelta(0)
    assert timedelta(0) < now() - created < timedelta(hours=1)


def test_a_data_folder_can_be_moved(toy_settings, toy_starter, tmp_path):
    with open_store(toy_settings, toy_starter) as store:
        upload(store, COMPUTER.pairs(10))
        retrain(store)
    home = shutil.move(toy_settings.home, tmp_path / "移動 100%?")
    with open_store(toy_settings.model_copy(update={"home": home}), toy_starter) as store:
        assert knows(store, COMPUTER)
        assert retrain(store)["activated"]
    assert not toy_settings.home.exists()


def test_an_unreachable_database_is_named_without_its_password(tmp_path):
    url = f"postgres://user:hunter2@127.0.0.1:{free_port()}/name"
    with pytest.raises(UnavailableError, match="database is unreachable") as caught:
        open_store(Settings(home=tmp_path, database_url=url))
    assert "127.0.0.1" not in str(caught.value)
    assert "refused" in caught.value.cause
    assert "hunter2" not in caught.value.cause


@pytest.mark.parametrize(
    "url", ["tensaku.db", "mysql://host/name", "sqlite://", "postgres://h:p/n"]
)
def test_an_unusable_database_url_is_refused(tmp_path, url):
    with pytest.raises(InputError, match="TENSAKU_DATABASE_URL must look like"):
        open_store(Settings(home=tmp_path, database_url=url))


@pytest.mark.parametrize("name", ["TENSAKU_BROKER_URL", "TENSAKU_MAX_UPLOAD_BYTES"])
def test_a_bad_setting_is_named(monkeypatch, name):
    monkeypatch.setenv(name, "lots")
    with pytest.raises(InputError, match=name):
        load_settings()


def test_an_empty_variable_counts_as_unset(monkeypatch):
    monkeypatch.setenv("TENSAKU_ADMIN_KEY", "")
    assert load_settings().admin_key is None
