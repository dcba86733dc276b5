"""A line of requests that are expected to cost about the same.

They start in order. One that takes longer than the lane's cheapest should lets the next start
beside it. Requests that wait for equal work are done together, which costs each less.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any

from app.api import metrics
from app.api.time_sharing import TimeSharing
from app.pacing import pausing_with

_MOST_CHARACTERS_TOGETHER = 300


@dataclass
class Turn:
    work: Callable[[Sequence[str]], list[Any]]
    texts: Sequence[str]
    label: str
    queued: float = field(default_factory=time.perf_counter)
    answer: Future[list[Any]] = field(default_factory=Future)
    is_wanted: bool = True

    @property
    def size(self) -> int:
        return sum(map(len, self.texts))


class _AbandonedError(Exception):
    """Nobody waits for the work any more."""


class Lane:
    def __init__(
        self, number: int, time_sharing: TimeSharing, seconds_alone: float, threads: int
    ) -> None:
        self._number = number
        self._time_sharing = time_sharing
        self._seconds_alone = seconds_alone
        self._threads = ThreadPoolExecutor(threads, f"correct-{number}")
        self._waiting: deque[Turn] = deque()
        self._lock = threading.Lock()
        self._entrance = threading.Lock()
        self._is_closed = False

    async def take(self, turn: Turn) -> list[Any]:
        with self._lock:
            self._waiting.append(turn)
        self._threads.submit(self._serve)
        try:
            return await asyncio.wrap_future(turn.answer)
        finally:
            # Left in line, abandoned texts would pile up outside the backlog.
            with self._lock:
                turn.is_wanted = False
                self._waiting = deque(each for each in self._waiting if each is not turn)

    def close(self) -> None:
        self._is_closed = True
        self._threads.shutdown(cancel_futures=True)
        for turn in self._waiting:
            turn.answer.cancel()

    def _serve(self) -> None:
        with ExitStack() as alone:
            alone.enter_context(self._entrance)
            turns = [turn for turn in self._next() if turn.answer.set_running_or_notify_cancel()]
            if not turns:
                return
            alone_until = time.perf_counter() + self._seconds_alone * len(turns)

            def pause() -> None:
                if time.perf_counter() > alone_until:
                    alone.close()
                self._time_sharing.give_way()
                if self._is_closed or not any(turn.is_wanted for turn in turns):
                    raise _AbandonedError

            with self._time_sharing.busy(self._number), pausing_with(pause):
                for turn in turns:
                    waited = time.perf_counter() - turn.queued
                    metrics.QUEUE_SECONDS.labels(turn.label).observe(waited)
                _answer(turns)

    def _next(self) -> list[Turn]:
        """The oldest turn, with those right behind it that can share its work."""
        turns: list[Turn] = []
        room = _MOST_CHARACTERS_TOGETHER
        with self._lock:
            while self._waiting:
                turn = self._waiting[0]
                if turns and (turn.size > room or turn.work != turns[0].work):
                    break
                turns.append(self._waiting.popleft())
                room -= turn.size
        return turns


def _answer(turns: Sequence[Turn]) -> None:
    try:
        results = iter(turns[0].work([text for turn in turns for text in turn.texts]))
    except Exception as error:
        if len(turns) == 1:
            # Its frames hold all that the work had made so far.
            is_abandoned = isinstance(error, _AbandonedError)
            turns[0].answer.set_exception(_AbandonedError() if is_abandoned else error)
            return
        # One caller's text must not fail the others.
        for turn in turns:
            _answer([turn])
        return
    for turn in turns:
        turn.answer.set_result([next(results) for _ in turn.texts])
