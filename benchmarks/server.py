"""A real `tensaku serve` on the loopback address, and what the rows ask of it."""

import os
import re
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx2

from app.errors import TensakuError

HOST = "127.0.0.1"
PATIENCE = 600

_START_SECONDS = 120
_JOB_SECONDS = 6 * 3600


@dataclass(frozen=True)
class Server:
    pid: int
    port: int
    admin: httpx2.Client

    def ingest(self, pairs: Path) -> str:
        """Uploads a corpus; like `retrain`, returns the id of the job."""
        with pairs.open("rb") as file:
            return self._job(self.admin.post("/corpora", files={"file": file}))

    def retrain(self) -> str:
        return self._job(self.admin.post("/retrain", json={}))

    def watch(self, job_id: str, seconds_between: float = 0.2) -> Iterator[None]:
        """Yields now and then until the job has succeeded."""
        deadline = time.monotonic() + _JOB_SECONDS
        while (job := self.job(job_id))["status"] != "succeeded":
            if job["status"] not in ("queued", "running") or time.monotonic() > deadline:
                raise TensakuError(f"a job did not succeed: {job}")
            yield
            time.sleep(seconds_between)

    def job(self, job_id: str) -> Any:
        return self.admin.get(f"/jobs/{job_id}").raise_for_status().json()

    @staticmethod
    def _job(response: httpx2.Response) -> str:
        return str(response.raise_for_status().json()["id"])


@contextmanager
def running_server(home: Path, processes: int = 1) -> Iterator[Server]:
    """Yields once /health answers. The caller's own TENSAKU_* settings are left out."""
    key = secrets.token_hex()
    environment = {k: v for k, v in os.environ.items() if not k.startswith("TENSAKU_")}
    environment |= {"TENSAKU_HOME": str(home), "TENSAKU_ADMIN_KEY": key}
    options = ["--host", HOST, "--port", "0", "--workers", str(processes)]
    log = home.with_suffix(".log")
    with log.open("wb") as output:
        command = [sys.executable, "-m", "app", "serve", *options]
        process = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
    try:
        with httpx2.Client(
            headers={"Authorization": f"Bearer {key}"}, timeout=PATIENCE, trust_env=False
        ) as admin:
            yield Server(process.pid, _wait_for_port(process, log, admin), admin)
    finally:
        process.terminate()
        process.wait()


def _wait_for_port(process: subprocess.Popen[bytes], log: Path, client: httpx2.Client) -> int:
    deadline = time.monotonic() + _START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        if found := re.search(rf"http://{HOST}:(\d+)(?=,)", log.read_text(encoding="utf-8")):
            client.base_url = httpx2.URL(found[0])
            with suppress(httpx2.TransportError):
                if client.get("/health").is_success:
                    return int(found[1])
        time.sleep(0.02)
    raise TensakuError(f"the server did not start:\n{log.read_text(encoding='utf-8')}")
