"""Counts each key's requests in the last minute."""

import logging
import math
import time

import redis
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import MovingWindowRateLimiter

_REDIS_TIMEOUT_SECONDS = 0.5
_REDIS_REST_SECONDS = 5

logger = logging.getLogger(__name__)


class RateLimiter:
    """Counts in Redis when the broker is one. Without it, or while it is down, in this process."""

    def __init__(self, broker_url: str | None) -> None:
        self._local = MovingWindowRateLimiter(MemoryStorage())
        self._shared: MovingWindowRateLimiter | None = None
        self._pool: redis.ConnectionPool | None = None
        self._redis_rests_until = 0.0
        if broker_url and broker_url.startswith(("redis://", "rediss://")):
            self._pool = redis.ConnectionPool.from_url(
                broker_url,
                socket_timeout=_REDIS_TIMEOUT_SECONDS,
                socket_connect_timeout=_REDIS_TIMEOUT_SECONDS,
            )
            self._shared = MovingWindowRateLimiter(
                RedisStorage(broker_url, connection_pool=self._pool, key_prefix="tensaku-limits")
            )

    def hit(self, key_id: str, per_minute: int) -> int:
        """Counts a request and returns 0, or refuses it and returns the seconds to wait."""
        if self._shared and time.monotonic() >= self._redis_rests_until:
            try:
                return _hit(self._shared, key_id, per_minute)
            except redis.RedisError:
                self._redis_rests_until = time.monotonic() + _REDIS_REST_SECONDS
                logger.warning("Redis is away, so this process counts rate limits by itself")
        return _hit(self._local, key_id, per_minute)

    def close(self) -> None:
        if self._pool:
            self._pool.disconnect()


def _hit(limiter: MovingWindowRateLimiter, key_id: str, per_minute: int) -> int:
    limit = RateLimitItemPerMinute(per_minute)
    if limiter.hit(limit, key_id):
        return 0
    return max(1, math.ceil(limiter.get_window_stats(limit, key_id).reset_time - time.time()))
