"""What a running job holds: its folder, its progress, and its right to write."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pydantic import BaseModel
from sqlalchemy.orm import Session

from app.jobs import leases, room
from app.store.errors import DiskFullError, UnavailableError
from app.store.store import Store
from app.store.tables import Job, now

_REPORT_SECONDS = 0.5
_SHARE_OF_A_STEP = 0.25


class LeaseLostError(Exception):
    """The job was cancelled, or given to another worker."""


class Attempt:
    def __init__(self, store: Store, lease: leases.Lease) -> None:
        self.store = store
        self.lease = lease
        self.uploads = store.jobs_dir / lease.job_id
        self.scratch = leases.scratch(store, lease)
        self.scratch.mkdir(parents=True)
        self._stage = ""
        self._reported = 0.0

    @contextmanager
    def writing(self) -> Iterator[Session]:
        if room.is_short(self.store):
            raise DiskFullError(f"the disk is full: make room in {self.store.settings.home}")
        with self.store.writing() as session:
            if leases.held(session, self.lease) is None:
                raise LeaseLostError
            yield session

    def report(self, stage: str, progress: float) -> None:
        if stage == self._stage and time.monotonic() - self._reported < _REPORT_SECONDS:
            return
        try:
            with self.writing() as session:
                job = session.get_one(Job, self.lease.job_id)
                job.stage, job.progress = stage, max(job.progress, round(progress, 3))
        except DiskFullError:
            raise
        except UnavailableError:
            pass  # An hour's training is not given up because its progress could not be told.
        self._stage, self._reported = stage, time.monotonic()

    def phase(self, name: str, start: float, end: float) -> Callable[[str, int, int | None], None]:
        """Spreads steps, whose number is not known beforehand, between two marks of progress."""
        steps: dict[str, int] = {}

        def report(step: str, done: int, total: int | None) -> None:
            position = steps.setdefault(step, len(steps)) + (min(done / total, 1) if total else 0)
            left = (1 - _SHARE_OF_A_STEP) ** position
            self.report(f"{name}: {step}", end - (end - start) * left)

        return report

    def succeed(self, session: Session, result: BaseModel) -> None:
        """Call it in the transaction that publishes the work, so that both happen or neither."""
        job = session.get_one(Job, self.lease.job_id)
        job.status, job.stage, job.progress, job.finished_at = "succeeded", "done", 1.0, now()
        job.result = result.model_dump(mode="json")
        job.lease = job.lease_expires_at = None
