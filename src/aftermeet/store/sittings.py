"""The meetings that each room remembers, and how far reflection has got in them."""

import secrets
import time
from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa

from aftermeet.store.database import Database
from aftermeet.store.plans import speech_of
from aftermeet.store.prepared import Prepared
from aftermeet.store.rooms import advance, ensure_default
from aftermeet.store.tables import live_turns, plans, rooms, sittings
from aftermeet_agents.domain.plan import Plan, PlanStatus
from aftermeet_agents.domain.rooms import LiveTurn, Sitting

_OWN_COLUMNS = {"id", "room_id", "plan_id", "is_open", "turns", "reflected", "started_at"}
_UNANALYSED = (PlanStatus.ANALYZING, PlanStatus.ANALYSIS_FAILED)
# A pasted meeting waits for its analysis, whose decisions reflection uses. A live one has no `speech`, and does not.
_UNREAD = (
    sa.select(sittings)
    .outerjoin(plans, plans.c.id == sittings.c.plan_id)
    .where(sittings.c.reflected < sittings.c.turns, sittings.c.speech.is_(None) | plans.c.status.not_in(_UNANALYSED))
    .order_by(sittings.c.started_at)
)
_UNREAD_IN = Prepared(_UNREAD.where(sittings.c.room_id == sa.bindparam("room")))


def new_sitting_id() -> str:
    return f"sit-{secrets.token_hex(8)}"


def sitting_of(row: Mapping[Any, Any]) -> Sitting:
    columns = {name: row[name] for name in _OWN_COLUMNS}
    return Sitting.model_validate_json(row["body"]).but(**columns)


def columns_of(sitting: Sitting) -> dict[str, object]:
    return {**sitting.model_dump(include=_OWN_COLUMNS), "body": sitting.model_dump_json()}


def of_plan(connection: sa.Connection, plan: Plan) -> Sitting | None:
    """The live meeting that the plan was made from, or else the pasted one with its speech."""
    own = (sittings.c.id == plan.meeting_id) | (sittings.c.speech == _speech(connection, plan))
    query = sittings.select().where(sittings.c.room_id == plan.room_id, own).order_by(sittings.c.id != plan.meeting_id)
    return next(map(sitting_of, connection.execute(query).mappings().all()), None)


def note(connection: sa.Connection, sitting_id: str, notice: str | None) -> None:
    its = sittings.c.id == sitting_id
    for row in connection.execute(sittings.select().where(its)).mappings().all():
        connection.execute(sittings.update().where(its).values(columns_of(sitting_of(row).but(notice=notice))))


class SittingStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, sitting_id: str) -> Sitting | None:
        return next(iter(self._all(sittings.select().where(sittings.c.id == sitting_id))), None)

    def of_plan(self, plan: Plan) -> Sitting | None:
        with self._database.read() as connection:
            return of_plan(connection, plan)

    def of_room(self, room_id: str) -> list[Sitting]:
        """By date, the earliest first."""
        found = self._all(sittings.select().where(sittings.c.room_id == room_id))
        return sorted(found, key=lambda sitting: (sitting.date, sitting.started_at))

    def unread(self, room_id: str) -> list[Sitting]:
        return self._all(_UNREAD_IN, room=room_id)

    def rooms_behind(self) -> set[str]:
        """Those with turns or edits that reflection has yet to take."""
        edited = self._database.rows(sa.select(rooms.c.id).where(rooms.c.reflected < rooms.c.version))
        return {row.id for row in edited} | {sitting.room_id for sitting in self._all(_UNREAD)}

    def plans_not_remembered(self) -> list[str]:
        """Analysed plans, of any source, that no sitting names. The earliest first."""
        named = sa.select(sittings.c.plan_id).where(sittings.c.plan_id.is_not(None))
        query = sa.select(plans.c.id).where(plans.c.status.not_in(_UNANALYSED), plans.c.id.not_in(named))
        return [row.id for row in self._database.rows(query.order_by(plans.c.created_at))]

    def without_plan(self, before: float) -> list[str]:
        query = sa.select(sittings.c.id).where(sittings.c.plan_id.is_(None), sittings.c.started_at < before)
        return [row.id for row in self._database.rows(query)]

    def turns(self, sitting_id: str, after: int = 0, most: int | None = None) -> list[LiveTurn]:
        query = sa.select(live_turns.c.body).where(live_turns.c.sitting_id == sitting_id, live_turns.c.number > after)
        rows = self._database.rows(query.order_by(live_turns.c.number).limit(most))
        return [LiveTurn.model_validate_json(row.body) for row in rows]

    def expect(self, plan: Plan, turns: int) -> None:
        """A meeting is remembered once. Planning it again under another date corrects the date of its facts."""
        held = {"title": plan.title, "date": plan.date, "timezone": plan.timezone, "date_assumed": plan.date_assumed}
        with self._database.write() as connection:
            ensure_default(connection)
            known = of_plan(connection, plan)
            if known is None:
                place = {"id": new_sitting_id(), "room_id": plan.room_id, "plan_id": plan.id, "started_at": time.time()}
                new = Sitting.model_validate({**place, **held, "turns": turns})
                connection.execute(sittings.insert(), {**columns_of(new), "speech": _speech(connection, plan)})
            elif _takes_over(connection, plan, known):
                changed = columns_of(known.but(plan_id=plan.id, **held))
                connection.execute(sittings.update().where(sittings.c.id == known.id).values(changed))
                advance(connection, plan.room_id, rewritten=True)

    def note(self, sitting_id: str, notice: str | None) -> None:
        with self._database.write() as connection:
            note(connection, sitting_id, notice)

    def _all(self, query: sa.Select[Any] | Prepared, **values: object) -> list[Sitting]:
        return [sitting_of(row._asdict()) for row in self._database.rows(query, **values)]


def _speech(connection: sa.Connection, plan: Plan) -> str:
    return speech_of(str(connection.scalar(sa.select(plans.c.fingerprint).where(plans.c.id == plan.id))))


def _takes_over(connection: sa.Connection, plan: Plan, known: Sitting) -> bool:
    if known.plan_id == plan.id:
        return False
    status = connection.scalar(sa.select(plans.c.status).where(plans.c.id == known.plan_id))
    redated = not plan.date_assumed and (plan.date != known.date or known.date_assumed)
    return redated or status in (None, PlanStatus.ANALYSIS_FAILED)
