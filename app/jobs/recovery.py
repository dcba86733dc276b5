"""Takes up what killed processes left."""

import logging
import time

from sqlalchemy import select

from app.jobs import leases
from app.jobs.queue import UNFINISHED, remove_files
from app.store import corpora
from app.store.store import Store
from app.store.tables import Corpus, Job, now

logger = logging.getLogger(__name__)

# A folder without a job is an upload in progress, unless it is this old.
_ABANDONED_SECONDS = 24 * 3600


def requeue_abandoned(store: Store) -> None:
    expired = select(Job).where(Job.status == "running", Job.lease_expires_at < now())
    with store.reading() as session:
        jobs = session.scalars(expired).all()
    for job in jobs:
        if job.lease:
            logger.warning("Job %s has lost its worker", job.id)
            leases.end(store, leases.Lease(job.id, job.lease), "crashed")


def remove_leftovers(store: Store) -> None:
    with store.reading() as session:
        deleted = session.scalars(select(Corpus.id).where(Corpus.state == "deleted")).all()
        folders = {folder: session.get(Job, folder.name) for folder in store.jobs_dir.iterdir()}
    for corpus_id in deleted:
        corpora.purge(store, corpus_id)
    for folder, job in folders.items():
        if job is None and folder.exists():
            if time.time() - folder.stat().st_mtime > _ABANDONED_SECONDS:
                remove_files(store, folder.name)
        elif job and job.status not in UNFINISHED:
            remove_files(store, folder.name)
