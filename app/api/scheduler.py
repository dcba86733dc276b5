"""Runs corrections off the event loop, in a fair order and with a bounded backlog.

Requests of like cost share a lane: one thread, first come first served. The lanes take turns
wherever the work pauses, which is many times within a sentence. So a request waits in line only
behind those that cost about what it does, and a batch goes to the back after every slice.

Requests that wait for equal work are done together, which costs each less.
"""

import asyncio
import math
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

from app.api import metrics
from app.api.time_sharing import TimeSharing
from app.pacing import pausing_with
from app.store.errors import UnavailableError
from app.text.batching import batches

SHORT_CHARACTERS = 500
# One request counts for at most this share of a backlog, or a huge batch would shut others out.
_LARGEST_SHARE = 1 / 8
# Each lane takes requests that cost up to this many times what the one before takes.
_LANE_WIDTH = 3
_FIRST_LANE_COST = 90
_LANES = 8

Result = TypeVar("Result")


@dataclass
class _Turn:
    work: Callable[[Sequence[str]], list[Any]]
    texts: Sequence[str]
    queue: str
    queued: float = field(default_factory=time.perf_counter)
    answer: Future[list[Any]] = field(default_factory=Future)
    is_wanted: bool = True

    @property
    def size(self) -> int:
        return sum(map(len, self.texts))


class _AbandonedError(Exception):
    """Nobody waits for the work any more."""


class _Lane:
    def __init__(self, number: int, time_sharing: TimeSharing) -> None:
        self._number = number
        self._time_sharing = time_sharing
        self._thread = ThreadPoolExecutor(1, f"correct-{number}")
        self._waiting: deque[_Turn] = deque()
        self._lock = threading.Lock()
        self._is_closed = False

    async def take(self, turn: _Turn) -> list[Any]:
        with self._lock:
            self._waiting.append(turn)
        self._thread.submit(self._serve)
        try:
            return await asyncio.wrap_future(turn.answer)
        finally:
            # Left in line, abandoned texts would pile up outside the backlog.
            with self._lock:
                turn.is_wanted = False
                self._waiting = deque(each for each in self._waiting if each is not turn)

    def close(self) -> None:
        self._is_closed = True
        self._thread.shutdown(cancel_futures=True)
        for turn in self._waiting:
            turn.answer.cancel()

    def _serve(self) -> None:
        turns = [turn for turn in self._next() if turn.answer.set_running_or_notify_cancel()]
        if not turns:
            return
        with self._time_sharing.busy(self._number):
            for turn in turns:
                metrics.QUEUE_SECONDS.labels(turn.queue).observe(time.perf_counter() - turn.queued)
            self._answer(turns)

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

    def _answer(self, turns: Sequence[_Turn]) -> None:
        def pause() -> None:
            self._time_sharing.give_way(self._number)
            if self._is_closed or not any(turn.is_wanted for turn in turns):
                raise _AbandonedError

        try:
            with pausing_with(pause):
                results = iter(turns[0].work([text for turn in turns for text in turn.texts]))
        except Exception as error:
            if len(turns) == 1:
                turns[0].answer.set_exception(error)
                return
            # One caller's text must not fail the others.
            for turn in turns:
                self._answer([turn])
            return
        for turn in turns:
            turn.answer.set_result([next(results) for _ in turn.texts])


class Scheduler:
    def __init__(self, max_queued_characters: int) -> None:
        self._capacity = max_queued_characters
        self._backlogs: Counter[str] = Counter()
        time_sharing = TimeSharing()
        self._lanes = [_Lane(number, time_sharing) for number in range(_LANES)]

    @property
    def is_full(self) -> bool:
        """Whether even a single sentence would be refused."""
        return self._backlogs["short"] >= self._capacity

    async def run(
        self, work: Callable[[Sequence[str]], list[Result]], texts: Sequence[str], cost: int
    ) -> list[Result]:
        """A `cost` of one is that of a character at `fast`. Cancelling this ends the work."""
        size = sum(map(len, texts))
        queue = _queue_for(size)
        if self._backlogs[queue] >= self._capacity:
            raise UnavailableError("The service is overloaded. Try again in a moment.")
        weight = max(SHORT_CHARACTERS, min(size, int(self._capacity * _LARGEST_SHARE)))
        self._backlogs[queue] += weight
        try:
            results: list[Result] = []
            for some in batches(texts, len):
                results += await self._lane_for(cost).take(_Turn(work, some, queue))
            return results
        finally:
            self._backlogs[queue] -= weight

    async def call(self, work: Callable[[], Result], characters: int) -> Result:
        """For a step before or after a correction. It takes its turn, but is never refused."""
        turn = _Turn(lambda _: [work()], [""], _queue_for(characters))
        result: Result = (await self._lane_for(characters).take(turn))[0]
        return result

    def close(self) -> None:
        for lane in self._lanes:
            lane.close()

    def _lane_for(self, cost: int) -> _Lane:
        number = math.ceil(math.log(max(cost / _FIRST_LANE_COST, 1), _LANE_WIDTH))
        return self._lanes[min(number, _LANES - 1)]


def _queue_for(characters: int) -> str:
    return "short" if characters <= SHORT_CHARACTERS else "long"
