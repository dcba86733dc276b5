"""Puts the service together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from http import HTTPStatus
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline

from app import web
from app.api import admin, correction, document, feedback, monitoring, points
from app.api.languagetool import routes as languagetool
from app.api.observation import REQUEST_ID, Observation
from app.api.paths import Paths
from app.api.problems import EXPECTED_ERRORS, problem_response
from app.api.routing import allowed_methods
from app.api.service import open_service
from app.settings import Settings, load_settings


def create_app(settings: Settings | None = None) -> FastAPI:
    settings = settings or load_settings()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with open_service(settings) as app.state.service:
            yield

    app = FastAPIOffline(
        title="Tensaku",
        version=version("tensaku"),
        description=document.DESCRIPTION,
        license_info={
            "name": "MIT; starter model CC BY-SA 4.0",
            "identifier": "MIT AND CC-BY-SA-4.0",
        },
        lifespan=lifespan,
        servers=[{"url": settings.root_path}] if settings.root_path else None,
        docs_url=None,  # its links would lose a proxy's prefix
        redoc_url=None,  # it fetches its logo from a CDN
        static_url=f"/{document.ASSETS}",
        redirect_slashes=False,  # `Paths` does it, with relative URLs
        generate_unique_id_function=lambda route: route.name,
        # FastAPI's own telemetry would export query strings and messages, and so learners' text.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        exception_handlers=dict.fromkeys(EXPECTED_ERRORS, _handle_error),
    )
    for part in (correction, points, feedback, languagetool, monitoring, admin, document):
        app.include_router(part.router)
    web.add_pages(app)
    app.openapi = partial(document.complete, app.openapi)  # type: ignore[method-assign]

    app.add_middleware(Paths, routes=app.routes, prefix=settings.root_path)
    app.add_middleware(Observation, on_error=_error_response)
    if origins := settings.cors_origins.replace(",", " ").split():
        app.add_middleware(
            CORSMiddleware,
            allow_origins=[origin.rstrip("/").lower() for origin in origins],
            allow_methods=["*"],
            allow_headers=["*"],
            allow_private_network=True,
            expose_headers=[REQUEST_ID, "Retry-After"],
        )
    return app


def _error_response(request: Request, error: Exception) -> Response:
    if languagetool.owns_path(request.scope["path"]):
        return languagetool.error_response(error)
    return problem_response(error)


async def _handle_error(request: Request, error: Exception) -> Response:
    response = _error_response(request, error)
    if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        response.headers["Allow"] = allowed_methods(request)
    return response
