"""The grammar points of `points.toml`, and which reason leads to which."""

import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

Level = Literal["N5", "N4", "N3", "N2", "N1"]


class Point(NamedTuple):
    type: str
    jlpt: Level
    example: str
    """A sentence with its error as [wrong>right]."""
    reasons: str
    """Keys of texts. `key:word` holds only where it names this word, or this `old>new`."""

    @property
    def wrong(self) -> str:
        return _MARKED.sub(r"\1", self.example)

    @property
    def right(self) -> str:
        return _MARKED.sub(r"\2", self.example)


_MARKED = re.compile(r"\[(.*)>(.*)\]")
_TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
POINTS = {name: Point(**entry) for name, entry in _TABLE.items()}
_BY_REASON = {reason: name for name, point in POINTS.items() for reason in point.reasons.split()}


def point_of(key: str, words: Iterable[str]) -> str | None:
    """The point that is listed for the text with one of these words, or else for the text."""
    reasons = [*(f"{key}:{word}" for word in words), key]
    return next(filter(None, map(_BY_REASON.get, reasons)), None)
