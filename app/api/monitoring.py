"""`/health` and `/metrics`."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from pydantic import BaseModel, Field

from app.api import metrics
from app.api.dependencies import ServiceDependency

router = APIRouter(tags=["Monitoring"])


class Health(BaseModel):
    status: Literal["ok"]
    version: str
    model: str = Field(description="The general model.")
    l1: list[str] = Field(description="The first languages that have a model of their own.")
    key_required: bool = Field(description="Whether `/correct` needs a key.")


@router.get("/health")
@router.head("/health", include_in_schema=False)
async def health(request: Request, service: ServiceDependency) -> Health:
    """Answers once a model is loaded. It asks nothing of the database and waits in no queue."""
    names = service.models.names()
    return Health(
        status="ok",
        version=request.app.version,
        model=names[None],
        l1=sorted(filter(None, names)),
        key_required=service.settings.require_key,
    )


@router.get("/metrics", response_class=PlainTextResponse)
def read_metrics(service: ServiceDependency) -> Response:
    """Prometheus metrics, summed over this server's processes."""
    return Response(metrics.exposition(service.models.names()), media_type=CONTENT_TYPE_PLAIN_0_0_4)
