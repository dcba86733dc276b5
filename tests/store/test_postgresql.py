"""Behind PgBouncer, and with a server that is slow or hangs."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import text

from app.api.application import create_app
from app.api.feedback import _THREADS
from app.store import corpora, feedback, keys
from app.store.errors import UnavailableError
from app.store.opening import open_store
from app.store.store import Store
from tests.support.api import bearer, problem
from tests.support.pgbouncer import PgBouncer
from tests.support.server import ADMIN_KEY
from tests.support.teaching import COMPUTER, upload
from tests.support.waiting import PATIENCE_SECONDS, wait_until

FEEDBACK = {"kind": "corrected", "text": "駅を行く。", "corrected": "駅に行く。"}


@pytest.fixture
def pool():
    threads = ThreadPoolExecutor(120)
    yield threads
    threads.shutdown(wait=False)


@pytest.fixture
def pg_store(request, postgres_url, toy_settings, toy_starter):
    with ExitStack() as stack:
        url = postgres_url
        if getattr(request, "param", None) == "pgbouncer":
            url = stack.enter_context(PgBouncer(url)).url
        settings = toy_settings.model_copy(update={"database_url": f"{url}?connect_timeout=2"})
        yield stack.enter_context(open_store(settings, toy_starter))


@pytest.mark.parametrize("pg_store", ["pgbouncer"], indirect=True)
def test_all_works_behind_pgbouncer(pg_store, pool):
    _, key = keys.create(pg_store, "an app")

    def use(_):
        assert keys.authenticate(pg_store, key)
        return feedback.submit(pg_store, **FEEDBACK).id

    ids = list(pool.map(use, range(40)))
    assert feedback.review(pg_store, ids, "approved").reviewed == 40
    upload(pg_store, COMPUTER.pairs(10))
    for corpus in corpora.listing(pg_store).items:
        assert list(corpora.pairs(pg_store, corpus.id))
        corpora.delete(pg_store, corpus.id, confirmed=True)


@pytest.mark.parametrize("pg_store", ["pgbouncer"], indirect=True)
def test_a_slow_statement_and_the_writers_behind_it_are_not_cut_off(pg_store, pool):
    with Store(pg_store.settings) as other, other.writing() as session:
        # More of them than PgBouncer has connections.
        waiting = [pool.submit(feedback.submit, pg_store, **FEEDBACK) for _ in range(10)]
        session.execute(text("SELECT pg_sleep(4.5)"))
        assert not any(each.done() for each in waiting)
    assert all(each.result(PATIENCE_SECONDS) for each in waiting)


@pytest.mark.parametrize("pg_store", ["pgbouncer"], indirect=True)
def test_a_hang_ends_a_transaction_in_progress(pg_store, _postgres, pool):
    def write(hang):
        with pg_store.writing() as session:
            hang.enter_context(_postgres.hanging())
            session.execute(text("SELECT 1"))

    with ExitStack() as hang, pytest.raises(UnavailableError):
        pool.submit(write, hang).result(PATIENCE_SECONDS)
    wait_until(lambda: not pool.submit(keys.create, pg_store, "a").exception(), "a write")


@pytest.mark.parametrize("pg_store", ["pgbouncer"], indirect=True)
def test_a_query_that_pgbouncer_holds_for_a_stopped_server_is_given_up(pg_store, _postgres, pool):
    def read():
        with pg_store.reading() as session:
            session.connection()  # past the pool's ping, which has a deadline of its own
            _postgres.stop()
            session.execute(text("SELECT 1"))

    try:
        # PgBouncer itself gives up after two minutes, with another error.
        with pytest.raises(UnavailableError) as failure:
            pool.submit(read).result(PATIENCE_SECONDS)
        assert "no answer" in failure.value.cause
    finally:
        _postgres.stop()
        _postgres.start()


def test_a_pooled_connection_that_alone_hangs_is_replaced(pg_store, pool):
    with pg_store.reading() as session:
        backend = session.scalar(text("SELECT pg_backend_pid()"))
    os.kill(backend, signal.SIGSTOP)
    try:
        pool.submit(pg_store.ping).result(PATIENCE_SECONDS)
    finally:
        os.kill(backend, signal.SIGCONT)


def test_feedback_that_waits_holds_up_no_other_request(pg_store, pool, monkeypatch):
    monkeypatch.setattr("app.api.service.open_store", lambda _: pg_store)
    _, key = keys.create(pg_store, "an app")
    with TestClient(create_app(pg_store.settings)) as client:
        with pg_store.writing():
            sent = [pool.submit(client.post, "/feedback", json=FEEDBACK) for _ in range(50)]
            wait_until(lambda: not _THREADS.available_tokens, "the feedback to arrive")
            assert client.get("/metrics").is_success
            assert client.post("/correct", json={"text": "本だ。"}, headers=bearer(key)).is_success
            assert not any(each.done() for each in sent)
        assert {each.result(PATIENCE_SECONDS).status_code for each in sent} == {202}


def test_the_service_outlives_a_hang_and_can_be_stopped_in_one(
    pg_store, _postgres, pool, monkeypatch
):
    monkeypatch.setattr("app.api.service.open_store", lambda _: pg_store)
    _, key = keys.create(pg_store, "an app")
    sentence = {"text": "本です。"}
    with ExitStack() as running:
        client = running.enter_context(TestClient(create_app(pg_store.settings)))
        calls = [
            lambda: client.post("/correct", json=sentence, headers=bearer(key)),
            lambda: client.post("/feedback", json=FEEDBACK),
            lambda: client.get("/corpora", headers=bearer(ADMIN_KEY)),
        ]
        with _postgres.hanging():
            answers = [pool.submit(call) for call in calls * 40]
            assert client.post("/correct", json=sentence).is_success
            assert client.get("/metrics").is_success
            details = {problem(each.result(PATIENCE_SECONDS), 503) for each in answers}
            assert details == {"the database is unreachable or busy"}
        wait_until(lambda: all(call().is_success for call in calls), "the service to recover")
        with _postgres.hanging():
            problem(pool.submit(calls[0]).result(PATIENCE_SECONDS), 503)
            pool.submit(running.close).result(PATIENCE_SECONDS)
