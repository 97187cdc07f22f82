import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from aftermeet.store.audit import AuditTrail
from aftermeet.store.database import Database
from aftermeet.store.tables import audit_events, metadata
from aftermeet_agents.domain.errors import BadInput


def test_the_migrations_build_todays_schema(tmp_path):
    with Database(tmp_path / "new.db").read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_several_openers_can_race_to_a_new_file(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        databases = list(pool.map(Database, [tmp_path / "new.db"] * 4))
    for database in databases:
        AuditTrail(database).record("ana", "opened")
    assert len(AuditTrail(databases[0]).events()) == 4


@pytest.mark.parametrize("statement", [audit_events.delete(), audit_events.update().values(actor="nobody")])
def test_the_audit_trail_is_append_only(tmp_path, statement):
    database = Database(tmp_path / "new.db")
    AuditTrail(database).record("ana", "approved")
    with pytest.raises(sa.exc.IntegrityError, match="append-only"), database.write() as connection:
        connection.execute(statement)


def test_a_database_from_a_newer_version_is_refused(tmp_path):
    Database(tmp_path / "new.db").close()
    with closing(sqlite3.connect(tmp_path / "new.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(BadInput, match="newer Aftermeet"):
        Database(tmp_path / "new.db")


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "notes.db").write_text("my notes " * 200)
    with pytest.raises(BadInput, match=r"notes\.db cannot be opened"):
        Database(tmp_path / "notes.db")
    assert (tmp_path / "notes.db").read_text() == "my notes " * 200
