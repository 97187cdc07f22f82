"""The append-only audit trail."""

import datetime as dt
import time

import sqlalchemy as sa

from aftermeet.store.columns import MOST_ROWS
from aftermeet.store.database import Database
from aftermeet.store.prepared import Prepared
from aftermeet.store.tables import audit_events
from aftermeet_agents.domain.audit import AuditEvent

_APPEND = Prepared(audit_events.insert())


def append(
    connection: sa.Connection,
    actor: str,
    event: str,
    detail: str = "",
    plan_id: str | None = None,
    action_id: str | None = None,
) -> None:
    """Takes the caller's transaction, so that a change and its record stand or fall together."""
    row = {"actor": actor, "event": event, "detail": detail, "plan_id": plan_id, "action_id": action_id}
    _APPEND.run(connection, {**row, "at": time.time()})


class AuditTrail:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, actor: str, event: str, detail: str = "") -> None:
        with self._database.write() as connection:
            append(connection, actor, event, detail)

    def events(self, plan_id: str | None = None, limit: int | None = None) -> list[AuditEvent]:
        """The newest first."""
        query = audit_events.select().order_by(audit_events.c.id.desc()).limit(limit and min(limit, MOST_ROWS))
        if plan_id:
            query = query.where(audit_events.c.plan_id == plan_id)
        with self._database.read() as connection:
            return [
                AuditEvent.model_validate({**row, "at": dt.datetime.fromtimestamp(row["at"], dt.UTC)})
                for row in connection.execute(query).mappings()
            ]
