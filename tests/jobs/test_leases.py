import os
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from unittest.mock import patch

import pytest

from app.jobs import leases, queue, recovery
from app.jobs.attempt import Attempt, LeaseLostError
from app.jobs.execution import execute
from app.jobs.foreground import see_through
from app.jobs.requests import RetrainRequest
from app.jobs.supervisor import run_job
from app.store import corpora
from app.store.errors import ConflictError, UnavailableError
from app.store.tables import Corpus, Entry, Job, now
from tests.support.teaching import COMPUTER, finish, knows, queue_upload


@pytest.fixture
def job(any_store):
    return queue_upload(any_store, COMPUTER.pairs(10))


def abandon(store, lease):
    with store.writing() as session:
        session.get(Job, lease.job_id).lease_expires_at = now() - timedelta(seconds=1)
    recovery.requeue_abandoned(store)
    return queue.get(store, lease.job_id)


def test_a_job_delivered_many_times_runs_once(any_store, job):
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(run_job, [any_store] * 4, [job.id] * 4)) == 1
    assert not run_job(any_store, job.id)
    done = queue.get(any_store, job.id)
    assert (done.status, done.attempts, done.progress) == ("succeeded", 1, 1)


def test_an_abandoned_attempt_is_cleared_away_and_can_write_no_more(any_store, job):
    lease = leases.claim(any_store, job.id)
    attempt = Attempt(any_store, lease)
    half_installed = any_store.models_dir / f"adapted-{lease.token}"
    half_installed.mkdir()
    with attempt.writing() as session:
        session.add(Corpus(id=lease.token, name="half", format="tsv", state="filling"))
        session.flush()
        session.add(Entry(corpus_id=lease.token, kind="native", source="半分。"))
    assert corpora.listing(any_store).total == 0
    recovery.requeue_abandoned(any_store)
    assert queue.get(any_store, job.id).status == "running"

    assert abandon(any_store, lease).status == "queued"
    assert not attempt.scratch.exists()
    assert not half_installed.exists()
    with any_store.reading() as session:
        assert session.get(Corpus, lease.token) is None
    second = leases.claim(any_store, job.id)
    with pytest.raises(LeaseLostError):
        attempt.report("reading", 0.5)
    leases.end(any_store, lease, "failed", "too late")
    execute(any_store, second)
    assert queue.get(any_store, job.id).result["pairs"] == 10


def test_a_job_that_keeps_killing_its_worker_fails(any_store, job):
    for _ in range(leases.MAX_ATTEMPTS):
        state = abandon(any_store, leases.claim(any_store, job.id))
    assert state.status == "failed"
    assert "died 3 times" in state.error


def test_a_shutdown_uses_up_no_attempt(any_store, job):
    assert run_job(any_store, job.id, should_stop=lambda: True)
    state = queue.get(any_store, job.id)
    assert (state.status, state.attempts) == ("queued", 0)
    assert finish(any_store, job).status == "succeeded"
    with pytest.raises(ConflictError):
        queue.cancel(any_store, job.id)


@pytest.mark.parametrize("is_running", [False, True])
def test_a_cancelled_job_leaves_nothing(any_store, job, is_running):
    if is_running:
        assert run_job(any_store, job.id, lambda: not queue.cancel(any_store, job.id))
    else:
        queue.cancel(any_store, job.id)
    assert not run_job(any_store, job.id)
    assert queue.get(any_store, job.id).status == "cancelled"
    assert corpora.listing(any_store).total == 0
    assert not list(any_store.jobs_dir.iterdir())


def test_retrains_wait_for_earlier_uploads_and_for_their_own_first_language(any_store, job):
    first, second, korean = (
        queue.add_retrain(any_store, RetrainRequest(l1=l1)) for l1 in ("en", "English", "ko")
    )
    assert leases.claim(any_store, first.id) is None
    finish(any_store, job)
    assert leases.claim(any_store, second.id) is None
    lease = leases.claim(any_store, first.id)
    assert leases.claim(any_store, second.id) is None
    assert leases.claim(any_store, korean.id)
    leases.end(any_store, lease, "failed")
    assert leases.claim(any_store, second.id)


def test_with_no_worker_the_foreground_runs_what_its_job_waits_for(toy_store):
    queue_upload(toy_store, COMPUTER.pairs(10))
    job = see_through(toy_store, queue.add_retrain(toy_store, RetrainRequest()).id)
    assert job.status == "succeeded"
    assert knows(toy_store, COMPUTER)


def test_only_old_uploads_without_a_job_are_swept_away(any_store, job):
    for name in ("arriving", "abandoned"):
        (any_store.jobs_dir / name).mkdir()
    for name in ("abandoned", job.id):
        os.utime(any_store.jobs_dir / name, (0, 0))
    recovery.remove_leftovers(any_store)
    assert {path.name for path in any_store.jobs_dir.iterdir()} == {"arriving", job.id}


def test_an_attempt_outlives_progress_that_it_cannot_record(toy_store):
    job = queue_upload(toy_store, COMPUTER.pairs(10))
    attempt = Attempt(toy_store, leases.claim(toy_store, job.id))
    with patch.object(toy_store, "writing", side_effect=UnavailableError):
        attempt.report("lost", 0.1)
    attempt.report("told", 0.2)
    assert queue.get(toy_store, job.id).stage == "told"
