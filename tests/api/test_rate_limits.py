from contextlib import closing

from app.api.rate_limits import RateLimiter
from tests.support.servers import free_port


def test_processes_share_a_limit_through_redis(redis_url):
    with closing(RateLimiter(redis_url)) as one, closing(RateLimiter(redis_url)) as another:
        assert [one.hit("key", 2), another.hit("key", 2)] == [0, 0]
        assert 1 <= one.hit("key", 2) <= 60
        assert another.hit("another key", 2) == 0


def test_limits_still_hold_while_redis_is_down(caplog):
    with closing(RateLimiter(f"redis://127.0.0.1:{free_port()}/0")) as limiter:
        assert [bool(limiter.hit("key", 2)) for _ in range(3)] == [False, False, True]
    assert "Redis is away" in caplog.text
