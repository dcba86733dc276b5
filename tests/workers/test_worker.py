"""A worker's process, beside servers that hang."""

import re
from contextlib import ExitStack

import psutil
import pytest

from app.jobs import queue
from app.jobs.broker import announce
from app.settings import Settings
from app.store.opening import open_store
from tests.support.servers import Postgres
from tests.support.teaching import COMPUTER, queue_upload
from tests.support.waiting import wait_until
from tests.support.worker import running_worker

pytestmark = pytest.mark.slow


def await_success(store):
    job = queue_upload(store, COMPUTER.pairs(5))
    wait_until(lambda: queue.get(store, job.id).status not in queue.UNFINISHED, "the job")
    assert queue.get(store, job.id).status == "succeeded"


def start_long_job(store, worker):
    """Returns the job and its process."""
    job = queue_upload(store, COMPUTER.pairs(100) * 1000)
    (process,) = wait_until(psutil.Process(worker.process.pid).children, "the job's process")
    wait_until(lambda: "app.jobs.execution" in process.cmdline(), "the job's program")
    return job, process


def test_with_no_broker_jobs_run_without_celery(toy_store):
    # As an earlier release may have left it.
    (toy_store.settings.home / "queue").mkdir()
    (toy_store.settings.home / "queue" / "1.tensaku.msg").touch()
    with running_worker(toy_store.settings.home, PYTHONPROFILEIMPORTTIME="1") as worker:
        await_success(toy_store)
        assert worker.stop() == 0
        imported = set(re.findall(r"(?m)^import time:.*\| +(\w+)$", worker.log()))
    assert imported & {"workers", "celery", "kombu", "redis"} == {"workers"}


def test_a_redis_that_hangs_is_logged_and_holds_nothing_up(toy_store, redis_server, caplog):
    broker = Settings(broker_url=redis_server.url).broker
    with ExitStack() as hang:
        hang.enter_context(redis_server.hanging())
        with running_worker(toy_store.settings.home, TENSAKU_BROKER_URL=broker.url) as worker:
            job, process = start_long_job(toy_store, worker)
            process.suspend()
            announce(broker, "unheard")
            worker.await_log("Cannot connect")
            await_success(toy_store)
            wait_until(lambda: "Timeout" in caplog.text, "the announcement to fail")

            hang.close()
            announce(broker, "heard")
            worker.await_log("announces job heard")

            failures = worker.log().count("Cannot connect")
            hang.enter_context(redis_server.hanging())
            worker.await_log("Cannot connect", failures + 1)
            assert queue.get(toy_store, job.id).status == "running"
            assert worker.stop() == 0
    job = queue.get(toy_store, job.id)
    assert (job.status, job.attempts) == ("queued", 0)


def test_a_database_that_hangs_does_not_hold_up_a_stop(toy_settings, toy_starter):
    with Postgres() as database:
        settings = toy_settings.model_copy(update={"database_url": database.url})
        with (
            open_store(settings, toy_starter) as store,
            running_worker(settings.home, TENSAKU_DATABASE_URL=database.url) as worker,
        ):
            start_long_job(store, worker)
            with database.hanging():
                assert worker.stop() == 0
