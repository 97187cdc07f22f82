"""Connects to PostgreSQL, and checks that the server can hold Aftermeet's data."""

import json
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg.rows import DictRow, dict_row
from psycopg.types.json import set_json_dumps
from psycopg_pool import ConnectionPool

from aftermeet.store.backend import BUSY_TIMEOUT_SECONDS, READERS, DatabaseUnavailable, cause_of
from aftermeet.store.postgres.job_tables import prepare_job_tables
from aftermeet_agents.domain.errors import BadInput

# Advisory locks belong to one database, so these numbers only have to differ from each other.
WRITE_LOCK, SCHEMA_LOCK = 0x61_66_74_01, 0x61_66_74_02
SILENT_WRITER_SECONDS = 20
LIBRARY_CONNECTIONS = 4
DEFAULTS = {
    "application_name": "aftermeet",
    "connect_timeout": "10",
    "keepalives_idle": "20",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "30000",
}
_NUL_OR_BACKSLASH = re.compile(r"\\u0000|(\\\\)")


class PostgresServer:
    begin_read = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    # Read committed, so that each statement sees what the writer before it left. The server ends a writer that
    # falls silent, or one frozen machine would stop all the others.
    begin_write = (
        "BEGIN ISOLATION LEVEL READ COMMITTED; "
        f"SET LOCAL lock_timeout = '{BUSY_TIMEOUT_SECONDS}s'; "
        f"SET LOCAL idle_in_transaction_session_timeout = '{SILENT_WRITER_SECONDS}s'; "
        f"SELECT pg_advisory_xact_lock({WRITE_LOCK})",
    )
    begin_unflushed = begin_write
    # Each comes from the pool, which finds out whether the server has dropped it.
    kept_connections = 0

    def __init__(self, url: sa.URL) -> None:
        given = url.translate_connect_args(username="user", database="dbname")
        given |= {name: ",".join(values) for name, values in url.normalized_query.items()}
        port = f":{given['port']}" if "port" in given else ""
        self.name = f"The PostgreSQL database at {given.get('host', 'localhost')}{port}/{given.get('dbname', '')}"
        self.options: dict[str, Any] = {**DEFAULTS, **given, "client_encoding": "utf8", "autocommit": True}
        # After a few runs the driver would prepare a statement, only to drop it at the next rollback.
        self.options["prepare_threshold"] = None
        self.engine = sa.create_engine(
            "postgresql+psycopg://",
            connect_args=self.options,
            pool_size=READERS + 2,
            max_overflow=-1,
            pool_use_lifo=True,
            pool_pre_ping=True,
            hide_parameters=True,
            use_native_hstore=False,
        )
        self._lock = threading.Lock()
        self._pool: ConnectionPool[psycopg.Connection[DictRow]] | None = None

    @contextmanager
    def opening(self) -> Iterator[None]:
        try:
            with self.changing_schema() as connection:
                self._check(connection)
                yield
                prepare_job_tables(connection)
        except (psycopg.Error, sa.exc.DBAPIError) as error:
            cause = cause_of(error)
            if '"vector"' in cause:
                remedy = "Have a superuser run CREATE EXTENSION vector in it."
                raise BadInput(f"{self.name} does not have pgvector switched on ({cause}). {remedy}") from error
            unreachable = isinstance(getattr(error, "orig", error), psycopg.OperationalError)
            raise (DatabaseUnavailable if unreachable else BadInput)(
                f"{self.name} cannot be opened: {cause}. Check the server and AFTERMEET_DATABASE_URL."
            ) from error

    @contextmanager
    def changing_schema(self) -> Iterator[psycopg.Connection[Any]]:
        """One process at a time. The lock ends with the connection."""
        with psycopg.connect(**self.options) as connection:
            # Waiting inside a statement would deadlock with a holder that builds an index concurrently.
            while connection.execute("SELECT pg_try_advisory_lock(%s)", [SCHEMA_LOCK]).fetchone() != (True,):
                time.sleep(0.05)
            yield connection

    def pool(self) -> ConnectionPool[psycopg.Connection[DictRow]]:
        """For LangGraph and Procrastinate, which borrow a connection for one call at a time."""
        with self._lock:
            if self._pool is None:
                self._pool = ConnectionPool(
                    kwargs={**self.options, "row_factory": dict_row},
                    min_size=0,
                    max_size=LIBRARY_CONNECTIONS,
                    configure=_configure,
                    check=self._check_pooled,
                    timeout=BUSY_TIMEOUT_SECONDS,
                    open=True,
                )
            return self._pool

    def erase_deleted(self) -> None:
        """The server's files, log and backups are its administrator's to erase."""

    def close(self) -> None:
        self.engine.dispose()
        with self._lock:
            pool, self._pool = self._pool, None
        if pool:
            pool.close()

    def _check_pooled(self, connection: psycopg.Connection[DictRow]) -> None:
        """After a restart all are dead, and the pool would wait longer and longer between finding each."""
        try:
            ConnectionPool.check_connection(connection)
        except psycopg.OperationalError:
            self.pool().check()
            raise

    def _check(self, connection: psycopg.Connection[Any]) -> None:
        if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
            raise BadInput(f"{self.name} stores text as {encoding}. Create one with ENCODING 'UTF8'.")
        if not connection.execute("SELECT 1 FROM pg_available_extensions WHERE name = 'vector'").fetchone():
            raise BadInput(f"{self.name} has no pgvector. Install that extension on the server.")


def _configure(connection: psycopg.Connection[Any]) -> None:
    set_json_dumps(_as_jsonb, connection)


def _as_jsonb(value: object) -> bytes:
    """A checkpoint can quote a model, and jsonb refuses NUL and half a surrogate pair."""
    text = _NUL_OR_BACKSLASH.sub(lambda found: found[1] or "", json.dumps(value, ensure_ascii=False))
    return text.encode("utf-8", "replace")
