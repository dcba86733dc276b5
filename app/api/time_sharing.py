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


class TimeSharing:
    """Each thread has a lane's number. Half the time goes to the lowest that is busy."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._busy: set[int] = set()
        self._charged: defaultdict[int, float] = defaultdict(float)
        self._running: int | None = None
        self._since = 0.0
        self._least_charged = 0.0

    @contextmanager
    def busy(self, lane: int) -> Iterator[None]:
        with self._changed:
            # An idle lane saves up no more time than the head start.
            saved_up = self._least_charged - _HEAD_START_SECONDS
            self._charged[lane] = max(self._charged[lane], saved_up)
            self._busy.add(lane)
            if self._running is None:
                self._hand_over()
            self._changed.wait_for(lambda: self._running == lane)
        try:
            yield
        finally:
            with self._changed:
                self._charge(lane)
                self._busy.remove(lane)
                self._hand_over()

    def give_way(self, lane: int) -> None:
        """Called by the running lane. It returns when that lane is next due."""
        with self._changed:
            self._charge(lane)
            self._hand_over()
            self._changed.wait_for(lambda: self._running == lane)

    def _charge(self, lane: int) -> None:
        others = len(self._busy) - 1
        weight = others if others and lane == min(self._busy) else 1
        self._charged[lane] += (time.perf_counter() - self._since) / weight

    def _hand_over(self) -> None:
        due = min(self._busy, key=self._charged.__getitem__, default=None)
        if due is not None:
            self._least_charged = max(self._least_charged, self._charged[due])
        if due != self._running:
            self._changed.notify_all()
        self._running, self._since = due, time.perf_counter()
