"""Runs corrections off the event loop, in a fair order and with a bounded backlog.

Requests of like cost share a lane. Whatever has started takes turns wherever the work pauses,
which is many times within a sentence. A batch goes to the back of its lane after every slice.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

from app.api.lanes import Lane, Turn
from app.api.schemas import MAX_TEXT_CHARACTERS
from app.api.time_sharing import TimeSharing
from app.correction.cost import SECONDS_A_COST
from app.store.errors import UnavailableError
from app.text.batching import batches

SHORT_CHARACTERS = 500
# One request counts for at most this share of a backlog, or a huge batch would shut others out.
_LARGEST_SHARE = 1 / 8
# Each lane takes requests that cost up to this many times what the one before takes.
_LANE_WIDTH = 3
_FIRST_LANE_COST = 90
# How many may be under way in each lane. An essay that is under way holds much memory.
_THREADS = (8, 8, 8, 8, 1, 1, 1, 1)

Result = TypeVar("Result")


class Scheduler:
    def __init__(self, max_queued_characters: int) -> None:
        self._capacity = max_queued_characters
        self._backlogs: Counter[str] = Counter()
        time_sharing = TimeSharing()
        cheapest = SECONDS_A_COST * _FIRST_LANE_COST / _LANE_WIDTH
        self._lanes = [
            Lane(number, time_sharing, cheapest * _LANE_WIDTH**number, threads)
            for number, threads in enumerate(_THREADS)
        ]

    @property
    def is_full(self) -> bool:
        """Whether even a single sentence would be refused."""
        return self._backlogs["short"] >= self._capacity

    async def run(
        self, work: Callable[[Sequence[str]], list[Result]], texts: Sequence[str], cost: int
    ) -> list[Result]:
        """A `cost` of one is that of a character at `fast`. Cancelling this ends the work."""
        size = sum(map(len, texts))
        # Batches have a backlog of their own, so that no number of them shuts out an essay.
        queue = "batch" if size > MAX_TEXT_CHARACTERS else _label(size)
        if self._backlogs[queue] >= self._capacity:
            raise UnavailableError("The service is overloaded. Try again in a moment.")
        weight = max(SHORT_CHARACTERS, min(size, int(self._capacity * _LARGEST_SHARE)))
        self._backlogs[queue] += weight
        try:
            results: list[Result] = []
            for some in batches(texts, len):
                results += await self._lane_for(cost).take(Turn(work, some, _label(size)))
            return results
        finally:
            self._backlogs[queue] -= weight

    async def call(self, work: Callable[[], Result], characters: int) -> Result:
        """For a step before or after a correction. It takes its turn, but is never refused."""
        turn = Turn(lambda _: [work()], [""], _label(characters))
        result: Result = (await self._lane_for(characters).take(turn))[0]
        return result

    def close(self) -> None:
        for lane in self._lanes:
            lane.close()

    def _lane_for(self, cost: int) -> Lane:
        number = math.ceil(math.log(max(cost / _FIRST_LANE_COST, 1), _LANE_WIDTH))
        return self._lanes[min(number, len(self._lanes) - 1)]


def _label(characters: int) -> str:
    return "short" if characters <= SHORT_CHARACTERS else "long"
