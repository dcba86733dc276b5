"""The playground and the admin page: static files that call the public API."""

import json
from pathlib import Path
from typing import get_args

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from app.grammar.reason import Locale, texts

_FOLDER = Path(__file__).parent
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    # With this the browser itself refuses to parse a string as HTML.
    "require-trusted-types-for 'script'",
)
# File names carry no version, so a browser must ask, or an upgrade would mix old and new modules.
_REVALIDATE = {"Cache-Control": "no-cache"}


class _Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_REVALIDATE)
        return response


def add_pages(app: FastAPI) -> None:
    for path, page in (("/", playground), ("/admin", admin), ("/edit-types.js", edit_types)):
        app.add_api_route(path, page, methods=["GET", "HEAD"], include_in_schema=False)
    app.mount("/static", _Assets(directory=_FOLDER / "static"))


async def playground() -> FileResponse:
    return _page("playground.html")


async def admin() -> FileResponse:
    return _page("admin.html")


async def edit_types() -> Response:
    names = json.dumps({locale: texts(locale)["types"] for locale in get_args(Locale)})
    return Response(f"export default {names};", media_type="text/javascript", headers=_REVALIDATE)


def _page(name: str) -> FileResponse:
    headers = _REVALIDATE | {"Content-Security-Policy": "; ".join(_POLICY)}
    return FileResponse(_FOLDER / "pages" / name, headers=headers)
