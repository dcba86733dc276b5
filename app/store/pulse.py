"""Tells a PostgreSQL that hangs from one that is busy.

No time limit can, as a migration or a wait for a lock is rightly silent for long, and the kernel
of a frozen server still answers keepalives. So during a silence, a second connection asks.
"""

import re
import threading
import time
from contextlib import closing
from typing import Any, Self, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.conninfo import timeout_from_conninfo
from psycopg.errors import ConnectionTimeout

_Result = TypeVar("_Result")

_QUIET_SECONDS = 1
# PgBouncer, once it has lost its server, refuses new queries and keeps the earlier ones waiting.
_POOLER_IS_ALONE = re.compile("server_login_retry|pgbouncer cannot connect|server down")


class Pulse:
    """Whether one server answers within `connect_timeout`, as far as this process knows."""

    def __init__(self, parameters: dict[str, Any]) -> None:
        self._parameters = parameters
        self._patience = timeout_from_conninfo(parameters)
        self._is_away = False
        self._asking = threading.Lock()
        self._closed = threading.Event()

    def connect(self) -> psycopg.Connection[Any]:
        self.fail_if_away()
        try:
            connection = _Connection.connect(**self._parameters)
        except ConnectionTimeout:
            self._is_away = True
            self._ask()
            raise
        return connection.watched_by(self)

    def fail_if_away(self) -> None:
        """So that nobody waits for a server that is known to hang."""
        if self._is_away:
            self._ask()
            raise self._timeout()

    def endure(self, seconds: float, *, is_ping: bool) -> None:
        """Raises when a connection that has been silent for so long is to be given up."""
        if seconds > _QUIET_SECONDS:
            self._ask()
            self.fail_if_away()
        # The server has answered others by now, so this one connection is dead.
        if is_ping and seconds > self._patience + 2 * _QUIET_SECONDS:
            raise self._timeout()

    def close(self) -> None:
        self._closed.set()

    def _timeout(self) -> ConnectionTimeout:
        return ConnectionTimeout(f"no answer within {self._patience} seconds")

    def _ask(self) -> None:
        if self._asking.acquire(blocking=False):
            threading.Thread(target=self._ask_until_answered, name="pulse", daemon=True).start()

    def _ask_until_answered(self) -> None:
        try:
            while True:
                self._is_away = self._hangs()
                if self._closed.wait(_QUIET_SECONDS) or not self._is_away:
                    return
        finally:
            self._asking.release()

    def _hangs(self) -> bool:
        try:
            with closing(_Probe.connect(**self._parameters, autocommit=True)) as probe:
                probe.patience = self._patience
                # PgBouncer lets a client in by itself, so only a query reaches the server.
                probe.execute("SELECT 1")
        except psycopg.Error as error:
            # A refusal, such as "too many clients", is no reason to cut off work in progress.
            return isinstance(error, ConnectionTimeout) or bool(_POOLER_IS_ALONE.search(str(error)))
        return False


class _Listening(psycopg.Connection[Any]):
    """Calls `on_silence` several times a second while it waits for the server."""

    def on_silence(self, seconds: float) -> None:
        raise NotImplementedError

    def wait(self, gen: PQGen[_Result], *args: Any, **kwargs: Any) -> _Result:
        try:
            return super().wait(self._listen(gen), *args, **kwargs)
        except ConnectionTimeout:
            # Unlike `close`, this leaves it "broken", and the pool replaces it.
            self.pgconn.finish()
            raise

    def _listen(self, gen: PQGen[_Result]) -> PQGen[_Result]:
        try:
            wanted = next(gen)
            silence = 0.0
            while True:
                started = time.monotonic()
                if ready := (yield wanted):
                    silence = 0
                else:
                    # A longer gap is this process's own stall, and not the server's.
                    silence += min(time.monotonic() - started, _QUIET_SECONDS / 2)
                    self.on_silence(silence)
                wanted = gen.send(ready)
        except StopIteration as end:
            result: _Result = end.value
            return result


class _Connection(_Listening):
    def watched_by(self, pulse: Pulse) -> Self:
        self._pulse = pulse
        return self

    def on_silence(self, seconds: float) -> None:
        # Only the pool's ping runs outside a transaction.
        self._pulse.endure(seconds, is_ping=self.autocommit)


class _Probe(_Listening):
    patience: float

    def on_silence(self, seconds: float) -> None:
        if seconds > self.patience:
            raise ConnectionTimeout
