"""Keeps the rules that were read from each document, and the operator's corrections to them."""

import hashlib
from collections.abc import Mapping, Sequence
from itertools import groupby

import sqlalchemy as sa
from pydantic import TypeAdapter

from aftermeet.store.audit import append
from aftermeet.store.database import Database
from aftermeet.store.guidelines import GENERATION
from aftermeet.store.prepared import Prepared
from aftermeet.store.tables import clauses, corrections, counters, documents, readings
from aftermeet_agents.domain.rules import Rule, Terms

CORRECTED = "corrections"

_COUNTERS = Prepared(sa.select(counters).where(counters.c.name.in_([GENERATION, CORRECTED])).order_by(counters.c.name))
# A clause's id changes with its text, section and title. The other columns are what else a citation shows.
_CITED = (
    sa.select(clauses.c.document_id, clauses.c.id, clauses.c.page, clauses.c.source_url)
    .add_columns(clauses.c.category, documents.c.category)
    .join_from(clauses, documents)
    .order_by(clauses.c.document_id, clauses.c.position, clauses.c.id)
)


class RuleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def generation(self) -> tuple[object, ...]:
        """Changes whenever any process changes the guidelines or corrects a rule."""
        return tuple(map(tuple, self._database.rows(_COUNTERS)))

    def stamps(self, reader: int) -> dict[str, str]:
        """For each document, what a reading of it as it is now would be stamped with."""
        return {
            document_id: hashlib.sha256(ascii([reader, *map(tuple, rows)]).encode()).hexdigest()
            for document_id, rows in groupby(self._database.rows(_CITED), lambda row: row[0])
        }

    def readings(self, stamps: Mapping[str, str]) -> dict[str, list[Rule]]:
        """Those that bear these stamps."""
        rules = TypeAdapter(list[Rule])
        rows = self._database.rows(sa.select(readings)) if stamps else ()
        return {
            row.document_id: rules.validate_json(row.body) for row in rows if stamps.get(row.document_id) == row.stamp
        }

    def keep(self, read: Mapping[str, Sequence[Rule]], stamps: Mapping[str, str]) -> None:
        with self._database.write() as connection:
            rows = [
                {"document_id": each, "stamp": stamps[each], "body": _json(read[each])}
                for each in connection.scalars(sa.select(documents.c.id))
                if each in read
            ]
            if rows:
                stale = readings.delete().where(readings.c.document_id == sa.bindparam("document"))
                connection.execute(stale, [{"document": row["document_id"]} for row in rows])
                connection.execute(readings.insert(), rows)

    def corrections(self) -> dict[str, Terms]:
        return {row.rule_id: Terms.model_validate_json(row.body) for row in self._database.rows(sa.select(corrections))}

    def correct(self, rule: Rule, terms: Terms | None, actor: str, event: str, detail: str) -> None:
        """None takes the correction back. The change and its audit record stand or fall together."""
        document_id = rule.clause.document_id
        with self._database.write() as connection:
            connection.execute(corrections.delete().where(corrections.c.rule_id == rule.rule_id))
            if terms and connection.scalar(sa.select(documents.c.id).where(documents.c.id == document_id)):
                row = {"rule_id": rule.rule_id, "document_id": document_id, "body": terms.model_dump_json()}
                connection.execute(corrections.insert(), row)
            advance = counters.update().where(counters.c.name == CORRECTED).values(value=counters.c.value + 1)
            if not connection.execute(advance).rowcount:
                connection.execute(counters.insert().values(name=CORRECTED, value=1))
            append(connection, actor, event, detail)


def _json(rules: Sequence[Rule]) -> str:
    return f"[{','.join(rule.model_dump_json(exclude_defaults=True) for rule in rules)}]"
