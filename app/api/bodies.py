"""Request bodies, read only up to a limit and parsed strictly."""

from collections.abc import AsyncGenerator
from typing import Any

from fastapi import HTTPException, Request
from pydantic_core import from_json


class BoundedRequest(Request):
    # It raises HTTPException, since FastAPI turns any other error in reading into a vague 400.

    def __init__(self, request: Request, max_bytes: int) -> None:
        super().__init__(request.scope, request.receive)
        self._max_bytes = max_bytes

    async def stream(self) -> AsyncGenerator[bytes, None]:
        self._check_size(int(self.headers.get("content-length", 0)))
        received = 0
        async for chunk in super().stream():
            received += len(chunk)
            self._check_size(received)
            yield chunk

    async def json(self) -> Any:
        """Unlike `json.loads`, this refuses lone surrogates, NaN and very deep nesting."""
        try:
            return from_json((await self.body()).decode("utf-8-sig"), allow_inf_nan=False)
        except UnicodeDecodeError as error:
            raise HTTPException(422, f"The body is not UTF-8, at byte {error.start}.") from error
        except ValueError as error:
            hint = " A lone surrogate is no character." if "hex escape" in str(error) else ""
            raise HTTPException(422, f"The body is not valid JSON: {error}.{hint}") from error

    def _check_size(self, size: int) -> None:
        if size > self._max_bytes:
            raise HTTPException(413, f"The body is larger than {self._max_bytes:,} bytes.")
