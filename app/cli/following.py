"""A job in the foreground: a progress bar on standard error, then its result as JSON."""

import sys
from typing import Any

from tqdm import tqdm

from app.cli.managing import print_json, printable
from app.errors import TensakuError
from app.jobs.foreground import see_through
from app.store.store import Store
from app.store.tables import Job

_BAR = "{percentage:3.0f}%|{bar:20}| {elapsed} {desc}"


def follow(store: Store, job: Job) -> dict[str, Any]:
    # A log file gets a line now and then, and a terminal a moving bar.
    interval = 0.2 if sys.stderr.isatty() else 10
    with tqdm(total=1.0, bar_format=_BAR, mininterval=interval, miniters=0) as bar:

        def show(state: Job) -> None:
            bar.desc = state.stage or state.status
            bar.n = state.progress
            bar.update(0)

        job = see_through(store, job.id, show)
    if job.result is None:
        raise TensakuError(job.error or "the job was cancelled")
    print_json(job.result)
    report = job.result.get("report") or {}
    for line in (*report.get("summary", ()), *job.result.get("notes", ())):
        print(printable(line), file=sys.stderr)
    return job.result
