"""Queueing, following and cancelling jobs."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from pydantic import BaseModel

from app.corpus.options import ReadOptions
from app.errors import LimitError, is_disk_full
from app.jobs.requests import (
    CORRECTIONS,
    UPLOAD,
    CompareRequest,
    ImportRequest,
    IngestRequest,
    RetrainRequest,
)
from app.store.corpora import MAX_NAME_CHARACTERS, READY, replaceable
from app.store.errors import ConflictError, DiskFullError, UnavailableError
from app.store.queries import (
    EVERYTHING,
    Listing,
    Window,
    fetch,
    newest_first,
    require_language,
    require_storable,
    scrubbed,
)
from app.store.registry import base_for
from app.store.store import Store
from app.store.tables import Corpus, Job, JobKind, JobStatus, Model, new_id, now

UNFINISHED = ("queued", "running")

_CHUNK_BYTES = 1024**2


def ingest_request(
    store: Store,
    *,
    file_name: str | None,
    name: str | None = None,
    options: ReadOptions,
    replaces: str | None = None,
) -> IngestRequest:
    require_storable(name=name, **{key: str(value) for key, value in options})
    if replaces:
        with store.reading() as session:
            replaceable(session, replaces)
    # A name that is not UTF-8, as from a Japanese zip file, is no reason to refuse the file.
    file_name = file_name and scrubbed(file_name)[-MAX_NAME_CHARACTERS:]
    return IngestRequest(
        name=name or file_name or "upload",
        file_name=file_name,
        options=options,
        replaces=replaces or None,
        is_named=bool(name),
    )


def add_ingest(
    store: Store, request: IngestRequest, file: IO[bytes], corrections: IO[bytes] | None = None
) -> Job:
    files = {UPLOAD: file, CORRECTIONS: corrections} if corrections else {UPLOAD: file}
    return _add(store, "ingest", request, files)


def add_retrain(store: Store, request: RetrainRequest) -> Job:
    l1 = require_language(request.l1)
    require_storable(name=request.name)
    with store.reading() as session:
        for corpus_id in request.corpora or ():
            fetch(session, Corpus, corpus_id, READY)
        base = base_for(session, l1)
    if request.mode == "adapt" and request.tokenisation not in (None, base.tokenisation):
        raise ConflictError(
            f"{base.id} works on {base.tokenisation}, and adapting keeps that: "
            f"a model of {request.tokenisation} needs the mode scratch"
        )
    return _add(store, "retrain", request.model_copy(update={"l1": l1}), {})


def add_import(store: Store, request: ImportRequest, archive: IO[bytes]) -> Job:
    request = request.model_copy(update={"l1": require_language(request.l1)})
    return _add(store, "import", request, {UPLOAD: archive})


def add_comparison(store: Store, request: CompareRequest) -> Job:
    with store.reading() as session:
        for model_id in (request.baseline, request.candidate):
            fetch(session, Model, model_id)
        if request.corpus:
            fetch(session, Corpus, request.corpus, READY)
    return _add(store, "compare", request, {})


def get(store: Store, job_id: str) -> Job:
    with store.reading() as session:
        return fetch(session, Job, job_id)


def listing(
    store: Store,
    window: Window = EVERYTHING,
    status: JobStatus | None = None,
    kind: JobKind | None = None,
) -> Listing[Job]:
    filters = [
        column == value for column, value in ((Job.status, status), (Job.kind, kind)) if value
    ]
    return newest_first(store, Job, window, *filters)


def cancel(store: Store, job_id: str) -> Job:
    """A queued job ends now, and a running one as soon as its worker looks."""
    with store.writing() as session:
        job = fetch(session, Job, job_id)
        if job.status in ("succeeded", "failed"):
            raise ConflictError(f"the job has already {job.status}")
        job.cancel_requested = True
        if job.status == "queued":
            job.status, job.finished_at = "cancelled", now()
    if job.status == "cancelled":
        remove_files(store, job.id)
    return job


def delete(store: Store, job_id: str) -> None:
    with store.writing() as session:
        job = fetch(session, Job, job_id)
        if job.status in UNFINISHED:
            raise ConflictError(f"the job is {job.status}: cancel it first")
        session.delete(job)
    remove_files(store, job.id)
    store.scrub()


def remove_files(store: Store, job_id: str) -> None:
    shutil.rmtree(store.jobs_dir / job_id, ignore_errors=True)


@contextmanager
def saved_for_now(store: Store, files: Sequence[IO[bytes]]) -> Iterator[list[Path]]:
    """Where a job's files would lie, so that what a killed process leaves is cleared away too."""
    folder = new_id()
    try:
        for number, file in enumerate(files):
            _save(store, folder, str(number), file)
        yield [store.jobs_dir / folder / str(number) for number in range(len(files))]
    finally:
        remove_files(store, folder)


def _add(store: Store, kind: JobKind, request: BaseModel, files: Mapping[str, IO[bytes]]) -> Job:
    job = Job(id=new_id(), kind=kind, parameters=request.model_dump(mode="json"))
    try:
        for name, file in files.items():
            _save(store, job.id, name, file)
        with store.writing() as session:
            session.add(job)
    except BaseException:
        remove_files(store, job.id)
        raise
    return job


def _save(store: Store, job_id: str, name: str, file: IO[bytes]) -> None:
    limit = store.settings.max_upload_bytes
    try:
        (store.jobs_dir / job_id).mkdir(exist_ok=True)
        with (store.jobs_dir / job_id / name).open("wb") as saved:
            while chunk := file.read(_CHUNK_BYTES):
                if saved.tell() + len(chunk) > limit:
                    raise LimitError(f"the file is over {limit:,} bytes (TENSAKU_MAX_UPLOAD_BYTES)")
                saved.write(chunk)
    except OSError as error:
        if is_disk_full(error):
            raise DiskFullError(f"the disk is full: make room in {store.jobs_dir}") from error
        raise UnavailableError(f"the upload could not be saved: {error.strerror}") from error
