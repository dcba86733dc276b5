"""Takes jobs from the database's queue. A broker, if there is one, only makes it look sooner."""

import logging
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from app.jobs import leases, recovery
from app.jobs.supervisor import run_job
from app.store.errors import UnavailableError
from app.store.store import Store

logger = logging.getLogger(__name__)

# An upload need not wait for a retrain.
DEFAULT_CONCURRENCY = 2

_STOP_SECONDS = 5
_LOOK_SECONDS = 0.2
_SWEEP_SECONDS = 1
_TIDY_SECONDS = 600


class Worker:
    def __init__(self, store: Store, concurrency: int = DEFAULT_CONCURRENCY) -> None:
        self._store = store
        self._concurrency = concurrency
        self._running: dict[str, threading.Thread] = {}
        self._woken = threading.Event()
        self._stopping = threading.Event()

    def run(self) -> None:
        """Works until SIGTERM or Ctrl-C, which put its running jobs back in the queue.

        Whatever can wait for the database or for Redis has a thread that we can leave behind.
        """
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: self._stopping.set())
        look_seconds = _LOOK_SECONDS
        if broker := self._store.settings.broker:
            from app.jobs.broker import listen

            listen(broker, self._woken.set)
            look_seconds = _SWEEP_SECONDS
        logger.info("The worker is waiting for jobs")
        _in_thread(self._sweep_regularly)
        taker = _in_thread(partial(self._take_jobs, look_seconds))
        # Waiting on the event would hold a lock that the signal's handler needs.
        while not self._stopping.is_set():
            time.sleep(_LOOK_SECONDS)
        self._woken.set()
        taker.join(_STOP_SECONDS)
        if taker.is_alive():
            logger.warning("The database is slow, so any running job is queued when its lease ends")

    def _take_jobs(self, look_seconds: float) -> None:
        while not self._stopping.is_set():
            with self._surviving("Looking for jobs"):
                self._start_jobs()
            self._woken.wait(look_seconds)
            self._woken.clear()
        for thread in self._running.values():
            thread.join()

    def _start_jobs(self) -> None:
        self._running = {job: thread for job, thread in self._running.items() if thread.is_alive()}
        if room := self._concurrency - len(self._running):
            with self._store.reading() as session:
                waiting = [job.id for job in leases.startable(session)]
            for job_id in [each for each in waiting if each not in self._running][:room]:
                # A thread suffices, as each job has a process of its own.
                self._running[job_id] = _in_thread(partial(self._run_job, job_id))

    def _run_job(self, job_id: str) -> None:
        with self._surviving(f"Job {job_id}"):
            if not self._stopping.is_set():
                run_job(self._store, job_id, self._stopping.is_set)

    def _sweep_regularly(self) -> None:
        tidy_at = 0.0
        while not self._stopping.wait(_SWEEP_SECONDS):
            with self._surviving("The sweep"):
                recovery.requeue_abandoned(self._store)
                self._store.finish_scrubbing()
                if time.monotonic() >= tidy_at:
                    tidy_at = time.monotonic() + _TIDY_SECONDS
                    recovery.remove_leftovers(self._store)

    @contextmanager
    def _surviving(self, what: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if not isinstance(error, UnavailableError):  # The store has logged that one's cause.
                logger.exception("%s failed", what)
            self._stopping.wait(_SWEEP_SECONDS)


def _in_thread(work: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread
