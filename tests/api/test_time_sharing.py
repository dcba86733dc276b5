from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from app.api import time_sharing
from app.api.time_sharing import TimeSharing


@pytest.mark.parametrize("lanes", [[0, 5], [1, 2, 7], [0, 1, 2, 3, 4]])
def test_one_lane_runs_at_a_time_and_the_lowest_has_half(lanes, monkeypatch):
    """The clock counts steps, so the shares are exact on any machine."""
    steps, running = [], set()
    monkeypatch.setattr(time_sharing, "time", SimpleNamespace(perf_counter=lambda: len(steps)))
    sharing = TimeSharing()
    joined = {}

    def work(lane):
        with sharing.busy(lane):
            joined[lane] = len(steps)
            while len(joined) < len(lanes) or len(steps) < max(joined.values()) + 1000:
                running.add(lane)
                steps.append(lane)
                assert running == {lane}
                running.remove(lane)
                sharing.give_way()

    with ThreadPoolExecutor(len(lanes)) as pool:
        list(pool.map(work, lanes))
    shares = Counter(steps[-1000:])
    expected = dict.fromkeys(lanes, 500 / (len(lanes) - 1)) | {lanes[0]: 500}
    assert shares == pytest.approx(expected, abs=10)
