"""Runs a job in a process of its own, and keeps its lease alive meanwhile.

So a cancellation takes hold at once, memory goes back, and a crash takes nothing else down.
"""

import logging
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress

from app.jobs import children, leases, queue, room
from app.store.errors import NotFoundError, UnavailableError
from app.store.store import Store
from app.store.tables import Ending

logger = logging.getLogger(__name__)

_LOOK_SECONDS = 0.25
_RENEWALS_PER_LEASE = 5


def run_job(store: Store, job_id: str, should_stop: Callable[[], bool] = lambda: False) -> bool:
    """False if the job is taken, over, or must wait. One that is stopped is queued again."""
    lease = leases.claim(store, job_id)
    if lease is None:
        return False
    logger.info("Job %s starts", job_id)
    ending: Ending = "crashed"
    try:
        child = children.spawn("app.jobs.execution", store.settings, *lease)
        try:
            ending = _watch(store, lease, child, should_stop)
        finally:
            children.kill(child)
    finally:
        # KenLM aborts its process when it cannot write.
        if ending == "crashed" and room.is_short(store):
            leases.end(store, lease, "failed", room.NO_ROOM)
        else:
            leases.end(store, lease, ending)
    with suppress(NotFoundError):
        logger.info("Job %s is now %s", job_id, queue.get(store, job_id).status)
    return True


def _watch(
    store: Store, lease: leases.Lease, child: children.Child, should_stop: Callable[[], bool]
) -> Ending:
    renewed = time.monotonic()
    while not should_stop():
        with suppress(subprocess.TimeoutExpired):
            child.wait(_LOOK_SECONDS)
            return "crashed"  # Unless it has recorded a result or a failure, which then stands.
        with suppress(UnavailableError):
            with store.reading() as session:
                if leases.held(session, lease) is None:
                    break
            if time.monotonic() - renewed > store.settings.job_lease_seconds / _RENEWALS_PER_LEASE:
                leases.renew(store, lease)
                renewed = time.monotonic()
    return "interrupted"
