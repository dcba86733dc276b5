"""Runs the application on uvicorn, beside the embedded worker."""

import ctypes
import errno
import gc
import os
import platform
import signal
import socket
import sys
from functools import partial
from tempfile import TemporaryDirectory

import uvicorn
from starlette.types import ASGIApp
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from app.api.balancing import Balancing
from app.api.protocol import MAX_HEAD_BYTES, Protocol
from app.errors import InputError, TensakuError
from app.logs import log_config
from app.settings import Settings
from app.store import keys
from app.store.opening import open_store
from workers.embedded import embedded_worker

# Longer than proxies keep an idle connection, so that it is never we who close one as it is used.
_KEEP_ALIVE_SECONDS = 75
# A process that is loading on a busy machine must not be taken for hung.
_PROCESS_PATIENCE_SECONDS = 60
_M_ARENA_MAX = -8


def serve(settings: Settings, host: str, port: int, processes: int) -> None:
    # uvicorn raises the signal again once it has drained, and we still have a worker to stop.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    config = uvicorn.Config(
        partial(_start_process, settings, processes),
        factory=True,
        workers=processes,
        lifespan="on",
        http=Protocol,
        h11_max_incomplete_event_size=MAX_HEAD_BYTES,
        ws="none",
        log_config=log_config(settings.log_level),
        access_log=False,  # it would hold query strings
        server_header=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=settings.shutdown_seconds,
        timeout_worker_healthcheck=_PROCESS_PATIENCE_SECONDS,
    )
    with _listen(host, port) as listener:
        _prepare(settings)
        address = f"[{host}]" if ":" in host else host
        url = f"http://{address}:{listener.getsockname()[1]}{settings.root_path}"
        home = f"{url}/" if settings.root_path else url
        print(f"Tensaku is at {home}, with its API documented at {url}/docs", flush=True)
        with embedded_worker(settings):
            if processes == 1:
                uvicorn.Server(config).run([listener])
            else:
                _supervise(config, listener)


def _start_process(settings: Settings, processes: int) -> ASGIApp:
    """Runs in each server process. A parent that only supervises is spared these imports."""
    from app.api.application import create_app

    # glibc keeps each thread's freed memory apart, though only one corrects at a time.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    app = create_app(settings)
    # A request needs the GIL several times, and beside a batch waits this long for each.
    sys.setswitchinterval(0.001)
    # Full collections would otherwise pause every request to walk all that was imported.
    gc.freeze()
    return app if processes == 1 else Balancing(app)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=socket.SOMAXCONN)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"port {port} is in use: stop what holds it, or choose another with --port"
        else:
            message = f"cannot listen on {host}, port {port}: {error.strerror}"
        raise InputError(message) from error


def _prepare(settings: Settings) -> None:
    with open_store(settings) as store:
        if key := keys.ensure_admin_key(store):
            print(f"Admin key, shown only this once: {key}", flush=True)


class _Supervisor(Multiprocess):
    def terminate_all(self) -> None:
        # While we hold the socket too, new callers would be left waiting where nobody accepts.
        for listener in self.sockets:
            listener.close()
        super().terminate_all()


def _supervise(config: uvicorn.Config, listener: socket.socket) -> None:
    supervisor = _Supervisor(config, [listener])
    with TemporaryDirectory(prefix="tensaku-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        supervisor.run()
    if any(process.exitcode == STARTUP_FAILURE for process in supervisor.processes):
        raise TensakuError("a server process could not start; the log above has the cause")
