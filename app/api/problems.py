"""Errors as RFC 9457 problem documents."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from app.errors import InputError, LimitError, ModelError, TensakuError, is_disk_full
from app.store.errors import ConflictError, DiskFullError, NotFoundError, UnavailableError

MEDIA_TYPE = "application/problem+json"
EXPECTED_ERRORS = (TensakuError, HTTPException, RequestValidationError)
_RETRY_SOON = {"Retry-After": "1"}

_STATUS_OF_ERROR: dict[type, int] = {
    TensakuError: 400,
    NotFoundError: 404,
    ConflictError: 409,
    LimitError: 413,
    InputError: 422,
    ModelError: 422,
    UnavailableError: 503,
}
_MEANING = {
    400: "The request cannot be read.",
    401: "The key is missing, unknown or revoked.",
    403: "A client key was given where the admin key is needed.",
    404: "There is no such thing.",
    409: "The request conflicts with the present state.",
    413: "The request is past a size limit.",
    422: "A field is missing, of the wrong kind or past its limit.",
    429: "The key's rate limit is spent; `Retry-After` says for how many seconds.",
    503: "The service is overloaded, or cannot use its storage; try again after `Retry-After`.",
}
_MOST_FAULTS_LISTED = 10


class Fault(BaseModel):
    field: str = Field(description="The path to the faulty value.", examples=["body.texts.3"])
    detail: str = Field(examples=["String should have at most 10000 characters"])


class Problem(BaseModel):
    """An RFC 9457 problem document."""

    type: str = "about:blank"
    title: str = Field(description="The status in words.")
    status: int
    detail: str = Field(description="The cause, for a person to read.")
    errors: list[Fault] | None = Field(default=None, description="The first faulty fields.")


def problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """A route's `responses` for the errors that it can answer with."""
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {status: {"description": _MEANING[status], "content": content} for status in statuses}


def describe(error: Exception) -> tuple[Problem, Mapping[str, str] | None]:
    """What the caller is told of an error, and the headers that go with it."""
    # FastAPI reports an upload that it has no room to spool as a body that cannot be parsed.
    if is_disk_full(error) or is_disk_full(error.__cause__):
        return _problem(503, DiskFullError.for_callers), _RETRY_SOON
    if isinstance(error, HTTPException):
        return _problem(error.status_code, error.detail), error.headers
    if isinstance(error, TensakuError):
        status = next(_STATUS_OF_ERROR[c] for c in type(error).__mro__ if c in _STATUS_OF_ERROR)
        return _problem(status, str(error)), _RETRY_SOON if status == 503 else None
    if isinstance(error, RequestValidationError):
        faults = [
            Fault(field=".".join(map(str, fault["loc"])), detail=fault["msg"])
            for fault in error.errors()[:_MOST_FAULTS_LISTED]
        ]
        detail = "; ".join(f"{fault.field}: {fault.detail}" for fault in faults)
        return _problem(422, detail, faults), None
    return _problem(500, "The service failed. Its log has the cause under this request's id."), None


def problem_response(error: Exception) -> Response:
    problem, headers = describe(error)
    return Response(problem.model_dump_json(exclude_none=True), problem.status, headers, MEDIA_TYPE)


def _problem(status: int, detail: str, faults: list[Fault] | None = None) -> Problem:
    # A message may quote a file name that is not UTF-8, and must still be sendable.
    detail = detail.encode(errors="replace").decode()
    return Problem(title=HTTPStatus(status).phrase, status=status, detail=detail, errors=faults)
