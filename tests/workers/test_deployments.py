"""Whole deployments, each part in a process of its own."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import select

from app.settings import Settings
from app.store.database import Database
from app.store.tables import Entry
from tests.support.api import FAULTY, MENDED
from tests.support.server import running_server
from tests.support.teaching import COMPUTER, await_job, tsv
from tests.support.waiting import wait_until
from tests.support.worker import running_worker

pytestmark = pytest.mark.slow

LONG = [(f"本が{n}冊います。", f"本が{n}冊あります。") for n in range(60_000)]


def upload(admin, pairs):
    return admin.post("/corpora", files={"file": ("pairs.tsv", tsv(pairs))})


def succeeded(admin, response):
    job = await_job(admin, response)
    assert job["status"] == "succeeded", job
    return job


def correct(client, text):
    return client.post("/correct", json={"text": text}).raise_for_status().json()


def await_model(client, model_id):
    # Each request has a new connection, so that they reach every process.
    def answers():
        return {
            client.get("/health", headers={"Connection": "close"}).json()["model"] for _ in range(8)
        }

    wait_until(lambda: answers() == {model_id}, f"{model_id} to be served")


def kill_if_midway(database, worker):
    # While we hold the write lock, the job cannot get any further.
    with database.writing() as session:
        if has_begun := session.scalar(select(Entry.id).limit(1)):
            worker.kill()
            worker.wait()
        return has_begun


def teach(admin):
    """Uploads and retrains without waiting in between; returns the new model's id."""
    assert correct(admin, COMPUTER.faulty)["corrected"] != COMPUTER.mended
    upload(admin, COMPUTER.pairs(40))
    result = succeeded(admin, admin.post("/retrain", json={}))["result"]
    assert result["activated"], result
    await_model(admin, result["model_id"])
    wait_until(
        lambda: correct(admin, COMPUTER.faulty)["corrected"] == COMPUTER.mended, "the lesson"
    )
    return result["model_id"]


def test_serve_alone_learns_and_swaps_models_under_load(settings):
    stop = threading.Event()

    def load(server):
        models = set()
        with server.client() as client:
            while not stop.wait(0.02):
                answer = correct(client, FAULTY)
                assert answer["corrected"] in MENDED
                models.add(answer["model"])
        return models

    with (
        running_server(settings.home, workers=2) as server,
        server.client(server.admin_key) as admin,
        ThreadPoolExecutor() as pool,
    ):
        starter = correct(admin, FAULTY)["model"]
        clients = [pool.submit(load, server) for _ in range(3)]
        try:
            taught = teach(admin)
            admin.post(f"/models/{starter}/activate").raise_for_status()
            await_model(admin, starter)
            assert admin.delete(f"/models/{taught}").status_code == 204
        finally:
            stop.set()
        assert set().union(*(client.result() for client in clients)) == {starter, taught}


def test_stopping_serve_stops_its_worker_and_the_next_start_resumes_the_job(settings):
    with running_server(settings.home) as server, server.client(server.admin_key) as admin:
        response = upload(admin, LONG)
        job = response.headers["Location"]
        wait_until(lambda: admin.get(job).json()["started_at"], "the job to start")
        assert server.stop() == 0, server.log()
        (worker,) = {event["process"] for event in server.events() if "workers" in event["logger"]}
        with pytest.raises(ProcessLookupError):
            os.kill(worker, 0)
    with running_server(settings.home) as server, server.client(server.admin_key) as admin:
        assert succeeded(admin, response)["result"]["pairs"] == len(LONG)
        assert admin.get("/corpora").json()["total"] == 1


def test_postgresql_redis_and_workers_that_come_and_go(
    settings, postgres_url, redis_server, toy_guard
):
    shared = {
        "TENSAKU_DATABASE_URL": postgres_url,
        "TENSAKU_BROKER_URL": redis_server.url,
        "TENSAKU_GUARD_SET": str(toy_guard),
    }
    home = settings.home
    with running_server(home, **shared) as server, server.client(server.admin_key) as admin:
        with (
            running_worker(home, TENSAKU_JOB_LEASE_SECONDS="8", **shared) as doomed,
            closing(Database(Settings(database_url=postgres_url))) as database,
        ):
            response = upload(admin, LONG)
            wait_until(lambda: kill_if_midway(database, doomed.process), "the first pairs")
        assert admin.get("/corpora").json()["total"] == 0

        with running_worker(home, **shared) as worker:
            job = succeeded(admin, response)
            assert job["attempts"] > 1
            again = upload(admin, COMPUTER.pairs(5)).json()["id"]
            worker.await_log(f"announces job {again}")
            corpus = f"/corpora/{job['result']['corpus_id']}"
            assert admin.get(f"{corpus}/pairs").content == tsv(LONG)
            admin.delete(corpus).raise_for_status()

            redis_server.stop()
            succeeded(admin, upload(admin, COMPUTER.pairs(5)))
            redis_server.start()

            teach(admin)
            assert worker.stop() == 0
        assert not list((home / "jobs").iterdir())
