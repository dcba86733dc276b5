"""`python -m benchmarks`: runs the chosen rows and prints their figures."""

import argparse
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from app.errors import TensakuError
from app.resources import GUARD_SET, STARTER_MODEL
from benchmarks import (
    decoding,
    explaining,
    fairness,
    footprint,
    learning,
    reading,
    serving,
    training,
)
from benchmarks.bench import Bench

ROWS = {
    "decoding": decoding.decoding,
    "correction": decoding.correction,
    "batches": serving.batches,
    "latency": serving.latency,
    "fairness": fairness.fairness,
    "footprint": footprint.footprint,
    "table": training.table,
    "scale": training.scale,
    "lessons": learning.lessons,
    "curve": learning.curve,
    "many-lessons": learning.many_lessons,
    "reasons": explaining.reasons,
    "points": explaining.points,
    "readers": reading.readers,
    "sides": reading.sides,
    "essays": reading.essays,
}
_QUICK_ROWS = list(ROWS)[:6]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)} (default: the first six)")
    add("--moses", type=Path, metavar="DIR", help="Moses' bin folder, with its scripts/ beside it")
    add("--giza", type=Path, metavar="DIR", help="GIZA++, mkcls, snt2cooc (default: as --moses)")
    add("--sentences", type=Path, default=GUARD_SET, help="input: the first column of this TSV")
    add("--native", type=Path, nargs="+", default=[], help="text to make synthetic pairs from")
    add("--model", type=Path, default=STARTER_MODEL, help="for the rows that time one model")
    add("--correct", type=Path, metavar="FILE", help="correct sentences, for the curve")
    add("--size", type=int, help="sentences, requests or pairs; each row has its own default")
    add("--work", type=Path, metavar="DIR", help="keeps the synthetic pairs, and retrained models")
    arguments = vars(parser.parse_args())
    rows = arguments.pop("rows") or _QUICK_ROWS
    if unknown := set(rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(unknown)}")
    if arguments["size"] is not None and arguments["size"] < 10:
        parser.error("--size must be 10 or more")

    memory = psutil.virtual_memory().total / 2**30
    print(f"{os.cpu_count()} cores, {memory:.0f} GiB, load average {os.getloadavg()[0]:.1f}")
    with TemporaryDirectory(prefix="tensaku-benchmarks-") as scratch:
        bench = Bench(scratch=Path(scratch), **arguments)
        for row in rows:
            print(f"\n{row}: {ROWS[row].__doc__}", flush=True)
            for line in ROWS[row](bench):
                print(f"  {line}", flush=True)


if __name__ == "__main__":
    try:
        main()
    except TensakuError as error:
        sys.exit(f"benchmarks: {error}")
