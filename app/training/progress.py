"""How long jobs tell of their progress, and how they are cancelled."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from typing import Any, TypeVar

from tqdm import tqdm

T = TypeVar("T")

Progress = Callable[[str, int, int | None], None]
"""Takes the stage, the steps done and their total if known. Raising in it cancels the job."""


def silent(stage: str, done: int, total: int | None) -> None:
    """Reports nothing."""


def track(items: Iterable[T], stage: str, progress: Progress, every: int = 5000) -> Iterator[T]:
    total = len(items) if isinstance(items, Sized) else None
    done = 0
    for item in items:
        if done % every == 0:
            progress(stage, done, total)
        yield item
        done += 1
    progress(stage, done, done)


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """One bar for each stage, on standard error."""
    bars: dict[str, tqdm[Any]] = {}
    interval = 0.5 if sys.stderr.isatty() else 30  # a log keeps every redrawing

    def close() -> None:
        while bars:
            bars.popitem()[1].close()

    def report(stage: str, done: int, total: int | None) -> None:
        if stage not in bars or done < bars[stage].n:
            close()
            bars[stage] = tqdm(desc=stage, total=total, unit="", mininterval=interval)
        bars[stage].total = total
        bars[stage].update(done - bars[stage].n)

    try:
        yield report
    finally:
        close()
