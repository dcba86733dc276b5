"""Lets one thread correct at a time, and divides that time fairly.

Threads that ran at once would fight over the GIL, and each would slow a sentence down.
"""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

# A lane that was idle goes on for this long before it has to share.
_HEAD_START_SECONDS = 0.1
# Changing threads at every pause would cost more than the work between two.
_SLICE_SECONDS = 0.005


class TimeSharing:
    """The threads of the lowest busy lane get at least half the time."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._lanes: dict[int, int] = {}  # of the busy threads
        self._charged: defaultdict[int, float] = defaultdict(float)
        self._running: int | None = None
        self._since = 0.0
        self._least_charged = 0.0

    @contextmanager
    def busy(self, lane: int) -> Iterator[None]:
        thread = threading.get_ident()
        with self._changed:
            head_start = 0 if lane in self._lanes.values() else _HEAD_START_SECONDS
            self._charged[thread] = max(self._charged[thread], self._least_charged - head_start)
            self._lanes[thread] = lane
            if self._running is None:
                self._hand_over()
            self._changed.wait_for(lambda: self._running == thread)
        try:
            yield
        finally:
            with self._changed:
                self._charge(thread)
                del self._lanes[thread]
                self._hand_over()

    def give_way(self) -> None:
        """Called by the running thread. It returns when that thread is next due."""
        if time.perf_counter() - self._since < _SLICE_SECONDS:
            return
        thread = threading.get_ident()
        with self._changed:
            self._charge(thread)
            self._hand_over()
            self._changed.wait_for(lambda: self._running == thread)

    def _charge(self, thread: int) -> None:
        lanes = list(self._lanes.values())
        lowest = lanes.count(min(lanes))
        others = len(lanes) - lowest
        # Where the lowest lane has the more threads, equal shares give it over half.
        weight = max(others / lowest, 1) if self._lanes[thread] == min(lanes) else 1
        self._charged[thread] += (time.perf_counter() - self._since) / weight

    def _hand_over(self) -> None:
        due = min(self._lanes, key=self._charged.__getitem__, default=None)
        if due is not None:
            self._least_charged = max(self._least_charged, self._charged[due])
        if due != self._running:
            self._changed.notify_all()
        self._running, self._since = due, time.perf_counter()
