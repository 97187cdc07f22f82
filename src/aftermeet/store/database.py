"""Opens the database, brings it up to date, and hands out transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock

from aftermeet_agents.domain.errors import BadInput

BUSY_TIMEOUT_SECONDS = 30
MIGRATIONS = Path(__file__).parent / "migrations"


class Database:
    def __init__(self, path: Path) -> None:
        self.engine = sa.create_engine(
            sa.URL.create("sqlite", database=str(path)),
            connect_args={"timeout": BUSY_TIMEOUT_SECONDS},
            max_overflow=-1,
            hide_parameters=True,
        )
        sa.event.listen(self.engine, "connect", _configure)
        try:
            # Switching a new file to WAL does not wait for other processes, so they take turns.
            with FileLock(f"{path}.lock"):
                self._migrate(path)
        except (sa.exc.DatabaseError, OSError) as error:
            cause = getattr(error, "orig", error)
            raise BadInput(f"{path} cannot be opened as Aftermeet's database: {cause}.") from error

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        """One consistent view, however many statements it takes."""
        with self.engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """Takes the write lock at once: SQLite does not wait when a reader tries to become a writer."""
        with self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        self.engine.dispose()

    def _migrate(self, path: Path) -> None:
        # A migration's file name starts with its revision, so an up-to-date database needs no import of Alembic.
        known = sorted(file.name.partition("_")[0] for file in MIGRATIONS.glob("versions/[0-9]*.py"))
        with self.read() as connection:
            versioned = sa.inspect(connection).has_table("alembic_version")
            current = connection.scalar(sa.text("SELECT version_num FROM alembic_version")) if versioned else None
        if current == known[-1]:
            return
        if current and current not in known:
            raise BadInput(f"{path} was written by a newer Aftermeet and has been left untouched. Upgrade to open it.")

        from alembic import command
        from alembic.config import Config

        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self.write() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA foreign_keys=ON")
