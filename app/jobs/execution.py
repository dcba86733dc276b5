"""The process of one attempt at one job."""

import logging
import sys
import tempfile
from contextlib import suppress

from app.errors import TensakuError
from app.jobs import children, leases, queue, room
from app.jobs.attempt import Attempt, LeaseLostError
from app.jobs.requests import CompareRequest, ImportRequest, IngestRequest, RetrainRequest
from app.store.errors import UnavailableError
from app.store.queries import scrubbed
from app.store.store import Store

logger = logging.getLogger("app.jobs.execution")

_MAX_ERROR_CHARACTERS = 2000


def execute(store: Store, lease: leases.Lease) -> None:
    try:
        _work(Attempt(store, lease))
        return
    except Exception as error:
        if room.ran_out(error):
            message = room.NO_ROOM
            logger.error("Job %s failed, as %s", lease.job_id, message)
        elif isinstance(error, LeaseLostError | UnavailableError):
            return  # No fault of the job's: its supervisor decides what comes next.
        elif isinstance(error, TensakuError | OSError):
            message = str(error)
        else:
            message = f"an unexpected {type(error).__name__}; the worker's log has the details"
            logger.exception("Job %s failed", lease.job_id)
    # Admins have no use for the server's own paths.
    message = message.replace(f"{leases.scratch(store, lease)}/", "")
    with suppress(UnavailableError):
        leases.end(store, lease, "failed", scrubbed(message)[:_MAX_ERROR_CHARACTERS])


def _work(attempt: Attempt) -> None:
    job = queue.get(attempt.store, attempt.lease.job_id)
    # Each kind imports only what it needs: training takes seconds to load.
    if job.kind == "ingest":
        from app.jobs.ingestion import ingest

        ingest(attempt, IngestRequest.model_validate(job.parameters))
    elif job.kind == "retrain":
        from app.jobs.retraining import retrain

        retrain(attempt, RetrainRequest.model_validate(job.parameters))
    elif job.kind == "compare":
        from app.jobs.comparison import compare

        compare(attempt, CompareRequest.model_validate(job.parameters))
    else:
        from app.jobs.importing import import_model

        import_model(attempt, ImportRequest.model_validate(job.parameters))


if __name__ == "__main__":
    with Store(children.join_parent()) as own_store:
        own_lease = leases.Lease(*sys.argv[1:])
        # Temporary files can hold learners' text, and must go even if this process is killed.
        tempfile.tempdir = str(leases.scratch(own_store, own_lease))
        execute(own_store, own_lease)
