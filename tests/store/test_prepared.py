"""Prepared statements give what SQLAlchemy gives, on both databases."""

import datetime as dt
from contextlib import closing

import pytest
import sqlalchemy as sa

from aftermeet.store.database import Database
from aftermeet.store.prepared import LONGEST_KEPT_LIST, Prepared
from aftermeet.store.tables import counters, people, plans
from tests.postgres import sql

NAMES = ["", "a\0b", "a\ufdd00", "%s :x ? \\", "회의 🙂"]
ADD, ALL = Prepared(counters.insert()), Prepared(counters.select().order_by(counters.c.value))


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as opened:
        yield opened


def test_any_text_is_stored_and_found_by_lists_of_any_length(database):
    among = counters.select().where(counters.c.name.in_(sa.bindparam("names")), counters.c.name.not_in(["%", "a\0"]))
    among = among.order_by(counters.c.value)
    prepared = Prepared(among)
    with database.write() as connection:
        for at, name in enumerate([*NAMES, "%", "a\0"]):
            ADD.run(connection, {"name": name, "value": at})
    for names in ([], NAMES[:2], NAMES[2:4], ["%", "a\0"], NAMES * LONGEST_KEPT_LIST):
        found = database.rows(prepared, names=names)
        assert found == [tuple(row) for row in database.rows(among, names=names)]
        assert {row.name for row in found} == set(names) & set(NAMES)


def test_dates_and_truth_values_keep_their_types(any_office):
    database, plan = any_office.app.database, any_office.mail_plan()
    redate = Prepared(plans.update().where(plans.c.id == sa.bindparam("plan")).returning(plans.c.date, plans.c.title))
    with database.write() as connection:
        assert redate.scalar(connection, {"plan": plan.id, "date": dt.date(2031, 2, 3)}) == dt.date(2031, 2, 3)
        assert redate.rows(connection, {"plan": plan.id, "title": "New"}) == [(dt.date(2031, 2, 3), "New")]
        assert redate.scalar(connection, {"plan": "none", "title": "New"}) is None
        added = Prepared(people.insert().returning(people.c.sample))
        assert added.scalar(connection, {"position": 99, "body": "{}", "sample": True}) is True


def test_a_failure_is_sqlalchemys_quotes_no_value_and_undoes_the_write(database):
    with pytest.raises(sa.exc.IntegrityError) as failure, database.write() as connection:
        for name in ("first", "first"):
            ADD.run(connection, {"name": name, "value": 7_654_321})
    assert "7654321" not in str(failure.value)
    assert database.rows(ALL) == []


def test_a_value_that_is_left_out_is_not_taken_for_null(database):
    with pytest.raises(sa.exc.InvalidRequestError, match="name"):
        database.rows(Prepared(counters.select().where(counters.c.name == sa.bindparam("name"))))


def test_a_connection_that_is_used_again_sees_what_another_process_wrote(database, database_url):
    with database.read() as connection:
        assert ALL.rows(connection, {}) == []
    with closing(Database(database_url)) as other, other.write() as connection:
        ADD.run(connection, {"name": "count", "value": 1})
    assert database.rows(ALL) == [("count", 1)]


def test_a_connection_that_the_server_ends_is_replaced(postgres_url):
    with closing(Database(postgres_url)) as database:
        with pytest.raises(sa.exc.OperationalError), database.write() as connection:
            sql(postgres_url, "SELECT pg_terminate_backend(%s, 30000)", connection.scalar(sa.func.pg_backend_pid()))
            ADD.run(connection, {"name": "count", "value": 1})
        assert database.rows(ALL) == []
