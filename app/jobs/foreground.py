"""Seeing a job through without a worker, for the command line."""

import time
from collections.abc import Callable

from app.jobs import leases, queue, recovery
from app.jobs.supervisor import run_job
from app.store.store import Store
from app.store.tables import Job

_LOOK_SECONDS = 0.25


def see_through(store: Store, job_id: str, show: Callable[[Job], None] = lambda _: None) -> Job:
    """Runs the job and any that it waits for, or follows them where a worker was quicker."""

    def look() -> bool:
        show(queue.get(store, job_id))
        return False

    try:
        while (job := queue.get(store, job_id)).status in queue.UNFINISHED:
            show(job)
            recovery.requeue_abandoned(store)
            if not run_job(store, _first_in_line(store, job).id, should_stop=look):
                time.sleep(_LOOK_SECONDS)
    except KeyboardInterrupt:
        if queue.get(store, job_id).status in queue.UNFINISHED:
            queue.cancel(store, job_id)
        raise
    show(job)
    return job


def _first_in_line(store: Store, job: Job) -> Job:
    with store.reading() as session:
        jobs = leases.unfinished(session)
    while job.status == "queued" and (ahead := leases.blocker(job, jobs)):
        job = ahead
    return job
