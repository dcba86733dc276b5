"""Finds the route's own path in what a caller or a proxy sent.

A proxy may strip its prefix or leave it on, and direct callers have none, so ASGI's `root_path`
does not fit. Redirects are relative: only the caller knows the public scheme, host and port.
"""

import re
from collections.abc import Sequence
from urllib.parse import quote

from starlette.responses import RedirectResponse
from starlette.routing import BaseRoute, Match
from starlette.types import ASGIApp, Receive, Scope, Send

from app.api.languagetool.routes import owns_path

# HTTP allows a whole URL in place of the path, and h11 passes that on.
_ORIGIN = re.compile("^https?://[^/]*", re.IGNORECASE)


class Paths:
    def __init__(self, app: ASGIApp, routes: Sequence[BaseRoute], prefix: str) -> None:
        self._app = app
        self._routes = routes
        self._prefix = prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app
        if scope["type"] == "http":
            # In place, since the middleware around this one reads the scope afterwards.
            scope["path"] = self._without_prefix(_ORIGIN.sub("", scope["path"]) or "/")
            if location := self._proper_place(scope):
                query = scope["query_string"].decode("latin-1")
                answer = RedirectResponse(f"{location}?{query}" if query else location)
        await answer(scope, receive, send)

    def _without_prefix(self, path: str) -> str:
        if not self._prefix or not f"{path}/".startswith(f"{self._prefix}/"):
            return path
        rest = path.removeprefix(self._prefix)
        # Under the prefix /v2, /v2/check has lost its prefix already and /v2/health has not.
        return path if self._is_ours(path) and not self._is_ours(rest) else rest

    def _proper_place(self, scope: Scope) -> str | None:
        """The pages' relative links need a slash after the prefix, and none after a route."""
        path = scope["path"]
        if not path:
            return f".{self._prefix[self._prefix.rindex('/') :]}/"
        bare = path.rstrip("/")
        if bare in {"", path} or not self._has_route(bare):
            return None
        return "../" * (len(path) - len(bare)) + quote(bare.rpartition("/")[2])

    def _is_ours(self, path: str) -> bool:
        return owns_path(path) or self._has_route(path.rstrip("/") or path)

    def _has_route(self, path: str) -> bool:
        scope = {"type": "http", "method": "GET", "path": path, "headers": []}
        return any(route.matches(scope)[0] is not Match.NONE for route in self._routes)
