"""Runs corrections off the event loop, in a fair order and with a bounded backlog.

Short requests and long ones each have a lane: one thread, first come first served. A long
request goes to the back of its lane after every slice, so long ones take turns and a single
sentence never waits for any of them. More threads would only fight over the GIL.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from starlette.requests import ClientDisconnect

from app.api import metrics
from app.store.errors import UnavailableError

SHORT_CHARACTERS = 500
SLICE_CHARACTERS = 2_000
# One request counts for at most this share of a backlog, or a huge batch would shut others out.
_LARGEST_SHARE = 1 / 8

Result = TypeVar("Result")


@dataclass
class _Lane:
    name: str
    thread: ThreadPoolExecutor
    backlog: int = 0


class Scheduler:
    def __init__(self, max_queued_characters: int) -> None:
        self._capacity = max_queued_characters
        self._short, self._long = (
            _Lane(name, ThreadPoolExecutor(1, f"correct-{name}")) for name in ("short", "long")
        )

    @property
    def is_full(self) -> bool:
        """Whether even a single sentence would be refused."""
        return self._short.backlog >= self._capacity

    async def run(
        self,
        work: Callable[[Sequence[str]], list[Result]],
        texts: Sequence[str],
        caller_has_left: Callable[[], Awaitable[bool]],
    ) -> list[Result]:
        size = sum(map(len, texts))
        lane = self._short if size <= SHORT_CHARACTERS else self._long
        if lane.backlog >= self._capacity:
            raise UnavailableError("The service is overloaded. Try again in a moment.")
        weight = max(SHORT_CHARACTERS, min(size, int(self._capacity * _LARGEST_SHARE)))
        lane.backlog += weight
        try:
            results: list[Result] = []
            for some in _slices(texts):
                if results and await caller_has_left():
                    raise ClientDisconnect
                results += await _take_turn(lane, work, some)
            return results
        finally:
            lane.backlog -= weight

    def close(self) -> None:
        for lane in (self._short, self._long):
            lane.thread.shutdown(cancel_futures=True)


async def _take_turn(
    lane: _Lane, work: Callable[[Sequence[str]], list[Result]], texts: Sequence[str]
) -> list[Result]:
    queued = time.perf_counter()

    def turn() -> list[Result]:
        metrics.QUEUE_SECONDS.labels(lane.name).observe(time.perf_counter() - queued)
        return work(texts)

    return await asyncio.wrap_future(lane.thread.submit(turn))


def _slices(texts: Sequence[str]) -> Iterator[Sequence[str]]:
    start = size = 0
    for end, text in enumerate(texts, 1):
        size += len(text)
        if size >= SLICE_CHARACTERS or end == len(texts):
            yield texts[start:end]
            start, size = end, 0
