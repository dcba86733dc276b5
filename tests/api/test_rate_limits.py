from contextlib import closing

import pytest

from app.api import rate_limits
from app.api.rate_limits import RateLimiter
from app.settings import Settings


@pytest.fixture
def limiters(redis_url):
    broker = Settings(broker_url=redis_url).broker
    with closing(RateLimiter(broker)) as one, closing(RateLimiter(broker)) as another:
        yield one, another


def test_processes_share_a_limit_through_redis(limiters):
    one, another = limiters
    assert [one.hit("key", 2), another.hit("key", 2)] == [0, 0]
    assert 1 <= one.hit("key", 2) <= 60
    assert another.hit("another key", 2) == 0


def test_limits_hold_while_redis_is_away_and_are_shared_again_after(
    limiters, redis_server, monkeypatch
):
    monkeypatch.setattr(rate_limits, "_REDIS_REST_SECONDS", 0)
    one, another = limiters
    assert not one.hit("before", 1)
    with redis_server.hanging():
        assert [bool(one.hit("hanging", 1)) for _ in range(2)] == [False, True]
    redis_server.stop()
    assert [bool(one.hit("during", 2)) for _ in range(3)] == [False, False, True]
    redis_server.start()
    assert not one.hit("after", 1)
    assert another.hit("after", 1)
