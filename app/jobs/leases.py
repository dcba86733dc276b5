"""Who may work on a job. Each attempt holds a lease, and can write only while it does."""

import shutil
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from app.jobs.queue import UNFINISHED, remove_files
from app.store import corpora, registry
from app.store.errors import DiskFullError
from app.store.store import Store
from app.store.tables import Ending, Job, Model, new_id, now

MAX_ATTEMPTS = 3


class Lease(NamedTuple):
    """The token also names all that the attempt makes, which can so be found after a crash."""

    job_id: str
    token: str


def scratch(store: Store, lease: Lease) -> Path:
    return store.jobs_dir / lease.job_id / lease.token


def unfinished(session: Session) -> list[Job]:
    query = select(Job).where(Job.status.in_(UNFINISHED)).order_by(Job.created_at, Job.id)
    return list(session.scalars(query))


def blocker(job: Job, jobs: list[Job]) -> Job | None:
    """A retrain waits for the uploads made before it, and for its first language's retrains."""
    if job.kind != "retrain":
        return None
    for other in jobs:
        is_earlier = (other.created_at, other.id) < (job.created_at, job.id)
        is_rival = other.kind == "retrain" and other.parameters["l1"] == job.parameters["l1"]
        if is_earlier and (is_rival or other.kind == "ingest"):
            return other
        if is_rival and other.status == "running" and other is not job:
            return other
    return None


def startable(session: Session) -> list[Job]:
    jobs = unfinished(session)
    return [job for job in jobs if job.status == "queued" and not blocker(job, jobs)]


def claim(store: Store, job_id: str) -> Lease | None:
    with store.writing() as session:
        job = next((job for job in startable(session) if job.id == job_id), None)
        if job is None:
            return None
        lease = Lease(job.id, new_id())
        job.status, job.stage, job.started_at = "running", "starting", now()
        job.lease, job.lease_expires_at = lease.token, _expiry(store)
        job.attempts += 1
        return lease


def held(session: Session, lease: Lease) -> Job | None:
    """The job, if this attempt may go on with it."""
    alive = Job.ending.is_(None), Job.cancel_requested.is_(False)
    return session.scalar(select(Job).where(_is_of(lease), *alive))


def renew(store: Store, lease: Lease) -> None:
    with store.writing() as session:
        if job := held(session, lease):
            job.lease_expires_at = _expiry(store)


def end(store: Store, lease: Lease, ending: Ending, error: str | None = None) -> None:
    """Clears away an attempt. Harmless after its success, twice over, or when cut short."""
    try:
        _mark(store, lease, ending, error)
    except DiskFullError:
        shutil.rmtree(scratch(store, lease), ignore_errors=True)
        _mark(store, lease, ending, error)
    _discard(store, lease)
    with store.writing() as session:
        if job := session.scalar(select(Job).where(_is_of(lease))):
            _settle(job)
        # An admin may delete a job the moment that it has finished.
        job = session.get(Job, lease.job_id)
        is_over = job is None or job.status not in UNFINISHED
    if is_over:
        remove_files(store, lease.job_id)


def _mark(store: Store, lease: Lease, ending: Ending, error: str | None) -> None:
    with store.writing() as session:
        if job := session.scalar(select(Job).where(_is_of(lease), Job.ending.is_(None))):
            job.ending, job.error = ending, error


def _is_of(lease: Lease) -> ColumnElement[bool]:
    return (Job.id == lease.job_id) & (Job.lease == lease.token) & (Job.status == "running")


def _expiry(store: Store) -> datetime:
    return now() + timedelta(seconds=store.settings.job_lease_seconds)


def _discard(store: Store, lease: Lease) -> None:
    shutil.rmtree(scratch(store, lease), ignore_errors=True)
    corpora.purge(store, lease.token)
    for folder in list(store.models_dir.glob(f"*-{lease.token}")):
        with store.reading() as session:
            if session.get(Model, folder.name) is None:
                registry.remove_files(store, folder.name)
    registry.prune_cache(store)


def _settle(job: Job) -> None:
    ending, job.ending, job.lease, job.lease_expires_at = job.ending, None, None, None
    if job.cancel_requested:
        job.status, job.finished_at = "cancelled", now()
    elif ending == "failed":
        job.status, job.finished_at = "failed", now()
    elif ending == "crashed" and job.attempts >= MAX_ATTEMPTS:
        job.status, job.finished_at = "failed", now()
        job.error = f"the job's process died {job.attempts} times, perhaps for lack of memory"
    else:
        job.status, job.stage, job.progress = "queued", None, 0.0
        job.attempts -= ending == "interrupted"
