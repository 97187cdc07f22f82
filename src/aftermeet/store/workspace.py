"""The mock provider's calendar, task list and outbox."""

import datetime as dt
from typing import Any

import sqlalchemy as sa

from aftermeet.store.database import Database
from aftermeet.store.prepared import Prepared
from aftermeet.store.tables import simulated_items, simulated_replies
from aftermeet_agents.domain.delivery import Period, SimulatedItem
from aftermeet_agents.domain.errors import NotFound
from aftermeet_agents.domain.payloads import Payload, Tool
from aftermeet_agents.domain.replies import Mail

FOR_EVER = 1e12

_BODIES = sa.select(simulated_items.c.body)
_ADD = Prepared(simulated_items.insert())
_NEWEST_FIRST = _BODIES.order_by(simulated_items.c.created_at.desc())
_BEGUN = simulated_items.c.starts_at <= sa.bindparam("end")
_SERIES = Prepared(_BODIES.where(simulated_items.c.ends_at == FOR_EVER, _BEGUN))
_SPANS = Prepared(
    sa.select(simulated_items.c.starts_at, simulated_items.c.ends_at)
    .where(simulated_items.c.ends_at >= sa.bindparam("start"), simulated_items.c.ends_at < FOR_EVER, _BEGUN)
    .distinct()
)


class SimulatedWorkspace:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, item: SimulatedItem) -> None:
        delivery = item.delivery
        starts_at, ends_at = _span(delivery.payload)
        answering = delivery.payload.answering if delivery.payload.tool == "email" else None
        row = {
            "id": item.resource_id,
            "key": delivery.key,
            "created_at": item.created_at.timestamp(),
            "body": item.model_dump_json(),
            "tool": delivery.payload.tool,
            "action_id": delivery.action_id,
            "starts_at": starts_at,
            "ends_at": ends_at,
            "thread_id": answering.thread_id if answering else None,
        }
        # It reaches the disk no later than the ledger's record of the delivery, which follows.
        with self._database.write(flush=False) as connection:
            _ADD.run(connection, row)

    def items(self, key: str | None = None) -> list[SimulatedItem]:
        """The newest first."""
        return self._items(_NEWEST_FIRST.where(simulated_items.c.key == key) if key else _NEWEST_FIRST)

    def latest(self, tool: Tool, limit: int) -> list[SimulatedItem]:
        return self._items(_NEWEST_FIRST.where(simulated_items.c.tool == tool).limit(limit))

    def count(self, tool: Tool) -> int:
        with self._database.read() as connection:
            return connection.scalar(sa.select(sa.func.count()).where(simulated_items.c.tool == tool)) or 0

    def single_events(self, period: Period) -> list[Period]:
        """When the timed events that touch the period take place. Events at the same time count as one."""
        rows = self._database.rows(_SPANS, start=period.start.timestamp(), end=period.end.timestamp())
        return [Period(start=_moment(start), end=_moment(end)) for start, end in rows]

    def series(self, period: Period) -> list[SimulatedItem]:
        """The recurring events that have begun by the end of the period."""
        return self._items(_SERIES, end=period.end.timestamp())

    def in_thread(self, thread_id: str) -> list[SimulatedItem]:
        """The mail that began it, and those that answer in it."""
        return self._items(
            _BODIES.where((simulated_items.c.id == thread_id) | (simulated_items.c.thread_id == thread_id))
        )

    def replies(self, thread_id: str) -> list[Mail]:
        rows = self._database.rows(sa.select(simulated_replies.c.body).filter_by(thread_id=thread_id))
        return [Mail.model_validate_json(row.body) for row in rows]

    def add_reply(self, mail: Mail) -> None:
        with self._database.write() as connection:
            if not connection.scalar(sa.select(simulated_items.c.id).filter_by(id=mail.thread_id)):
                raise NotFound("The mail that began this thread is not in the simulated outbox.")
            row = {"id": mail.id, "thread_id": mail.thread_id, "body": mail.model_dump_json()}
            connection.execute(simulated_replies.insert(), row)

    def complete(self, key: str, done: bool) -> None:
        its = (simulated_items.c.key == key) & (simulated_items.c.tool == "todo")
        with self._database.write() as connection:
            if not (bodies := connection.scalars(_BODIES.where(its)).all()):
                raise NotFound("That task is no longer in the simulated task list.")
            for item in map(SimulatedItem.model_validate_json, bodies):
                changed = simulated_items.update().where(simulated_items.c.id == item.resource_id)
                connection.execute(changed.values(body=item.but(completed=done).model_dump_json()))

    def remove(self, key: str) -> None:
        with self._database.write() as connection:
            connection.execute(simulated_items.delete().where(simulated_items.c.key == key))

    def _items(self, query: sa.Select[Any] | Prepared, **values: object) -> list[SimulatedItem]:
        return [SimulatedItem.model_validate_json(row.body) for row in self._database.rows(query, **values)]


def _moment(seconds: float) -> dt.datetime:
    """`fromtimestamp` takes no date before 1970 on Windows."""
    return dt.datetime(1970, 1, 1, tzinfo=dt.UTC) + dt.timedelta(seconds=seconds)


def _span(event: Payload) -> tuple[float | None, float | None]:
    if event.tool == "calendar" and isinstance(event.start_at, dt.datetime) and isinstance(event.end_at, dt.datetime):
        return event.start_at.timestamp(), FOR_EVER if event.recurrence else event.end_at.timestamp()
    return None, None
