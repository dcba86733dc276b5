"""A real PgBouncer in transaction mode, in front of the tests' PostgreSQL."""

import os
import shutil
import socket
import subprocess
from urllib.parse import urlsplit

import pytest

from tests.support.servers import LocalServer

_CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={server_port} user=tensaku

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 4
; Whatever leans on a session fails at once, and not only under load.
server_reset_query = DISCARD ALL
server_reset_query_always = 1
"""


class PgBouncer(LocalServer):
    def __init__(self, postgres_url):
        self._program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
        if not self._program:
            pytest.skip("pgbouncer is not installed (Debian: apt install pgbouncer)")
        super().__init__()
        self._server_port = urlsplit(postgres_url).port
        self.url = postgres_url.replace(f":{self._server_port}/", f":{self.port}/")

    def stop(self):
        if self._process:
            self._process.kill()  # On any gentler signal, some versions wait for their clients.
            self._process.wait()

    def _prepare(self):
        text = _CONFIGURATION.format(server_port=self._server_port, port=self.port)
        (self._folder / "pgbouncer.ini").write_text(text)

    def _launch(self, **process):
        user = ["-u", "nobody"] if os.geteuid() == 0 else []  # It refuses to run as root.
        return subprocess.Popen([self._program, *user, "pgbouncer.ini"], **process)

    def _answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
