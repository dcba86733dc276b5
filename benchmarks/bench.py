"""What the rows share: their inputs, and a stopwatch."""

import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from app.corpus.examples import read_examples
from app.errors import InputError


@dataclass(frozen=True, eq=False)
class Bench:
    scratch: Path
    moses: Path | None
    giza: Path | None
    sentences: Path
    native: Sequence[Path]
    model: Path
    correct: Path | None
    size: int | None
    work: Path | None

    def texts(self, most: int | None = None) -> list[str]:
        return [example.source for example in read_examples(self.sentences)][:most]

    def fresh_home(self, name: str) -> Path:
        """An empty data folder for a server."""
        home = (self.work or self.scratch) / name
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir(parents=True)
        return home

    def moses_folder(self) -> Path:
        if self.moses is None or not (self.moses / "moses").is_file():
            raise InputError("this row needs --moses, a folder that holds the moses binary")
        return self.moses.absolute()


@dataclass
class Timing:
    wall: float = 0
    cpu: float = 0

    def per(self, count: int) -> "Timing":
        return Timing(self.wall / count, self.cpu / count)

    def times_faster_than(self, other: "Timing") -> str:
        return f"{other.wall / self.wall:.3g}× ({other.cpu / self.cpu:.3g}× by CPU time)"

    def __str__(self) -> str:
        if self.wall < 1:
            return f"{self.wall * 1000:.3g} ms ({self.cpu * 1000:.3g} ms CPU)"
        return f"{self.wall:,.1f} s ({self.cpu:,.1f} s CPU)"


@contextmanager
def stopwatch(cpu_clock: Callable[[], float] = time.process_time) -> Iterator[Timing]:
    timing = Timing()
    wall, cpu = time.perf_counter(), cpu_clock()
    yield timing
    timing.wall, timing.cpu = time.perf_counter() - wall, cpu_clock() - cpu


def family(pid: int) -> list[psutil.Process]:
    process = psutil.Process(pid)
    return [process, *process.children(recursive=True)]


def family_total(pid: int, measure: Callable[[psutil.Process], float]) -> float:
    total = 0.0
    for process in family(pid):
        try:
            total += measure(process)
        except psutil.NoSuchProcess:
            continue
    return total


def family_cpu(pid: int) -> float:
    """CPU seconds of a process and its descendants, living or not."""
    return family_total(pid, lambda process: sum(process.cpu_times()[:4]))


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.0f} MB"
