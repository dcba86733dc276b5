from contextlib import closing

from app.api import rate_limits
from app.api.rate_limits import RateLimiter


def test_processes_share_a_limit_through_redis(redis_url):
    with closing(RateLimiter(redis_url)) as one, closing(RateLimiter(redis_url)) as another:
        assert [one.hit("key", 2), another.hit("key", 2)] == [0, 0]
        assert 1 <= one.hit("key", 2) <= 60
        assert another.hit("another key", 2) == 0


def test_limits_hold_while_redis_is_down_and_are_shared_again_after(redis_server, monkeypatch):
    monkeypatch.setattr(rate_limits, "_REDIS_REST_SECONDS", 0)
    url = redis_server.url
    with closing(RateLimiter(url)) as one, closing(RateLimiter(url)) as another:
        assert not one.hit("before", 1)
        redis_server.stop()
        assert [bool(one.hit("during", 2)) for _ in range(3)] == [False, False, True]
        redis_server.start()
        assert not one.hit("after", 1)
        assert another.hit("after", 1)
