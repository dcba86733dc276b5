import io
import shutil
from pathlib import Path

import pytest
from sqlalchemy import func, select

from app.jobs import leases, queue, room
from app.jobs.attempt import Attempt
from app.jobs.requests import UPLOAD
from app.jobs.supervisor import run_job
from app.model import archives
from app.store import corpora, registry
from app.store.errors import DiskFullError
from app.store.tables import Corpus, Entry
from tests.support.teaching import COMPUTER, finish, queue_upload, try_import

FULL = Path("/dev/full")
needs_full = pytest.mark.skipif(not FULL.exists(), reason="this system has no /dev/full")


def count(store, table):
    with store.reading() as session:
        return session.scalar(select(func.count()).select_from(table))


def fill_disk(monkeypatch, when=lambda: True):
    usage = shutil.disk_usage

    def filled(path):
        return usage(path)._replace(free=1024) if when() else usage(path)

    monkeypatch.setattr(shutil, "disk_usage", filled)


def assert_failed_cleanly(store, job):
    assert (job.status, job.attempts, job.error) == ("failed", 1, room.NO_ROOM)
    assert not list(store.jobs_dir.iterdir())


@needs_full
def test_an_upload_that_finds_no_room_leaves_nothing(toy_store, monkeypatch):
    monkeypatch.setattr(queue, "new_id", lambda: "next")
    (toy_store.jobs_dir / "next").mkdir()
    (toy_store.jobs_dir / "next" / UPLOAD).symlink_to(FULL)
    with pytest.raises(DiskFullError):
        queue_upload(toy_store, COMPUTER.pairs(5))
    assert not list(toy_store.jobs_dir.iterdir())


def test_an_ingest_stops_while_there_is_room_to_undo_it(toy_store, monkeypatch):
    monkeypatch.setattr(corpora, "BATCH", 2)
    fill_disk(monkeypatch, when=lambda: count(toy_store, Entry))
    assert_failed_cleanly(toy_store, finish(toy_store, queue_upload(toy_store, COMPUTER.pairs(5))))
    assert count(toy_store, Corpus) == count(toy_store, Entry) == 0


@needs_full
def test_an_archive_that_finds_no_room_is_not_called_damaged(toy_store, monkeypatch):
    registry.export(toy_store, "toy-1", archive := io.BytesIO())
    monkeypatch.setattr(archives, "_extract", lambda *_: FULL.write_bytes(b"model"))
    assert_failed_cleanly(toy_store, try_import(toy_store, archive.getvalue()))


def test_a_process_that_dies_on_a_full_disk_is_not_tried_again(toy_store, monkeypatch):
    job = queue_upload(toy_store, COMPUTER.pairs(5))
    fill_disk(monkeypatch)
    monkeypatch.setattr("sys.executable", shutil.which("false"))
    run_job(toy_store, job.id)
    assert_failed_cleanly(toy_store, queue.get(toy_store, job.id))


def test_an_attempts_files_make_room_for_the_record_of_its_end(toy_store, monkeypatch):
    lease = leases.claim(toy_store, queue_upload(toy_store, COMPUTER.pairs(5)).id)
    scratch, writing = Attempt(toy_store, lease).scratch, toy_store.writing

    def writing_if_room():
        if scratch.exists():
            raise DiskFullError("no room")
        return writing()

    monkeypatch.setattr(toy_store, "writing", writing_if_room)
    leases.end(toy_store, lease, "failed", room.NO_ROOM)
    assert_failed_cleanly(toy_store, queue.get(toy_store, lease.job_id))
