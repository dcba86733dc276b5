"""What the admin routes share: pages, forms, downloads and queued jobs."""

from datetime import datetime
from typing import Annotated, Any, Generic, TypeVar

from fastapi import Depends, Query, Response
from pydantic import BaseModel, ConfigDict, Field

from app.jobs.requests import CompareResult, IngestResult, ModelResult
from app.store import tables
from app.store.queries import Window
from app.store.store import Store

Item = TypeVar("Item")


class Stored(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    id: str
    created_at: datetime


class Page(BaseModel, Generic[Item]):
    model_config = ConfigDict(from_attributes=True)

    items: list[Item] = Field(description="Newest first.")
    total: int


class Job(Stored):
    kind: tables.JobKind
    status: tables.JobStatus
    stage: str | None = Field(description="For people to read; the wording may change.")
    progress: float = Field(description="From 0 to 1.")
    parameters: dict[str, Any]
    result: IngestResult | ModelResult | CompareResult | None
    error: str | None
    attempts: int
    cancel_requested: bool
    started_at: datetime | None
    finished_at: datetime | None


async def _window(
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
    offset: Annotated[int, Query(ge=0, le=1_000_000_000)] = 0,
) -> Window:
    return Window(limit, offset)


WindowDependency = Annotated[Window, Depends(_window)]


def queued(store: Store, job: tables.Job, response: Response) -> Job:
    if broker := store.settings.broker:
        # Celery is slow to import, and most server processes never queue a job.
        from app.jobs.broker import announce

        announce(broker, job.id)
    response.headers["Location"] = f"{store.settings.root_path}/jobs/{job.id}"
    return Job.model_validate(job)


def attachment(file_name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{file_name}"'}
