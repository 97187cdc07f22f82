"""The to-dos and events of a room's plans, and which of them have been ticked off."""

import datetime as dt
import threading
import time
from collections import defaultdict

import sqlalchemy as sa

from aftermeet.store import audit
from aftermeet.store.database import Database
from aftermeet.store.plans import speech_of
from aftermeet.store.prepared import Prepared
from aftermeet.store.tables import actions, plans, ticked_off
from aftermeet_agents.domain.actions import Action, ActionStatus
from aftermeet_agents.domain.commitments import Commitment
from aftermeet_agents.domain.errors import NotFound
from aftermeet_agents.domain.plan import CLOSED_TO_OPERATOR, Plan

AT_ONCE = 500
DROPPED = (ActionStatus.SKIPPED, ActionStatus.UNDONE, ActionStatus.FAILED)

_LATEST = Prepared(
    sa.select(plans.c.id, plans.c.version, plans.c.fingerprint)
    .where(plans.c.room_id == sa.bindparam("room"), plans.c.status.not_in(CLOSED_TO_OPERATOR))
    .order_by(plans.c.created_at.desc())
    .limit(sa.bindparam("most"))
)
_FINGERPRINT = sa.select(plans.c.fingerprint).where(plans.c.id == sa.bindparam("plan"))
_PLANS = Prepared(
    sa.select(plans.c.id, plans.c.version, plans.c.fingerprint, plans.c.body).where(plans.c.id.in_(sa.bindparam("ids")))
)
_ACTIONS = Prepared(
    sa.select(actions.c.plan_id, actions.c.body, ticked_off.c.at, ticked_off.c.actor)
    .outerjoin(ticked_off)
    .where(actions.c.plan_id.in_(sa.bindparam("ids")), actions.c.status.not_in(DROPPED))
    .order_by(actions.c.position)
)


class CommitmentStore:
    """Keeps what it has read of each plan until that plan's version moves."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = threading.Lock()
        self._known: dict[str, tuple[int, list[Commitment]]] = {}

    def of_room(self, room_id: str, most_plans: int, other_than: str | None = None) -> list[Commitment]:
        """Of its latest plans, the newest first. `other_than` leaves out every plan of that plan's speech."""
        own = self._database.rows(_FINGERPRINT, plan=other_than) if other_than else ()
        speech = speech_of(own[0].fingerprint) if own else None
        rows = self._database.rows(_LATEST, room=room_id, most=most_plans)
        latest = {name: version for name, version, identity in rows if not (speech and identity.startswith(speech))}
        with self._lock:
            changed = [name for name, version in latest.items() if self._known.get(name, (0,))[0] < version]
            for at in range(0, len(changed), AT_ONCE):
                self._known |= self._read(changed[at : at + AT_ONCE])
            return [each for name in latest for each in self._known.get(name, (0, []))[1]]

    def tick(self, room_id: str, action_id: str, actor: str, done: bool) -> None:
        query = sa.select(plans.c.id, actions.c.body).join(plans).where(plans.c.room_id == room_id)
        with self._database.write() as connection:
            if not (row := connection.execute(query.where(actions.c.id == action_id)).first()):
                raise NotFound(f"This room has no commitment “{action_id}”. Its meeting may have been deleted.")
            was_done = connection.scalar(sa.select(ticked_off.c.at).where(ticked_off.c.action_id == action_id))
            if done == (was_done is not None):
                return
            if done:
                connection.execute(ticked_off.insert(), {"action_id": action_id, "at": time.time(), "actor": actor})
            else:
                connection.execute(ticked_off.delete().where(ticked_off.c.action_id == action_id))
            connection.execute(plans.update().where(plans.c.id == row.id).values(version=plans.c.version + 1))
            title = Action.model_validate_json(row.body).title
            audit.append(connection, actor, "ticked off" if done else "reopened", title, row.id, action_id)

    def _read(self, plan_ids: list[str]) -> dict[str, tuple[int, list[Commitment]]]:
        with self._database.read() as connection:
            stored = _PLANS.rows(connection, {"ids": plan_ids})
            rows = _ACTIONS.rows(connection, {"ids": plan_ids})
        held = {row.id: Plan.model_validate_json(row.body) for row in stored}
        speeches = {row.id: speech_of(row.fingerprint) for row in stored}
        found = defaultdict(list)
        for row in rows:
            action, plan = Action.model_validate_json(row.body), held[row.plan_id]
            if action.tool != "email":
                found[plan.id].append(
                    Commitment(
                        action=action,
                        plan_id=plan.id,
                        meeting=plan.title,
                        date=plan.date,
                        timezone=plan.timezone,
                        speech=speeches[plan.id],
                        done_at=None if row.at is None else dt.datetime.fromtimestamp(row.at, dt.UTC),
                        done_by=row.actor,
                    )
                )
        return {row.id: (row.version, found[row.id]) for row in stored}
