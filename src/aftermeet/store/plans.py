"""Meetings, plans and their actions."""

import datetime as dt
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from aftermeet.store import audit, leases, tables
from aftermeet.store.columns import MOST_ROWS
from aftermeet.store.database import Database
from aftermeet.store.leases import Lease
from aftermeet.store.prepared import Prepared
from aftermeet.store.tables import actions, meetings, plans
from aftermeet_agents.domain.actions import DELIVERED, WAITING_TO_RUN, Action, ActionStatus, Precedent
from aftermeet_agents.domain.errors import DuplicateAction, PlanNotFound, StaleRevision
from aftermeet_agents.domain.plan import Plan, PlanStatus, PlanSummary
from aftermeet_agents.domain.transcript import Meeting

CHANGE_ACTION = Prepared(actions.update().where(actions.c.id == sa.bindparam("action")))
_THIS_PLAN = plans.c.id == sa.bindparam("plan")
_PLAN = Prepared(sa.select(plans.c.body, plans.c.status, plans.c.updated_at, plans.c.version).where(_THIS_PLAN))
_STATE = Prepared(sa.select(plans.c.status, plans.c.version, plans.c.fingerprint).where(_THIS_PLAN))
_MEETING = Prepared(sa.select(meetings.c.body).join(plans).where(_THIS_PLAN))
_ACTIONS = Prepared(
    sa.select(actions.c.body).where(actions.c.plan_id == sa.bindparam("plan")).order_by(actions.c.position)
)
_NEW_MEETING, _NEW_PLAN, _NEW_ACTION, _NEW_LEASE = (
    Prepared(each.insert()) for each in (meetings, plans, actions, tables.leases)
)
_USED_IDS = Prepared(sa.select(actions.c.id).where(actions.c.id.in_(sa.bindparam("ids"))))
_CHANGE_PLAN = Prepared(
    plans.update().where(_THIS_PLAN, plans.c.version == sa.bindparam("seen")).returning(plans.c.version)
)
_STANDING = (
    sa.select(plans.c.body)
    .where(plans.c.fingerprint == sa.bindparam("fingerprint"), plans.c.status != PlanStatus.ANALYSIS_FAILED)
    .order_by(plans.c.created_at.desc())
)
_PRECEDENTS = Prepared(
    sa.select(actions.c.body, plans.c.fingerprint)
    .join(plans)
    .where(
        plans.c.fingerprint.between(sa.bindparam("first"), sa.bindparam("last")),
        ~_THIS_PLAN,
        actions.c.status.in_([*DELIVERED, *WAITING_TO_RUN, ActionStatus.EXECUTING, ActionStatus.UNKNOWN]),
    )
    .order_by(plans.c.created_at, actions.c.position)
)


def speech_of(fingerprint: str) -> str:
    """The digest of the words alone, without the date and zone that follow it."""
    return fingerprint.partition(" ")[0]


class PlanChange:
    """A plan inside a transaction. Whatever `plan` is at the end is stored, with what was recorded."""

    def __init__(self, plan: Plan, connection: sa.Connection) -> None:
        self.plan = plan
        self.connection = connection

    def meeting(self) -> Meeting:
        return _meeting(self.connection, self.plan.id)

    def precedents(self) -> list[Precedent]:
        return _precedents(self.connection, self.plan.id)

    def replace_meeting(self, meeting: Meeting) -> None:
        body = meeting.model_dump_json(exclude_computed_fields=True)
        self.connection.execute(meetings.update().where(meetings.c.id == meeting.id).values(body=body))

    def record(self, actor: str, event: str, detail: str = "", action: Action | None = None) -> None:
        audit.append(self.connection, actor, event, detail, self.plan.id, action.action_id if action else None)


class PlanStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(
        self, plan: Plan, meeting: Meeting, fingerprint: str, *, again: bool = False, same_meeting: bool = False
    ) -> str:
        """The id of the new plan, or unless `again` of a standing plan with the same fingerprint, room and grounding.

        With `same_meeting`, the standing plan must also have this plan's meeting id.
        """
        body = meeting.model_dump_json(exclude_computed_fields=True)
        with self._database.write() as connection:
            for other in map(
                Plan.model_validate_json,
                () if again else connection.scalars(_STANDING, {"fingerprint": fingerprint}).all(),
            ):
                is_named_alike = not same_meeting or other.meeting_id == plan.meeting_id
                if plan.grounding in (None, other.grounding) and other.room_id == plan.room_id and is_named_alike:
                    return other.id
            _NEW_MEETING.run(connection, {"id": meeting.id, "body": body})
            identity = {"id": plan.id, "meeting_id": meeting.id, "public_meeting_id": plan.meeting_id}
            first = {"fingerprint": fingerprint, "version": 1, "created_at": time.time(), "room_id": plan.room_id}
            _NEW_PLAN.run(connection, {**identity, **first, **_columns(plan)})
            _insert_actions(connection, plan)
            # Born expired, so that the sweep finds the plan even if its process dies before taking the lease.
            expires_at = 0 if plan.status == PlanStatus.ANALYZING else None
            _NEW_LEASE.run(connection, {"plan_id": plan.id, "fence": 0, "expires_at": expires_at})
            audit.append(connection, plan.created_by, "created", plan.title, plan.id)
        return plan.id

    def status(self, plan_id: str) -> PlanStatus:
        if not (found := self._database.rows(_STATE, plan=plan_id)):
            raise _not_found(plan_id)
        return PlanStatus(found[0].status)

    def get(self, plan_id: str) -> Plan:
        with self._database.read() as connection:
            return _load(connection, plan_id)[0]

    def version(self, plan_id: str) -> int:
        """Rises with every change of any kind, so that a page can poll cheaply."""
        return next((row.version for row in self._database.rows(_STATE, plan=plan_id)), 0)

    def fingerprint(self, plan_id: str) -> str:
        return next((row.fingerprint for row in self._database.rows(_STATE, plan=plan_id)), "")

    def meeting(self, plan_id: str) -> Meeting:
        """Each plan has its own copy, in which speakers can be renamed."""
        with self._database.read() as connection:
            return _meeting(connection, plan_id)

    def summaries(
        self,
        statuses: Collection[PlanStatus] = (),
        meeting_id: str | None = None,
        *,
        limit: int | None = None,
        offset: int = 0,
    ) -> list[PlanSummary]:
        """The newest first. No statuses means all."""
        columns = (plans.c.id, plans.c.public_meeting_id.label("meeting_id"), plans.c.title, plans.c.date)
        page = (
            sa.select(*columns, plans.c.room_id, plans.c.status, plans.c.created_at)
            .where(*_among(statuses, meeting_id))
            .order_by(plans.c.created_at.desc())
            .limit(limit and min(limit, MOST_ROWS))
            .offset(min(offset, MOST_ROWS))
            .subquery()
        )
        action_count = sa.select(sa.func.count()).where(actions.c.plan_id == page.c.id).scalar_subquery()
        query = sa.select(page, action_count.label("action_count")).order_by(page.c.created_at.desc())
        with self._database.read() as connection:
            return [PlanSummary.model_validate(row) for row in connection.execute(query).mappings()]

    def count(self, statuses: Collection[PlanStatus] = (), meeting_id: str | None = None) -> int:
        query = sa.select(sa.func.count()).select_from(plans).where(*_among(statuses, meeting_id))
        with self._database.read() as connection:
            return int(connection.scalar(query) or 0)

    def titles(self, plan_ids: Collection[str]) -> dict[str, str]:
        with self._database.read() as connection:
            rows = connection.execute(sa.select(plans.c.id, plans.c.title).where(plans.c.id.in_(plan_ids)))
            return {row.id: row.title for row in rows}

    def of_meeting(self, name: str) -> list[str]:
        """Given a meeting's id or a plan's: the plans with that meeting's id, or with its speech, date and zone."""
        ids = sa.select(plans.c.public_meeting_id).where((plans.c.id == name) | (plans.c.public_meeting_id == name))
        prints = sa.select(plans.c.fingerprint).where(plans.c.public_meeting_id.in_(ids))
        with self._database.read() as connection:
            return list(connection.scalars(sa.select(plans.c.id).where(plans.c.fingerprint.in_(prints))))

    def idle_and_older(self, than: dt.datetime) -> list[str]:
        query = sa.select(plans.c.id).join(tables.leases).where(plans.c.created_at < than.timestamp(), leases.IDLE)
        with self._database.read() as connection:
            return list(connection.scalars(query))

    def standing_actions(self, plan_ids: Collection[str]) -> list[tuple[str, Action]]:
        """Each with its plan's id. Skipped and undone ones are left out."""
        dropped = actions.c.status.in_([ActionStatus.SKIPPED, ActionStatus.UNDONE])
        query = sa.select(actions.c.plan_id, actions.c.body).where(actions.c.plan_id.in_(list(plan_ids)), ~dropped)
        rows = self._database.rows(query.order_by(actions.c.position))
        return [(row.plan_id, Action.model_validate_json(row.body)) for row in rows]

    def with_action_in(self, status: ActionStatus) -> list[str]:
        with self._database.read() as connection:
            return list(connection.scalars(sa.select(actions.c.plan_id).where(actions.c.status == status).distinct()))

    def precedents(self, plan_id: str) -> list[Precedent]:
        with self._database.read() as connection:
            return _precedents(connection, plan_id)

    @contextmanager
    def change(self, plan_id: str, lease: Lease | None = None, *, flush: bool = True) -> Iterator[PlanChange]:
        with self._database.write(flush=flush) as connection:
            if lease:
                leases.check(connection, lease)
            with change_in(connection, plan_id) as change:
                yield change


