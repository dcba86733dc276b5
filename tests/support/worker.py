"""A real `tensaku worker`."""

import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.support.waiting import PATIENCE_SECONDS, wait_until


@dataclass
class Worker:
    process: subprocess.Popen
    output: Path

    def log(self):
        return self.output.read_text(encoding="utf-8")

    def await_log(self, words, times=1):
        def is_logged():
            assert self.process.poll() is None, self.log()
            return self.log().count(words) >= times

        wait_until(is_logged, f"{words!r} in the worker's log")

    def stop(self):
        self.process.terminate()
        return self.process.wait(PATIENCE_SECONDS)


@contextmanager
def running_worker(home, **environment):
    """Keywords are environment variables."""
    environment = os.environ | environment | {"TENSAKU_HOME": str(home)}
    command = [sys.executable, "-m", "app", "worker"]
    with (
        tempfile.NamedTemporaryFile("ab", suffix=".log") as output,
        subprocess.Popen(command, env=environment, stderr=output) as process,
    ):
        worker = Worker(process, Path(output.name))
        try:
            yield worker
        finally:
            process.kill()
            print(worker.log())
