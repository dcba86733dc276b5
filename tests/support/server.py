"""A real `tensaku serve`, on a free port of this machine."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx2

from tests.support.waiting import wait_until

ADMIN_KEY = "test-admin-key"
PATIENCE = 120


@dataclass
class Server:
    process: subprocess.Popen
    home: Path
    output: Path
    admin_key: str
    url: str = ""

    def log(self):
        """Everything that it has printed."""
        return self.output.read_text(encoding="utf-8")

    def events(self):
        """The lines of its structured log."""
        return [json.loads(line) for line in self.log().split("\n")[:-1] if line.startswith("{")]

    def client(self, key=None):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        return httpx2.Client(base_url=self.url, headers=headers, timeout=PATIENCE, trust_env=False)

    def stop(self):
        self.process.terminate()
        return self.process.wait(PATIENCE)


@contextmanager
def running_server(home, *, workers=1, **environment):
    """Yields once it answers. Keywords are environment variables; an empty one is unset."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("TENSAKU_TEST_")}
    environment = {"TENSAKU_HOME": str(home), "TENSAKU_ADMIN_KEY": ADMIN_KEY} | environment
    with tempfile.NamedTemporaryFile("ab", suffix=".log") as output:
        process = subprocess.Popen(
            [sys.executable, "-m", "app", "serve", "--port", "0", "--workers", str(workers)],
            env=inherited | environment,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        server = Server(process, Path(home), Path(output.name), environment["TENSAKU_ADMIN_KEY"])
        try:
            wait_until(lambda: _is_ready(server), "the server to answer")
            yield server
        finally:
            try:
                server.stop()
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()


def _is_ready(server):
    assert server.process.poll() is None, server.log()
    if not (url := re.search(r"http://127\.0\.0\.1:\d+(?=[,/])", server.log())):
        return False
    server.url = url[0]
    with server.client() as client, suppress(httpx2.TransportError):
        return client.get("/health").is_success
    return False
