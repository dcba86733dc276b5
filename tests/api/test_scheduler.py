import asyncio
import threading
from contextlib import closing

import pytest
from starlette.requests import ClientDisconnect

from app.api.scheduler import SHORT_CHARACTERS, SLICE_CHARACTERS, Scheduler
from app.store.errors import UnavailableError
from tests.support.api import FAULTY, api_client, problem
from tests.support.server import PATIENCE
from tests.support.waiting import wait_until

CAPACITY = 16 * SHORT_CHARACTERS


class Work:
    """Notes the first letter of each text, once it is allowed to."""

    def __init__(self):
        self.allowed = threading.Event()
        self.done = ""
        self.calls = 0

    def __call__(self, texts):
        assert self.allowed.wait(PATIENCE)
        self.done += "".join(text[0] for text in texts)
        self.calls += 1
        return list(texts)


@pytest.fixture
def work():
    return Work()


@pytest.fixture
def scheduler(work):
    with closing(Scheduler(CAPACITY)) as scheduler:
        yield scheduler
        work.allowed.set()


async def stays():
    return False


async def leaves():
    return True


def batch(letter, slices):
    return [letter * SLICE_CHARACTERS] * slices


async def start(scheduler, work, requests):
    tasks = [asyncio.create_task(scheduler.run(work, texts, stays)) for texts in requests]
    await asyncio.sleep(0)
    return asyncio.gather(*tasks)


def test_long_requests_take_turns(scheduler, work):
    async def scenario():
        running = await start(scheduler, work, [batch("a", 50), batch("b", 1)])
        work.allowed.set()
        assert await running == [batch("a", 50), batch("b", 1)]

    asyncio.run(scenario())
    assert work.done.startswith("aba")


def test_short_requests_are_served_in_order(scheduler, work):
    async def scenario():
        running = await start(scheduler, work, [[letter] for letter in "abcdefgh"])
        work.allowed.set()
        await running

    asyncio.run(scenario())
    assert work.done == "abcdefgh"


def test_waiting_requests_are_done_together_and_each_gets_its_own(scheduler, work):
    requests = [["a"], ["b", "c"], ["d"], ["e" * SHORT_CHARACTERS], ["f"]]

    async def scenario():
        running = await start(scheduler, work, requests)
        work.allowed.set()
        assert await running == requests

    asyncio.run(scenario())
    # The thread may have taken the first before the others came.
    assert work.calls in (3, 4)


def test_neither_another_callers_options_nor_their_failure_reach_a_request(scheduler, work):
    def as_numbers(texts):
        return [int(text) for text in texts]

    async def scenario():
        blocked = await start(scheduler, work, [["0"]])
        numbers = [scheduler.run(as_numbers, [text], stays) for text in "1x2"]
        running = asyncio.gather(*numbers, scheduler.run(list, "3", stays), return_exceptions=True)
        await asyncio.sleep(0)
        work.allowed.set()
        await blocked
        return await running

    one, failure, two, three = asyncio.run(scenario())
    assert (one, type(failure), two, three) == ([1], ValueError, [2], ["3"])


def test_a_sentence_passes_a_full_lane_of_batches(scheduler, work):
    async def scenario():
        running = await start(scheduler, work, [batch("a", 100)] * 8)
        with pytest.raises(UnavailableError):
            await scheduler.run(list, batch("b", 1), stays)
        assert await scheduler.run(list, ["短い。"], stays) == ["短い。"]
        assert not work.done
        work.allowed.set()
        await running
        assert await scheduler.run(list, batch("b", 1), stays) == batch("b", 1)

    asyncio.run(scenario())


def test_the_rest_of_a_batch_is_dropped_when_its_caller_leaves(scheduler, work):
    work.allowed.set()
    with pytest.raises(ClientDisconnect):
        asyncio.run(scheduler.run(work, batch("a", 5), leaves))
    assert work.done == "a"


def test_overload_is_a_503_that_passes(tmp_path, work):
    with api_client(tmp_path, max_queued_characters=1) as client:
        scheduler = client.app.state.service.scheduler
        running = client.portal.start_task_soon(scheduler.run, work, ["a"], stays)
        try:
            wait_until(lambda: scheduler.is_full, "the queue to fill")
            refusal = client.post("/correct", json={"text": FAULTY})
            assert "overloaded" in problem(refusal, 503)
            assert refusal.headers["Retry-After"] == "1"
            assert client.get("/v2/healthcheck").status_code == 503
            assert client.get("/health").status_code == 200
        finally:
            work.allowed.set()
        running.result()
        assert client.post("/correct", json={"text": FAULTY}).status_code == 200
