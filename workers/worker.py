"""A Celery worker with its one task, and a sweep for the jobs that no message will announce."""

import logging
import threading
import time

from celery.signals import setup_logging, worker_shutting_down

from app.jobs import broker, leases, recovery
from app.jobs.supervisor import run_job
from app.store.errors import UnavailableError
from app.store.store import Store

logger = logging.getLogger(__name__)

# An upload need not wait for a retrain.
DEFAULT_CONCURRENCY = 2

_SWEEP_SECONDS = 1
_TIDY_SECONDS = 600


class Worker:
    def __init__(self, store: Store, concurrency: int = DEFAULT_CONCURRENCY) -> None:
        self._store = store
        self._concurrency = concurrency
        self._busy: set[int] = set()
        self._stopping = threading.Event()

    def run(self) -> int:
        """Works until SIGTERM or Ctrl-C, which put its running jobs back in the queue."""
        app = broker.celery_app(self._store.settings)

        @app.task(name=broker.RUN_JOB)
        def run_job_task(job_id: str) -> None:
            self._run_job(job_id)

        worker_shutting_down.connect(lambda **_: self._stopping.set(), weak=False)
        setup_logging.connect(lambda **_: None, weak=False)  # Any receiver keeps ours in place.
        for chatty in ("celery", "kombu"):
            logging.getLogger(chatty).setLevel(logging.WARNING)
        threading.Thread(target=self._sweep_regularly, name="sweep", daemon=True).start()
        # Threads suffice, as each job has a process of its own.
        worker = app.Worker(
            pool="threads",
            concurrency=self._concurrency,
            quiet=True,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
        )
        logger.info("The worker is waiting for jobs")
        try:
            worker.start()
        finally:
            self._stopping.set()
        return int(worker.exitcode or 0)

    def _run_job(self, job_id: str) -> None:
        self._busy.add(threading.get_ident())
        try:
            if not self._stopping.is_set():
                run_job(self._store, job_id, self._stopping.is_set)
        except UnavailableError:
            logger.warning("Job %s waits for the database to return", job_id)
        finally:
            self._busy.discard(threading.get_ident())

    def _sweep_regularly(self) -> None:
        tidy_at = 0.0
        while not self._stopping.wait(_SWEEP_SECONDS):
            try:
                self._sweep()
                if time.monotonic() >= tidy_at:
                    tidy_at = time.monotonic() + _TIDY_SECONDS
                    recovery.remove_leftovers(self._store)
            except UnavailableError:
                continue
            except Exception:
                logger.exception("The sweep for jobs failed")

    def _sweep(self) -> None:
        recovery.requeue_abandoned(self._store)
        self._store.finish_scrubbing()
        with self._store.reading() as session:
            waiting = leases.startable(session)
        # Only as many as can start now, so that messages do not pile up behind a long job.
        for job in waiting[: self._concurrency - len(self._busy)]:
            broker.announce(self._store.settings, job.id)
