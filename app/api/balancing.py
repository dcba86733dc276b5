"""Spreads kept-alive connections over the server's processes.

Whichever process wakes first accepts a connection and keeps it, so one can end up with all of
them. A process with a queue therefore now and then asks a caller to connect again. One without
a queue never does, and so connections settle where there is room.
"""

import time

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_BUSY_CONNECTION_SECONDS = 0.5


class Balancing:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._in_flight = 0
        self._last_shed = 0.0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_and_shed(message: Message) -> None:
            # A refusal may come while the body is still on its way, and closing would lose it.
            if message.get("status") == 200 and self._is_time_to_shed():
                self._last_shed = time.monotonic()
                MutableHeaders(scope=message)["Connection"] = "close"
            await send(message)

        self._in_flight += 1
        try:
            await self._app(scope, receive, send_and_shed)
        finally:
            self._in_flight -= 1

    def _is_time_to_shed(self) -> bool:
        interval = _BUSY_CONNECTION_SECONDS / self._in_flight
        return self._in_flight > 1 and time.monotonic() - self._last_shed > interval
