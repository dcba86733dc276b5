"""Real PostgreSQL and Redis servers on free loopback ports."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
import pytest
import redis

from tests.support.waiting import wait_until


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class LocalServer:
    def __init__(self):
        self.port = free_port()
        self._process = None

    def __enter__(self):
        # Not under pytest's own folder, which PostgreSQL's user may be unable to enter.
        self._folder = Path(tempfile.mkdtemp(prefix="tensaku-test-"))
        try:
            self._prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        log = self._folder / "log"
        with log.open("ab") as out:
            self._process = self._launch(stdout=out, stderr=out, cwd=self._folder)
        wait_until(lambda: self._process.poll() is not None or self._answers(), type(self).__name__)
        assert self._process.poll() is None, log.read_text()

    def stop(self):
        if self._process:
            # To PostgreSQL this means "do not wait for clients".
            self._process.send_signal(signal.SIGINT)
            self._process.wait()

    @contextmanager
    def hanging(self):
        """Connections are accepted meanwhile, and nothing is answered."""
        main = psutil.Process(self._process.pid)
        main.suspend()
        children = main.children()
        try:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.suspend()
            yield
        finally:
            for process in (*children, main):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def _prepare(self):
        pass


class Redis(LocalServer):
    def __init__(self):
        if not shutil.which("redis-server"):
            pytest.skip("redis-server is not installed (Debian: apt install redis-server)")
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def _launch(self, **process):
        flags = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", "", *self._flags()]
        return subprocess.Popen(["redis-server", *flags], **process)

    def _flags(self):
        return []

    def _client(self):
        return redis.Redis.from_url(self.url)

    def _answers(self):
        try:
            with self._client() as client:
                return client.ping()
        except redis.ConnectionError:
            return False


class TlsRedis(Redis):
    """Its certificate is from a CA of its own, and names 127.0.0.1 but not localhost."""

    password = "hush-hush"

    def __init__(self, *, wants_certificate=False):
        if not shutil.which("openssl"):
            pytest.skip("openssl is not installed (Debian: apt install openssl)")
        super().__init__()
        self.url = f"rediss://:{self.password}@127.0.0.1:{self.port}/0"
        self._wants_certificate = wants_certificate

    def _prepare(self):
        self.ca = self._certify("ca", "basicConstraints=critical,CA:TRUE", "keyUsage=keyCertSign")
        self.certificate = self._certify("redis", "subjectAltName=IP:127.0.0.1", issuer="ca")
        self.key = self.certificate.with_suffix(".key")

    def _certify(self, name, *extensions, issuer=None):
        command = f"openssl req -x509 -config {os.devnull} -subj /CN={name} -out {name}.pem"
        command += f" -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -keyout {name}.key"
        command += "".join(f" -addext {extension}" for extension in extensions)
        if issuer:
            command += f" -CA {issuer}.pem -CAkey {issuer}.key"
        made = subprocess.run(command.split(), cwd=self._folder, capture_output=True)
        assert made.returncode == 0, made.stderr
        return self._folder / f"{name}.pem"

    def _flags(self):
        return [
            *("--port", "0", "--tls-port", str(self.port), "--requirepass", self.password),
            *("--tls-cert-file", self.certificate, "--tls-key-file", self.key),
            *("--tls-ca-cert-file", self.ca),
            *("--tls-auth-clients", "yes" if self._wants_certificate else "no"),
        ]

    def _client(self):
        files = {"ssl_ca_certs": self.ca, "ssl_certfile": self.certificate, "ssl_keyfile": self.key}
        return redis.Redis.from_url(self.url, **files)


class Postgres(LocalServer):
    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = debian[-1] if debian else shutil.which("initdb")
        if not initdb:
            pytest.skip("PostgreSQL's server is not installed (Debian: apt install postgresql)")
        super().__init__()
        self._programs = Path(initdb).resolve().parent
        self.url = f"postgresql://tensaku@127.0.0.1:{self.port}/postgres"
        self._user = {"user": "nobody"} if os.geteuid() == 0 else {}  # It refuses to run as root.

    def empty(self):
        with psycopg.connect(self.url) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")

    def _prepare(self):
        if self._user:
            shutil.chown(self._folder, **self._user)
        flags = ["-D", "data", "-U", "tensaku", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"]
        made = subprocess.run(
            [self._programs / "initdb", *flags], cwd=self._folder, capture_output=True, **self._user
        )
        assert made.returncode == 0, made.stderr

    def _launch(self, **process):
        flags = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F"]
        # A zone other than UTC shows up any time that is read back carelessly.
        flags += ["-c", "timezone=Asia/Tokyo"]
        return subprocess.Popen([self._programs / "postgres", *flags], **process, **self._user)

    def _answers(self):
        try:
            psycopg.connect(self.url, connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True
