"""The real pages before a service whose answers a test writes, with no model."""

import asyncio
import re
import socket
import threading
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass, field
from uuid import uuid4

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse

from app.web import add_pages
from tests.support.waiting import wait_until

_RULE = re.compile(r"(.*)\[([^>]*?)(?:>(.*)|\?)\](.*)", re.DOTALL)


@dataclass
class Script:
    """`駅[を>に|へ]行` turns を into に, or else へ, wherever 駅を行 stands. `[は?]` is a hint."""

    url: str = ""
    rules: list[str] = field(default_factory=list)
    explanation: str = "Why, in {locale}."
    keys: set[str] | None = None
    """The keys that it takes, if it needs one."""
    failing: dict[str, int] = field(default_factory=dict)
    hanging: set[str] = field(default_factory=set)
    """Requests for these paths wait until the path is taken out."""
    modelled: list[str] = field(default_factory=list)
    received: dict[str, list] = field(default_factory=lambda: defaultdict(list))
    feedback: dict[str, dict] = field(default_factory=dict)

    def correct(self, body):
        found = sorted(self._findings(body), key=lambda one: one["utf16_start"])
        return {
            "model": "scripted",
            "edits": [one for one in found if "replacement" in one],
            "hints": [one for one in found if "replacement" not in one],
        }

    def _findings(self, body):
        text = body["text"]
        for rule in self.rules:
            before, original, replacements, after = _RULE.fullmatch(rule).groups()
            pattern = f"(?<={re.escape(before)}){re.escape(original)}(?={re.escape(after)})"
            for match in re.finditer(pattern, text):
                finding = {
                    "utf16_start": len(text[: match.start()].encode("utf-16-le")) // 2,
                    "original": original,
                    "type": "particle" if original == "を" else "a_later_type",
                    "point": "destination" if original == "を" else None,
                    "confidence": 0.875,
                    "explanation": self.explanation.format(locale=body["locale"]),
                }
                if replacements is not None:
                    finding["replacement"], *finding["alternatives"] = replacements.split("|")
                yield finding

    def points(self, locale):
        point = {
            "id": "destination",
            "name": f"Destination ({locale})",
            "explanation": self.explanation.format(locale=locale),
            "right": "駅に行く。",
            "wrong": "駅を行く。",
            "jlpt": "N5",
        }
        return {"items": [point], "total": 1}

    def store(self, body):
        self.feedback.pop(body.get("replaces"), None)
        token = uuid4().hex
        self.feedback[token] = {name: body[name] for name in body if name != "replaces"}
        return {"token": token}

    def stored(self):
        return list(self.feedback.values())


@contextmanager
def scripted_site():
    """Yields a function that starts a new script."""
    app = FastAPI()
    add_pages(app)
    app.add_api_route("/{path:path}", _answer, methods=["GET", "POST"])
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none", lifespan="off"))
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def new_script():
            app.state.script.hanging.clear()
            app.state.script = Script(url)
            return app.state.script

        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        app.state.script = Script(url)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            wait_until(lambda: server.started, "the scripted site")
            yield new_script
        finally:
            new_script()
            server.should_exit = True
            thread.join()


async def _answer(request: Request, path: str):
    script = request.app.state.script
    body = await request.json() if request.method == "POST" else dict(request.query_params)
    script.received[path].append(body)
    while path in script.hanging:
        await asyncio.sleep(0.01)
    if path == "health":
        return {"model": "scripted", "l1": script.modelled, "key_required": bool(script.keys)}
    if path in script.failing:
        return Response("<h1>A proxy's own page</h1>", script.failing[path])
    key = request.headers.get("Authorization", "").removeprefix("Bearer ")
    if script.keys is not None and key not in script.keys:
        return JSONResponse({"detail": "The key is unknown or revoked."}, 401)
    match path:
        case "correct":
            return script.correct(body)
        case "points":
            return script.points(body["locale"])
        case "feedback":
            return script.store(body)
        case "feedback/withdraw":
            script.feedback.pop(body["token"], None)
            return Response(status_code=204)
    return Response(status_code=404)
