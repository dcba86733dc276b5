"""The places where long work lets other work go first, or is given up.

Never pause while holding a lock: the work that goes first may need it. On Python 3.11, a
`cached_property` holds one.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

_Item = TypeVar("_Item")

_pause: ContextVar[Callable[[], None]] = ContextVar("pause", default=lambda: None)


def pause() -> None:
    _pause.get()()


def paced(items: Iterable[_Item]) -> Iterator[_Item]:
    """Pauses before each item."""
    for item in items:
        pause()
        yield item


@contextmanager
def pausing_with(action: Callable[[], None]) -> Iterator[None]:
    """For this thread. `action` may block, or raise to end the work."""
    token = _pause.set(action)
    try:
        yield
    finally:
        _pause.reset(token)
