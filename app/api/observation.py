"""Gives every request an id, a log line and a count, and answers for the ones that fail."""

import asyncio
import logging
import re
import time
import uuid
from collections.abc import Callable
from http import HTTPMethod

import structlog
from fastapi import Request, Response
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.api import metrics
from app.api.auth import key_id_of
from app.store.errors import UnavailableError

REQUEST_ID = "X-Request-ID"

_USABLE_ID = re.compile(r"[A-Za-z0-9_.:=/+-]{1,128}")
_CALLER_LEFT = 499  # as nginx has it
_POLLED_ROUTES = {"/health", "/metrics", "/v2/healthcheck"}

logger = logging.getLogger(__name__)


class Observation:
    def __init__(self, app: ASGIApp, on_error: Callable[[Request, Exception], Response]) -> None:
        self._app = app
        self._on_error = on_error

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = Request(scope)
        given_id = request.headers.get(REQUEST_ID, "")
        request_id = given_id if _USABLE_ID.fullmatch(given_id) else uuid.uuid4().hex
        started = time.perf_counter()
        status = None

        async def send_with_id(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                headers = MutableHeaders(scope=message)
                headers[REQUEST_ID] = request_id
                headers["X-Content-Type-Options"] = "nosniff"
            await send(message)

        with structlog.contextvars.bound_contextvars(request_id=request_id):
            try:
                await self._app(scope, receive, send_with_id)
            except ClientDisconnect:
                pass
            except asyncio.CancelledError:  # The time that a stop allows has run out.
                if status is None:
                    stopping = UnavailableError("The service is stopping. Try again in a moment.")
                    await self._on_error(request, stopping)(scope, receive, send_with_id)
            except Exception as error:
                logger.exception("request failed")
                if status is None:
                    await self._on_error(request, error)(scope, receive, send_with_id)
            finally:
                _record(request, status or _CALLER_LEFT, time.perf_counter() - started)


def _record(request: Request, status: int, seconds: float) -> None:
    # The route's pattern stands in for the path and the query, which may hold a learner's text.
    route = getattr(request.scope.get("route"), "path", "other")
    # Any word can come as the method, and each would be a time series for good.
    method = request.method if request.method in HTTPMethod.__members__ else "other"
    metrics.REQUESTS.labels(method, route, status).inc()
    metrics.REQUEST_SECONDS.labels(route).observe(seconds)
    fields = {
        "method": method,
        "route": route,
        "status": status,
        "milliseconds": round(seconds * 1000, 1),
        "key_id": key_id_of(request),
    }
    is_routine = route in _POLLED_ROUTES and status == 200
    logger.log(logging.DEBUG if is_routine else logging.INFO, "request", extra=fields)
