"""`/models`."""

from contextlib import ExitStack
from datetime import datetime
from functools import partial
from tempfile import TemporaryFile
from typing import Annotated

from fastapi import Form, Request, Response, UploadFile
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict, Field
from starlette.background import BackgroundTask

from app.api import schemas
from app.api.admin.common import Job, Page, Stored, WindowDependency, attachment, queued
from app.api.correction import correct_texts
from app.api.dependencies import ServiceDependency, StoreDependency
from app.api.problems import problems
from app.api.routing import admin_router
from app.correction.edits import Correction
from app.evaluation.gate import Gate
from app.jobs import queue
from app.jobs.requests import ImportRequest, Name
from app.smt.tokenisers import Tokenisation
from app.store import registry, tables
from app.store.store import Store
from app.store.withdrawals import holds_deleted_text

router = admin_router("Models")

_CHUNK_BYTES = 1024**2


class Model(Stored):
    name: str | None
    origin: tables.Origin
    l1: str | None = Field(description="Empty for a general model.")
    active: bool
    activated_at: datetime | None
    tokenisation: Tokenisation
    parent_id: str | None = Field(description="The model that it was adapted from.")
    corpora: list[str]
    gate: Gate | None
    size_bytes: int = Field(description="With the files that it shares with its base.")
    holds_deleted_text: bool = False


class ModelChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: Name | None


class ModelUpload(ImportRequest):
    file: UploadFile = Field(description="A tar or zip of an exported model or of a Moses model.")


class _Archive(StreamingResponse):
    media_type = "application/gzip"


@router.get("/models")
def list_models(store: StoreDependency, window: WindowDependency) -> Page[Model]:
    models, total = registry.listing(store, window)
    return Page(items=[_described(store, model) for model in models], total=total)


@router.post("/models", status_code=202)
def import_model(
    store: StoreDependency,
    upload: Annotated[ModelUpload, Form(media_type="multipart/form-data")],
    response: Response,
) -> Job:
    """Queues an import. The model is scored beside the active one, and waits to be activated."""
    request = ImportRequest(l1=upload.l1, tokenisation=upload.tokenisation)
    return queued(store, queue.add_import(store, request, upload.file.file), response)


@router.get("/models/{model_id}", responses=problems(404))
def get_model(store: StoreDependency, model_id: str) -> Model:
    return _described(store, registry.get(store, model_id))


@router.patch("/models/{model_id}", responses=problems(404))
def rename_model(store: StoreDependency, model_id: str, body: ModelChange) -> Model:
    return _described(store, registry.rename(store, model_id, body.name))


@router.post(
    "/models/{model_id}/correct", response_model=schemas.CheckedCorrection, responses=problems(404)
)
async def try_model(
    request: Request, service: ServiceDependency, model_id: str, body: schemas.CorrectRequest
) -> Correction:
    """As `/correct`, with a model that need not be active. The first call waits for it to load."""
    corrector = await run_in_threadpool(service.models.on_trial, model_id)
    [correction] = await correct_texts(request, [body.text], body, corrector)
    return correction


@router.post("/models/{model_id}/activate", responses=problems(404))
def activate_model(store: StoreDependency, model_id: str) -> Model:
    """Makes it live within seconds, whatever the gate said: a rollback. Refuses a damaged one."""
    return _described(store, registry.activate(store, model_id))


@router.post("/models/{model_id}/deactivate", responses=problems(404, 409))
def deactivate_model(store: StoreDependency, model_id: str) -> Model:
    """Hands a first language back to the general model."""
    return _described(store, registry.deactivate(store, model_id))


@router.get("/models/{model_id}/archive", response_class=_Archive, responses=problems(404))
def export_model(store: StoreDependency, model_id: str) -> Response:
    # Packed first, so that a damaged model gets an error and not half a download.
    with ExitStack() as cleanup:
        file = cleanup.enter_context(TemporaryFile(dir=store.jobs_dir))
        registry.export(store, model_id, file)
        headers = attachment(f"{model_id}.tar.gz") | {"Content-Length": str(file.tell())}
        file.seek(0)
        chunks = iter(partial(file.read, _CHUNK_BYTES), b"")
        return _Archive(chunks, headers=headers, background=BackgroundTask(cleanup.pop_all().close))


@router.delete("/models/{model_id}", status_code=204, responses=problems(404, 409))
def delete_model(store: StoreDependency, model_id: str) -> None:
    registry.delete(store, model_id)


def _described(store: Store, model: tables.Model) -> Model:
    described = Model.model_validate(model)
    with store.reading() as session:
        described.holds_deleted_text = holds_deleted_text(session, model)
    return described
