import asyncio
import json
import random
import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest

from app.api.scheduler import SHORT_CHARACTERS, Scheduler
from app.correction.cost import expected_cost
from app.pacing import paced
from app.store.errors import UnavailableError
from app.text.batching import BATCH_CHARACTERS
from tests.support.api import FAULTY, MENDED, api_client, problem
from tests.support.server import PATIENCE, running_server
from tests.support.waiting import wait_until

CHEAP, COSTLY = 1, 10**9
CAPACITY = 16 * SHORT_CHARACTERS


class Work:
    """Notes the first letter of each text, once it is allowed to."""

    def __init__(self):
        self.allowed = threading.Event()
        self.started = threading.Event()
        self.done = ""
        self.calls = 0

    def __call__(self, texts):
        for _ in paced(iter(lambda: self.allowed.wait(0.001), True)):
            self.started.set()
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


def batch(letter, slices):
    return [letter * BATCH_CHARACTERS] * slices


async def start(scheduler, work, requests, cost=COSTLY):
    """The costliest lane has one thread, so its order shows on any machine."""
    tasks = [asyncio.create_task(scheduler.run(work, texts, cost)) for texts in requests]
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
        numbers = [scheduler.run(as_numbers, [text], COSTLY) for text in "1x2"]
        running = asyncio.gather(*numbers, scheduler.run(list, "3", COSTLY), return_exceptions=True)
        await asyncio.sleep(0)
        work.allowed.set()
        await blocked
        return await running

    one, failure, two, three = asyncio.run(scenario())
    assert (one, type(failure), two, three) == ([1], ValueError, [2], ["3"])


def test_a_sentence_and_an_essay_pass_a_full_backlog_of_batches(scheduler, work):
    async def scenario():
        running = await start(scheduler, work, [batch("a", 100)] * 8)
        with pytest.raises(UnavailableError):
            await scheduler.run(list, batch("b", 6), CHEAP)
        assert await scheduler.run(list, batch("c", 5), CHEAP) == batch("c", 5)
        assert await scheduler.run(list, ["短い。"], CHEAP) == ["短い。"]
        assert not work.done
        work.allowed.set()
        await running
        assert await scheduler.run(list, batch("b", 6), CHEAP) == batch("b", 6)

    asyncio.run(scenario())


@pytest.mark.parametrize("options", [{"min_confidence": 0}, {}], ids=["foreseen", "unforeseen"])
def test_a_sentence_passes_short_texts_that_are_costly(scheduler, work, options):
    async def scenario():
        running = await start(scheduler, work, [[FAULTY]] * 4, expected_cost([FAULTY], options))
        assert await asyncio.to_thread(work.started.wait, PATIENCE)
        sentence = scheduler.run(list, [FAULTY], expected_cost([FAULTY], {}))
        assert await asyncio.wait_for(sentence, PATIENCE) == [FAULTY]
        assert not work.done
        work.allowed.set()
        await running

    asyncio.run(scenario())


def test_cheap_work_that_never_ends_does_not_starve_a_batch(scheduler, work):
    def copy(texts):
        return list(paced(texts))

    async def scenario():
        running = await start(scheduler, work, [["a"]], CHEAP)
        assert await asyncio.to_thread(work.started.wait, PATIENCE)
        assert await asyncio.wait_for(scheduler.run(copy, batch("b", 3), COSTLY), PATIENCE)
        work.allowed.set()
        await running

    asyncio.run(scenario())


def test_cancelled_work_ends_at_its_next_pause_or_never_starts(scheduler, work):
    async def scenario():
        running = await start(scheduler, work, [batch("a", 5), batch("b", 5)])
        assert await asyncio.to_thread(work.started.wait, PATIENCE)
        running.cancel()
        await asyncio.wait([running])
        running.exception()
        assert await asyncio.wait_for(scheduler.run(list, ["c"], COSTLY), PATIENCE) == ["c"]

    asyncio.run(scenario())
    assert not work.done


def test_a_caller_who_leaves_does_not_end_the_work_shared_with_another(scheduler, work):
    earlier = Work()

    async def scenario():
        blocked = await start(scheduler, earlier, [["0"]])
        leaving, staying = [await start(scheduler, work, [[letter]]) for letter in "ab"]
        earlier.allowed.set()
        await blocked
        assert await asyncio.to_thread(work.started.wait, PATIENCE)
        leaving.cancel()
        await asyncio.wait([leaving])
        leaving.exception()
        work.allowed.set()
        assert await staying == [["b"]]

    asyncio.run(scenario())


def test_a_real_server_answers_beside_costly_work_and_drops_it_when_the_callers_leave(tmp_path):
    rng = random.Random(0)
    texts = ["".join(rng.choices("あかさたなはまやらわをにがで", k=10_000)) for _ in range(30)]
    body = json.dumps({"texts": texts, "min_confidence": 0})
    with (
        running_server(tmp_path / "home", TENSAKU_SHUTDOWN_SECONDS="1") as server,
        server.client() as client,
    ):
        callers = [HTTPConnection(server.url.removeprefix("http://")) for _ in range(4)]
        for caller in callers:
            caller.request("POST", "/correct/batch", body, {"Content-Type": "application/json"})
        wait_until(
            lambda: 'count{lane="long"}' in client.get("/metrics").text, "their work to start"
        )
        assert client.post("/correct", json={"text": FAULTY}).json()["corrected"] in MENDED
        for caller in callers:
            caller.close()
        wait_until(lambda: sum(e.get("status") == 499 for e in server.events()) == 4, "all to end")
        # It shares their lane, and would wait for a slice of each.
        assert client.post("/correct/batch", json={"texts": ["a" * 10_000] * 30}).is_success

        with closing(HTTPConnection(server.url.removeprefix("http://"))) as cut_off:
            cut_off.request("POST", "/correct/batch", body, {"Content-Type": "application/json"})
            assert client.post("/correct", json={"text": FAULTY}).is_success
            server.stop()
            refusal = cut_off.getresponse()
            assert (refusal.status, refusal.headers["Retry-After"]) == (503, "1")
            assert "stopping" in json.load(refusal)["detail"]
        assert "CancelledError" not in server.log()
        assert "request failed" not in server.log()


def test_overload_is_a_503_that_passes(tmp_path, work):
    with api_client(tmp_path, max_queued_characters=1) as client:
        scheduler = client.app.state.service.scheduler
        running = client.portal.start_task_soon(scheduler.run, work, ["a"], CHEAP)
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
