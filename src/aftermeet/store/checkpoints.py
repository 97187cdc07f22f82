"""LangGraph's checkpoints, in a file of their own: a plan stays usable without them."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.sqlite import SqliteSaver

from aftermeet.store.database import BUSY_TIMEOUT_SECONDS

log = logging.getLogger(__name__)


@contextmanager
def open_checkpoints(path: Path) -> Iterator[BaseCheckpointSaver[str]]:
    # Switching a new file to WAL does not wait for other processes, so they take turns.
    with FileLock(f"{path}.lock"):
        try:
            saver = _saver(path)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode not in {sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT}:
                raise
            log.warning("The checkpoint file was damaged and has been set aside. No plan is lost.")
            path.replace(path.with_suffix(".damaged"))
            saver = _saver(path)
    with closing(saver.conn):
        yield saver


def _saver(path: Path) -> SqliteSaver:
    saver = SqliteSaver(sqlite3.connect(path, timeout=BUSY_TIMEOUT_SECONDS, check_same_thread=False))
    try:
        saver.setup()
    except sqlite3.DatabaseError:
        saver.conn.close()
        raise
    return saver
