"""Counts each key's requests in the last minute."""

import logging
import math
import time

import redis
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import MovingWindowRateLimiter

from app.broker_url import Broker

_REDIS_TIMEOUT_SECONDS = 0.5
_REDIS_REST_SECONDS = 5

logger = logging.getLogger(__name__)


class RateLimiter:
    """Counts in Redis when there is one. Without it, or while it is down, in this process."""

    def __init__(self, broker: Broker | None) -> None:
        self._local = MovingWindowRateLimiter(MemoryStorage())
        self._shared: MovingWindowRateLimiter | None = None
        self._pool: redis.ConnectionPool | None = None
        self._redis_rests_until = 0.0
        if broker:
            self._pool = redis.ConnectionPool.from_url(
                broker.url,
                socket_timeout=_REDIS_TIMEOUT_SECONDS,
                socket_connect_timeout=_REDIS_TIMEOUT_SECONDS,
                **broker.tls,
            )
            self._shared = MovingWindowRateLimiter(
                RedisStorage(broker.url, connection_pool=self._pool, key_prefix="tensaku-limits")
            )

    def hit(self, key_id: str, per_minute: int) -> int:
        """Counts a request and returns 0, or refuses it and returns the seconds to wait."""
        if self._shared and time.monotonic() >= self._redis_rests_until:
            try:
                return _hit(self._shared, key_id, per_minute)
            except redis.RedisError as error:
                self._redis_rests_until = time.monotonic() + _REDIS_REST_SECONDS
                logger.warning(
                    "This process counts rate limits by itself, as Redis fails: %s", error
                )
        return _hit(self._local, key_id, per_minute)

    def close(self) -> None:
        if self._pool:
            self._pool.disconnect()


def _hit(limiter: MovingWindowRateLimiter, key_id: str, per_minute: int) -> int:
    limit = RateLimitItemPerMinute(per_minute)
    if limiter.hit(limit, key_id):
        return 0
    return max(1, math.ceil(limiter.get_window_stats(limit, key_id).reset_time - time.time()))
