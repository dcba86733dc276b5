"""Routers whose routes check the caller's key first, and only then read a bounded body.

A dependency could not do this: FastAPI reads the whole body before it runs any.
"""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response, Security
from fastapi.params import Form
from fastapi.routing import APIRoute, iter_route_contexts
from fastapi.security import HTTPBearer
from starlette.exceptions import HTTPException as StarletteHTTPException
from starlette.requests import ClientDisconnect

from app.api.auth import admit_admin, admit_client
from app.api.bodies import BoundedRequest
from app.api.dependencies import service_of
from app.api.problems import problems

# These only describe the keys in the OpenAPI document.
_ADMIN_KEY = HTTPBearer(scheme_name="AdminKey", description="The admin key.", auto_error=False)
CLIENT_KEY = HTTPBearer(
    scheme_name="ClientKey",
    description="A client key or the admin key. Optional unless `TENSAKU_REQUIRE_KEY` is set.",
    auto_error=False,
)


class _GuardedRoute(APIRoute):
    takes_uploads = False

    async def admit(self, request: Request) -> None:
        raise NotImplementedError

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        takes_json = self.body_field and not isinstance(self.body_field.field_info, Form)

        async def guarded(request: Request) -> Response:
            await self.admit(request)
            if takes_json:
                _check_labelled_as_json(request)
            settings = (await service_of(request)).settings
            is_upload = self.takes_uploads and not takes_json
            max_bytes = settings.max_upload_bytes if is_upload else settings.max_body_bytes
            try:
                return await handle(BoundedRequest(request, max_bytes))
            except StarletteHTTPException as error:
                # FastAPI calls a body that was broken off a bad request.
                if isinstance(error.__cause__, ClientDisconnect):
                    raise ClientDisconnect from error
                raise

        return guarded


class _AdminRoute(_GuardedRoute):
    takes_uploads = True

    async def admit(self, request: Request) -> None:
        await admit_admin(request)


class _ClientRoute(_GuardedRoute):
    async def admit(self, request: Request) -> None:
        await admit_client(request)


class _ExamplesRoute(_GuardedRoute):
    async def admit(self, request: Request) -> None:
        is_public = (await service_of(request)).settings.public_examples
        await (admit_client if is_public else admit_admin)(request)


def admin_router(tag: str) -> APIRouter:
    return _router(tag, _AdminRoute, _ADMIN_KEY, 403)


def client_router(tag: str) -> APIRouter:
    return _router(tag, _ClientRoute, CLIENT_KEY, 429)


def examples_router(tag: str) -> APIRouter:
    """For the admin, and for clients too where `TENSAKU_PUBLIC_EXAMPLES` is set."""
    return _router(tag, _ExamplesRoute, _ADMIN_KEY, 403, 429)


def allowed_methods(request: Request) -> str:
    """For a 405, in which Starlette lists those of only the first route with the path."""
    path = getattr(request.scope.get("route"), "path", None)
    routes = [route for route in iter_route_contexts(request.app.routes) if route.path == path]
    methods = {method for route in routes for method in route.methods or ()}
    return ", ".join(sorted(methods or {"GET", "HEAD"}))  # static files have no route of their own


def _router(tag: str, route_class: type[APIRoute], key: HTTPBearer, *refusals: int) -> APIRouter:
    return APIRouter(
        tags=[tag],
        route_class=route_class,
        dependencies=[Security(key)],
        responses=problems(*sorted([400, 401, 413, 422, 503, *refusals])),
    )


def _check_labelled_as_json(request: Request) -> None:
    """Names the cause when `curl -d` has labelled JSON as a form."""
    headers = request.headers
    has_body = headers.get("Content-Length", "0") != "0" or "Transfer-Encoding" in headers
    if has_body and "json" not in headers.get("Content-Type", "").lower():
        raise HTTPException(422, "Send the body as JSON, with `Content-Type: application/json`.")
