"""What one server process holds for as long as it runs."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from app.api.rate_limits import RateLimiter
from app.api.scheduler import Scheduler
from app.settings import Settings
from app.store.live import LiveModels
from app.store.opening import open_store
from app.store.store import Store


@dataclass(frozen=True, slots=True)
class Service:
    settings: Settings
    store: Store
    models: LiveModels
    scheduler: Scheduler
    rate_limiter: RateLimiter


@contextmanager
def open_service(settings: Settings) -> Iterator[Service]:
    with (
        open_store(settings) as store,
        LiveModels(store) as models,
        closing(Scheduler(settings.max_queued_characters)) as scheduler,
        closing(RateLimiter(settings.broker)) as rate_limiter,
    ):
        yield Service(settings, store, models, scheduler, rate_limiter)
