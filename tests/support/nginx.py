"""Real nginx, with the configuration that the manual shows."""

import os
import shutil
import socket
import ssl
import subprocess

import httpx2
import pytest

from tests.support.manual import blocks
from tests.support.server import PATIENCE
from tests.support.servers import LocalServer

_CERTIFY = (
    f"openssl req -x509 -config {os.devnull} -subj /CN=nginx -addext subjectAltName=IP:127.0.0.1"
    " -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc"
    " -out school.example.pem -keyout school.example.key"
)


class Nginx(LocalServer):
    """In front of `server`, at /tensaku/ and with TLS."""

    def __init__(self, server, *, strips_prefix=False):
        self._program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
        if not (self._program and shutil.which("openssl")):
            pytest.skip("nginx or openssl is not installed (Debian: apt install nginx openssl)")
        super().__init__()
        self.server = server
        self.url = f"https://127.0.0.1:{self.port}/tensaku"
        self._strips_prefix = strips_prefix

    def client(self, **options):
        return httpx2.Client(
            base_url=self.url, verify=self.trust, timeout=PATIENCE, trust_env=False, **options
        )

    def logs(self):
        return "".join(path.read_text() for path in self._folder.glob("*log"))

    def _prepare(self):
        subprocess.run(_CERTIFY.split(), cwd=self._folder, capture_output=True, check=True)
        self.trust = ssl.create_default_context(cafile=self._folder / "school.example.pem")
        self.trust.verify_flags &= ~ssl.VERIFY_X509_STRICT  # It is its own CA.
        [site] = (code for language, code in blocks("docs/proxy.md") if language == "nginx")
        for shown, ours in {
            "127.0.0.1:8000": self.server.url.removeprefix("http://"),
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/ssl": str(self._folder),
            "/var/log/nginx": str(self._folder),
            "http://tensaku;": "http://tensaku/;" if self._strips_prefix else "http://tensaku;",
        }.items():
            assert shown in site
            site = site.replace(shown, ours)
        modules = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{module}_temp_path {module};" for module in modules)
        (self._folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; error_log stderr; events {}\n"
            f"http {{ access_log access.log; {folders}\n{site}}}"
        )

    def _launch(self, **process):
        return subprocess.Popen([self._program, "-p", self._folder, "-c", "nginx.conf"], **process)

    def _answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
