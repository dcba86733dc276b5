"""Runs corrections off the event loop, in a fair order and with a bounded backlog.

Short requests and long ones each have a lane: one thread, first come first served. A long
request goes to the back of its lane after every slice, so long ones take turns and a single
sentence never waits for any of them. More threads would only fight over the GIL.

Requests that wait for equal work are done together, which costs each about half as much.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

from starlette.requests import ClientDisconnect

from app.api import metrics
from app.store.errors import UnavailableError

SHORT_CHARACTERS = 500
SLICE_CHARACTERS = 2_000
# One request counts for at most this share of a backlog, or a huge batch would shut others out.
_LARGEST_SHARE = 1 / 8

Result = TypeVar("Result")


class _Turn(NamedTuple):
    work: Callable[[Sequence[str]], list[Any]]
    texts: Sequence[str]
    queued: float
    answer: Future[list[Any]]

    @property
    def size(self) -> int:
        return sum(map(len, self.texts))


class _Lane:
    def __init__(self, name: str) -> None:
        self.backlog = 0
        self._name = name
        self._thread = ThreadPoolExecutor(1, f"correct-{name}")
        self._waiting: deque[_Turn] = deque()
        self._lock = threading.Lock()

    async def take_turn(
        self, work: Callable[[Sequence[str]], list[Result]], texts: Sequence[str]
    ) -> list[Result]:
        turn = _Turn(work, texts, time.perf_counter(), Future())
        with self._lock:
            self._waiting.append(turn)
        self._thread.submit(self._serve)
        return await asyncio.wrap_future(turn.answer)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        for turn in self._waiting:
            turn.answer.cancel()

    def _serve(self) -> None:
        turns = [turn for turn in self._next() if turn.answer.set_running_or_notify_cancel()]
        for turn in turns:
            metrics.QUEUE_SECONDS.labels(self._name).observe(time.perf_counter() - turn.queued)
        if turns:
            _answer(turns)

    def _next(self) -> list[_Turn]:
        """The oldest turn, with those right behind it that can share its work."""
        turns: list[_Turn] = []
        room = SHORT_CHARACTERS
        with self._lock:
            while self._waiting:
                turn = self._waiting[0]
                if turns and (turn.size > room or turn.work != turns[0].work):
                    break
                turns.append(self._waiting.popleft())
                room -= turn.size
        return turns


class Scheduler:
    def __init__(self, max_queued_characters: int) -> None:
        self._capacity = max_queued_characters
        self._short, self._long = _Lane("short"), _Lane("long")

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
                results += await lane.take_turn(work, some)
            return results
        finally:
            lane.backlog -= weight

    def close(self) -> None:
        for lane in (self._short, self._long):
            lane.close()


def _answer(turns: Sequence[_Turn]) -> None:
    try:
        results = iter(turns[0].work([text for turn in turns for text in turn.texts]))
    except Exception as error:
        if len(turns) == 1:
            turns[0].answer.set_exception(error)
            return
        # One caller's text must not fail the others.
        for turn in turns:
            _answer([turn])
        return
    for turn in turns:
        turn.answer.set_result([next(results) for _ in turn.texts])


def _slices(texts: Sequence[str]) -> Iterator[Sequence[str]]:
    start = size = 0
    for end, text in enumerate(texts, 1):
        size += len(text)
        if size >= SLICE_CHARACTERS or end == len(texts):
            yield texts[start:end]
            start, size = end, 0
