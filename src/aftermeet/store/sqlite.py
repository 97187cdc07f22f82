"""The embedded database: one SQLite file in WAL mode."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock

from aftermeet.store.backend import BUSY_TIMEOUT_SECONDS, READERS, DatabaseUnavailable, cause_of, refuse_newer
from aftermeet_agents.domain.errors import BadInput

ERASE_TIMEOUT_SECONDS = 5


class SqliteFile:
    begin_read = "BEGIN"
    # SQLite does not wait when a reader tries to become a writer, so the lock is taken at once.
    begin_write = ("PRAGMA synchronous=FULL", "BEGIN IMMEDIATE")
    begin_unflushed = ("PRAGMA synchronous=NORMAL", "BEGIN IMMEDIATE")
    kept_connections = READERS + 1

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = str(path)
        self.engine = sa.create_engine(
            sa.URL.create("sqlite", database=str(path)),
            connect_args={"timeout": BUSY_TIMEOUT_SECONDS},
            pool_size=READERS + 2,
            max_overflow=-1,
            pool_use_lifo=True,
            hide_parameters=True,
        )
        sa.event.listen(self.engine, "connect", _configure)

    @contextmanager
    def opening(self) -> Iterator[None]:
        try:
            # Switching a new file to WAL does not wait for other processes, so they take turns.
            with FileLock(f"{self.path}.lock"):
                refuse_newer(self._revision(), self.name)
                yield
        except (sa.exc.DatabaseError, OSError, DatabaseUnavailable) as error:
            cause = cause_of(error.__cause__ or error)
            raise BadInput(f"{self.path} cannot be opened as Aftermeet's database: {cause}.") from error

    def erase_deleted(self) -> None:
        erase_deleted(self.path)

    def close(self) -> None:
        self.engine.dispose()

    def _revision(self) -> str | None:
        """Read-only, because an ordinary connection rewrites the header and folds the log into the file."""
        address = f"{self.path.absolute().as_uri()}?mode=ro"
        with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(address, uri=True)) as connection:
            for (revision,) in connection.execute("SELECT version_num FROM alembic_version"):
                return str(revision)
        return None


def erase_deleted(path: Path) -> None:
    """Rebuilds the file and empties its log. `secure_delete` alone misses the copies left when a page is split."""
    try:
        with closing(sqlite3.connect(path, timeout=ERASE_TIMEOUT_SECONDS, isolation_level=None)) as connection:
            connection.execute("VACUUM")
            blocked = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        cause = "another program is reading it" if blocked else None
    except sqlite3.OperationalError as error:
        cause = cause_of(error)
    if cause:
        raise DatabaseUnavailable(
            f"It is deleted, but {path.name} could not be rebuilt ({cause}), so its free space may still hold some "
            "of the words. The next deletion erases them."
        )


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
