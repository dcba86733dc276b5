"""`/retrain`, `/comparisons` and `/jobs`."""

from fastapi import Response

from app.api.admin.common import Job, Page, WindowDependency, queued
from app.api.dependencies import StoreDependency
from app.api.problems import problems
from app.api.routing import admin_router
from app.jobs import queue
from app.jobs.requests import CompareRequest, RetrainRequest
from app.store.tables import JobKind, JobStatus

router = admin_router("Jobs")


@router.post("/retrain", status_code=202, responses=problems(404, 409))
def retrain(store: StoreDependency, response: Response, body: RetrainRequest | None = None) -> Job:
    """Queues the training of a model, which goes live if it is no worse than the active one."""
    return queued(store, queue.add_retrain(store, body or RetrainRequest()), response)


@router.post("/comparisons", status_code=202, responses=problems(404))
def compare_models(store: StoreDependency, response: Response, body: CompareRequest) -> Job:
    """Queues a job that tries two models on the same sentences."""
    return queued(store, queue.add_comparison(store, body), response)


@router.get("/jobs")
def list_jobs(
    store: StoreDependency,
    window: WindowDependency,
    status: JobStatus | None = None,
    kind: JobKind | None = None,
) -> Page[Job]:
    return Page[Job].model_validate(queue.listing(store, window, status, kind))


@router.get("/jobs/{job_id}", responses=problems(404))
def get_job(store: StoreDependency, job_id: str) -> Job:
    return Job.model_validate(queue.get(store, job_id))


@router.post("/jobs/{job_id}/cancel", responses=problems(404, 409))
def cancel_job(store: StoreDependency, job_id: str) -> Job:
    """A queued job is cancelled at once, and a running one within seconds."""
    return Job.model_validate(queue.cancel(store, job_id))


@router.delete("/jobs/{job_id}", status_code=204, responses=problems(404, 409))
def delete_job(store: StoreDependency, job_id: str) -> None:
    """Erases a finished job with its result. The corpus or model that it made stays."""
    queue.delete(store, job_id)
