"""The worker that `tensaku serve` runs for itself when no broker is set."""

import logging
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from app.jobs import children
from app.settings import Settings

logger = logging.getLogger(__name__)

_LOOK_SECONDS = 1
_STOP_SECONDS = 8


@contextmanager
def embedded_worker(settings: Settings) -> Iterator[None]:
    """The store must have been opened once before."""
    if settings.broker_url:
        yield
        return
    stopping = threading.Event()
    keeper = threading.Thread(target=_keep_running, args=(settings, stopping), daemon=True)
    keeper.start()
    try:
        yield
    finally:
        stopping.set()
        keeper.join()


def _keep_running(settings: Settings, stopping: threading.Event) -> None:
    while not stopping.is_set():
        child = children.spawn("workers", settings)
        while not stopping.wait(_LOOK_SECONDS):
            if child.poll() is not None:
                logger.error("The worker exited with %d; starting another", child.returncode)
                break
        child.terminate()
        with suppress(subprocess.TimeoutExpired):
            child.wait(_STOP_SECONDS)
        children.kill(child)
