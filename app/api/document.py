"""The OpenAPI document, and the page that shows it."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.responses import JSONResponse

from app.api.problems import Problem
from app.api.routing import CLIENT_KEY

DESCRIPTION = """\
Corrects the Japanese of second-language learners. Start with `POST /correct`.

Errors are [RFC 9457](https://www.rfc-editor.org/rfc/rfc9457) problem documents, except under
`/v2`, which follows LanguageTool. Every answer has an `X-Request-ID`, as does its log line.
"""
ASSETS = "docs/assets"

router = APIRouter(include_in_schema=False)


@router.get("/docs")
async def docs(request: Request) -> Response:
    return get_swagger_ui_html(
        title=f"{request.app.title} API",
        openapi_url="docs/openapi.json",
        swagger_js_url=f"{ASSETS}/swagger-ui-bundle.js",
        swagger_css_url=f"{ASSETS}/swagger-ui.css",
        swagger_favicon_url=f"{ASSETS}/favicon.png",
        swagger_ui_parameters={"validatorUrl": None, "tryItOutEnabled": True},
    )


@router.get("/docs/openapi.json")
async def docs_document(request: Request) -> Response:
    """A relative server holds under any prefix, but not all readers of /openapi.json take one."""
    server = {"url": "..", "description": "This server"}
    return JSONResponse(request.app.openapi() | {"servers": [server]})


def complete(generate: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """Adds what FastAPI cannot infer: our error schema, and that a client key is optional."""
    document = generate()
    problem = Problem.model_json_schema(ref_template="#/components/schemas/{model}")
    document["components"]["schemas"] |= problem.pop("$defs") | {"Problem": problem}
    for path in document["paths"].values():
        for operation in path.values():
            if operation.get("security") == [{CLIENT_KEY.scheme_name: []}]:
                operation["security"].append({})
    return document
