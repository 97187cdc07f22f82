"""Opens the database, brings it up to date, and hands out transactions."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVarTuple, overload

import sqlalchemy as sa

from aftermeet.store.backend import (
    BUSY_TIMEOUT_SECONDS,
    MIGRATIONS,
    READERS,
    DatabaseUnavailable,
    cause_of,
    refuse_newer,
    revisions,
)
from aftermeet.store.prepared import Prepared
from aftermeet.store.sqlite import SqliteFile
from aftermeet_agents.domain.errors import BadInput

if TYPE_CHECKING:
    from aftermeet.store.postgres.server import PostgresServer

POSTGRES_SCHEMES = ("postgresql", "postgres", "postgresql+psycopg")
POSTGRES_MODULES = ("psycopg", "psycopg_pool", "pgvector", "procrastinate", "langgraph.checkpoint.postgres")
TURN_SECONDS = 2 * BUSY_TIMEOUT_SECONDS
TOO_LONG_TO_INDEX = "54000"

Columns = TypeVarTuple("Columns")


class _Inside(threading.local):
    """The transactions that this thread has open."""

    depth = 0
    writing = False


class Database:
    def __init__(self, location: Path | str) -> None:
        """Takes an SQLite file, or a URL."""
        self.backend = SqliteFile(location) if isinstance(location, Path) else _backend_at(location)
        self.engine = self.backend.engine
        self._readers = threading.Semaphore(READERS)
        # Threads queue here, where the next is woken at once. SQLite's own waiting sleeps and polls.
        self._writer = threading.Lock()
        self._inside = _Inside()
        self._idle: list[sa.Connection] = []
        try:
            with self.backend.opening():
                self._migrate()
        except BaseException:
            self.close()
            raise

    def read(self) -> AbstractContextManager[sa.Connection]:
        """One consistent view, however many statements it takes."""
        return self._reading(self.backend.begin_read)

    @overload
    def rows(self, query: sa.Select[*Columns], **values: object) -> Sequence[sa.Row[*Columns]]: ...

    @overload
    def rows(self, query: Prepared, **values: object) -> Sequence[Any]: ...

    def rows(self, query: sa.Select[*Columns] | Prepared, **values: object) -> Sequence[Any]:
        """Cheaper than `read`: a single statement needs no transaction around it."""
        with self._reading() as connection:
            if isinstance(query, Prepared):
                return query.rows(connection, values)
            return connection.execute(query, values).all()

    @contextmanager
    def write(self, *, flush: bool = True) -> Iterator[sa.Connection]:
        """One at a time, among all threads, processes and machines. What it reads cannot change under it.

        Without `flush`, SQLite does not wait for the disk: until the next write that does, a power cut may undo it.
        """
        statements = self.backend.begin_write if flush else self.backend.begin_unflushed
        try:
            with self._turn_to_write(), self._connection(*statements) as connection, connection.begin():
                yield connection
        except sa.exc.OperationalError as error:
            if getattr(error.orig, "sqlstate", None) == TOO_LONG_TO_INDEX:
                raise BadInput("An id is too long for PostgreSQL to index. Keep it under 2,000 bytes.") from error
            raise

    def erase_deleted(self) -> None:
        """Leaves nothing of deleted rows in an SQLite file. It takes as long as copying the file."""
        with self._turn_to_write():
            self.backend.erase_deleted()

    def close(self) -> None:
        idle, self._idle = self._idle, []
        with suppress(IndexError):
            while True:
                idle.pop().close()
        self.backend.close()

    @contextmanager
    def _reading(self, *begin: str) -> Iterator[sa.Connection]:
        # A thread that holds a connection never waits for another, so the limit cannot deadlock.
        outermost = not self._inside.depth
        if outermost and not self._readers.acquire(timeout=TURN_SECONDS):
            raise self._unavailable("it is too busy")
        self._inside.depth += 1
        try:
            with self._connection(*begin) as connection:
                yield connection
        finally:
            self._inside.depth -= 1
            if outermost:
                self._readers.release()

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        if self._inside.writing:
            raise RuntimeError("A write inside a write would wait for itself. Pass the connection on.")
        if not self._writer.acquire(timeout=TURN_SECONDS):
            raise self._unavailable("it is too busy")
        self._inside.writing = True
        self._inside.depth += 1
        try:
            yield
        finally:
            self._inside.depth -= 1
            self._inside.writing = False
            self._writer.release()

    @contextmanager
    def _connection(self, *begin: str) -> Iterator[sa.Connection]:
        """Some are kept from one use to the next, since going to the pool takes longer than a short query."""
        idle, connection = self._idle, self._begin(*begin)
        try:
            yield connection
            if idle is self._idle and len(idle) < self.backend.kept_connections and not connection.invalidated:
                # SQLAlchemy knows of no transaction in which only prepared statements ran.
                connection.rollback()
                connection.connection.rollback()
                idle.append(connection)
                return
        except BaseException:
            connection.close()
            raise
        connection.close()

    def _connect(self) -> sa.Connection:
        with suppress(IndexError):
            return self._idle.pop()
        try:
            return self.engine.connect()
        except sa.exc.OperationalError as error:
            raise self._unavailable(cause_of(error)) from error

    def _begin(self, *statements: str) -> sa.Connection:
        """Only a failure here is `DatabaseUnavailable`. After a later one, nobody knows whether it was stored."""
        connection = self._connect()
        for statement in statements:
            # Straight to the driver: SQLAlchemy's bookkeeping would take longer than the statement.
            driver: Any = connection.connection.driver_connection
            try:
                driver.execute(statement)
            except self.engine.dialect.loaded_dbapi.Error as error:
                connection.invalidate()
                connection.close()
                raise self._unavailable(cause_of(error)) from error
        return connection

    def _unavailable(self, cause: str) -> DatabaseUnavailable:
        return DatabaseUnavailable(f"{self.backend.name} did not answer: {cause}. Try again in a moment.")

    def _migrate(self) -> None:
        with self.read() as connection:
            current = revision_of(connection)
        refuse_newer(current, self.backend.name)
        if current != revisions()[-1]:
            from alembic import command
            from alembic.config import Config

            config = Config()
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            with self.write() as connection:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")


def revision_of(connection: sa.Connection) -> str | None:
    versioned = sa.inspect(connection).has_table("alembic_version")
    return connection.scalar(sa.text("SELECT version_num FROM alembic_version")) if versioned else None


def _backend_at(address: str) -> "SqliteFile | PostgresServer":
    """No message quotes the address, which may hold a password."""
    try:
        url = sa.make_url(address.strip())
    except (sa.exc.ArgumentError, ValueError):
        url = None
    if url and url.drivername in ("sqlite", "sqlite+pysqlite") and url.database not in (None, "", ":memory:"):
        return SqliteFile(Path(str(url.database)).expanduser().absolute())
    # After a second @, part of the password would be taken for the host, and shown.
    if not url or url.drivername not in POSTGRES_SCHEMES or address.count("@") > 1:
        raise BadInput(
            "AFTERMEET_DATABASE_URL must read postgresql://user:password@host:5432/database or sqlite:///file.db. "
            "Write an @ in the user or password as %40."
        )
    if not all(map(find_spec, POSTGRES_MODULES)):
        raise BadInput("PostgreSQL needs packages that are not installed. In the clone, run: pip install '.[postgres]'")

    from aftermeet.store.postgres.server import PostgresServer

    return PostgresServer(url)