@contextmanager
def change_in(connection: sa.Connection, plan_id: str) -> Iterator[PlanChange]:
    before, version = _load(connection, plan_id)
    change = PlanChange(before, connection)
    yield change
    if change.plan != before:
        change.plan = change.plan.but(updated_at=dt.datetime.now(dt.UTC))
        _store(connection, before, change.plan, version)


def _precedents(connection: sa.Connection, plan_id: str) -> list[Precedent]:
    own = next((row.fingerprint for row in _STATE.rows(connection, {"plan": plan_id})), "")
    speech = speech_of(own)
    # A range, because LIKE would not use the index. A date follows the digest, and digits sort before "z".
    rows = _PRECEDENTS.rows(connection, {"plan": plan_id, "first": speech, "last": f"{speech} z"})
    return [Precedent(action=Action.model_validate_json(row.body), same_day=row.fingerprint == own) for row in rows]


def _among(statuses: Collection[PlanStatus], meeting_id: str | None) -> Iterator[sa.ColumnElement[bool]]:
    if statuses:
        yield plans.c.status.in_(statuses)
    if meeting_id is not None:
        yield plans.c.public_meeting_id == meeting_id


def _not_found(plan_id: str) -> PlanNotFound:
    return PlanNotFound(f"There is no plan “{plan_id}”. The Plans page and `aftermeet list` show those there are.")


def _insert_actions(connection: sa.Connection, plan: Plan) -> None:
    if not plan.actions:
        return
    ids = [action.action_id for action in plan.actions]
    if used := _USED_IDS.scalars(connection, {"ids": ids}):
        raise DuplicateAction(f"The action id “{used[0]}” has been used before, so no plan was made.", action_ids=used)
    for position, action in enumerate(plan.actions):
        _insert_action(connection, plan.id, position, action)


def _insert_action(connection: sa.Connection, plan_id: str, position: int, action: Action) -> None:
    identity = {"id": action.action_id, "plan_id": plan_id, "position": position}
    _NEW_ACTION.run(connection, {**identity, **action_columns(action)})


def _meeting(connection: sa.Connection, plan_id: str) -> Meeting:
    body = _MEETING.scalar(connection, {"plan": plan_id})
    if body is None:
        raise _not_found(plan_id)
    return Meeting.model_validate_json(body)


def _load(connection: sa.Connection, plan_id: str) -> tuple[Plan, int]:
    row = next(iter(_PLAN.rows(connection, {"plan": plan_id})), None)
    if row is None:
        raise _not_found(plan_id)
    bodies = _ACTIONS.scalars(connection, {"plan": plan_id})
    plan = Plan.model_validate_json(row.body).but(
        actions=tuple(map(Action.model_validate_json, bodies)),
        status=PlanStatus(row.status),
        updated_at=dt.datetime.fromtimestamp(row.updated_at, dt.UTC),
    )
    return plan, row.version


def _store(connection: sa.Connection, before: Plan, plan: Plan, version: int) -> None:
    row = {"plan": plan.id, "seen": version, "version": version + 1, **_columns(plan)}
    row["updated_at"] = plan.updated_at.timestamp()
    if not _CHANGE_PLAN.rows(connection, row):
        raise StaleRevision("The plan changed at the same moment. Look at it again, then repeat what you did.")
    stored = {action.action_id: (position, action) for position, action in enumerate(before.actions)}
    for position, action in enumerate(plan.actions):
        was = stored.pop(action.action_id, None)
        if was is None:
            _insert_action(connection, plan.id, position, action)
        elif was != (position, action):
            CHANGE_ACTION.run(connection, {"action": action.action_id, "position": position, **action_columns(action)})
    for action_id in stored:
        connection.execute(actions.delete().where(actions.c.id == action_id))


def _columns(plan: Plan) -> dict[str, object]:
    body = plan.model_dump_json(exclude={"actions"}, exclude_computed_fields=True)
    return {"title": plan.title, "date": plan.date, "status": plan.status, "updated_at": time.time(), "body": body}


def action_columns(action: Action) -> dict[str, object]:
    return {"status": action.status, "body": action.model_dump_json(exclude_computed_fields=True)}
