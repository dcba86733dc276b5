"""PostgreSQL. Nothing outlasts a transaction, so PgBouncer may stand in front of it."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psycopg
from psycopg import errors
from sqlalchemy import URL, create_engine, exc, text
from sqlalchemy.orm import Session

from app.store.backend import WAIT_SECONDS, Backend
from app.store.errors import DiskFullError, SetupError, StorageError
from app.store.pulse import Pulse

logger = logging.getLogger(__name__)

# The URL can override these. All but the first find a connection that the network has dropped.
_DEFAULTS = {
    "connect_timeout": 3,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "tcp_user_timeout": 2 * WAIT_SECONDS * 1000,
}
# The second limit frees the lock from a process that froze while it held it.
_WRITE_LOCK = text(f"""
    SELECT set_config('lock_timeout', :wait, true),
           set_config('idle_in_transaction_session_timeout', '{2 * WAIT_SECONDS}s', true),
           pg_advisory_xact_lock(hashtext('tensaku'))
""")
_SETUP = text("""
    SELECT quote_ident(current_user) AS role,
           quote_ident(current_database()) AS database,
           quote_ident(coalesce(current_schema, 'public')) AS schema,
           current_setting('server_encoding') AS encoding,
           current_setting('transaction_read_only') = 'on' AS is_read_only,
           to_regclass('alembic_version') IS NULL AS is_new,
           (SELECT relowner::regrole::text FROM pg_class
            WHERE oid = to_regclass('alembic_version')
              AND NOT pg_has_role(relowner, 'USAGE')) AS other_owner
""")
# SQL_ASCII keeps whatever bytes it is given.
_ENCODINGS = ("UTF8", "SQL_ASCII")
_NEEDS_UTF8 = "Tensaku needs a database made with ENCODING 'UTF8' TEMPLATE template0"
_READ_ONLY = "it is read-only, as a standby is: TENSAKU_DATABASE_URL must name the primary"
_MISFITS = (errors.DuplicateTable, errors.UndefinedTable, errors.DataCorrupted)


class Postgresql(Backend):
    def __init__(self, url: URL) -> None:
        # Parameters are hidden because they are learners' writing, and errors are logged.
        self.engine = create_engine(
            url, hide_parameters=True, pool_pre_ping=True, creator=lambda: self._pulse.connect()
        )
        _, given = self.engine.dialect.create_connect_args(url)
        # PgBouncer may run the next transaction where a prepared statement is unknown.
        self._pulse: Pulse = Pulse(
            {**_DEFAULTS, **given, "client_encoding": "utf8", "prepare_threshold": None}
        )
        self._turn = threading.Lock()
        # Not the query, where a password may be too.
        self._name = url.set(drivername="postgresql", query={}).render_as_string()

    @contextmanager
    def turn(self) -> Iterator[float]:
        """Writers wait here, where they hold none of the connections that readers need."""
        deadline = time.monotonic() + WAIT_SECONDS
        if not self._turn.acquire(timeout=WAIT_SECONDS):
            raise StorageError(self._cause(f"no turn to write within {WAIT_SECONDS} seconds"))
        try:
            yield max(1, deadline - time.monotonic())
        finally:
            self._turn.release()

    def lock(self, session: Session, seconds: float) -> None:
        session.execute(_WRITE_LOCK, {"wait": f"{seconds:.0f}s"})

    def prepare(self) -> None:
        with self.engine.connect() as connection:
            setup = connection.execute(_SETUP).one()
        if setup.is_read_only:
            fault = _READ_ONLY
        elif setup.encoding not in _ENCODINGS:
            fault = f"its encoding is {setup.encoding}: {_NEEDS_UTF8}"
        else:
            return
        if setup.is_new:
            raise SetupError(self._cause(fault))
        # What it holds can still be read, and correcting needs no more.
        logger.warning("The database %s will refuse writes, as %s", self._name, fault)

    def explain(self, error: exc.DBAPIError) -> StorageError | None:
        fault = error.orig
        if not isinstance(fault, psycopg.Error):
            return None
        # The rest of a server's message may quote a row.
        message = fault.diag.message_primary or " ".join(str(fault).split())
        if isinstance(fault, errors.DiskFull):
            return DiskFullError(self._cause(f"its disk is full: {message}"))
        if isinstance(fault, errors.InsufficientPrivilege | errors.InvalidSchemaName):
            return SetupError(self._cause(f"{message}. {self._what_to_grant()}".strip()))
        if isinstance(fault, errors.ReadOnlySqlTransaction):
            return SetupError(self._cause(_READ_ONLY))
        if isinstance(fault, errors.UntranslatableCharacter):
            return SetupError(self._cause(f"its encoding lacks a character: {_NEEDS_UTF8}"))
        is_bad_option = isinstance(fault, psycopg.ProgrammingError) and error.statement is None
        if is_bad_option or isinstance(fault, _MISFITS):
            return SetupError(self._cause(message))
        if isinstance(fault, psycopg.OperationalError) or error.connection_invalidated:
            return StorageError(self._cause(message))
        return None

    def empty_log(self) -> bool:
        return True

    def close(self) -> None:
        self._pulse.close()
        super().close()

    def _cause(self, fault: str) -> str:
        return f"the database {self._name} cannot be used: {fault}"

    def _what_to_grant(self) -> str:
        with suppress(exc.SQLAlchemyError), self.engine.connect() as connection:
            setup = connection.execute(_SETUP).one()
            if setup.other_owner:
                return (
                    f"Its tables belong to the role {setup.other_owner}: connect as that role, "
                    f"or have it run for each table: ALTER TABLE name OWNER TO {setup.role};"
                )
            return (
                f"As the owner of the database {setup.database}, run in it: "
                f"GRANT USAGE, CREATE ON SCHEMA {setup.schema} TO {setup.role};"
            )
        return ""
