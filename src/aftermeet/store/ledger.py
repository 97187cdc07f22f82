"""The ledger of attempts. An action and its attempts change together, in one transaction."""

import datetime as dt
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa

from aftermeet.store import audit, contacts, leases
from aftermeet.store.attachments import files_of
from aftermeet.store.database import Database
from aftermeet.store.leases import Lease
from aftermeet.store.plans import CHANGE_ACTION, action_columns
from aftermeet.store.prepared import Prepared
from aftermeet.store.tables import actions, attempts, deleted_mails, plans
from aftermeet_agents.domain.actions import DELIVERED, Action, ActionStatus
from aftermeet_agents.domain.delivery import Attempt, Delivery, Receipt
from aftermeet_agents.domain.errors import NotFound
from aftermeet_agents.domain.payloads import Payload
from aftermeet_agents.domain.plan import status_of

DAY_SECONDS = 24 * 60 * 60

COUNTED_MAILS = sa.and_(
    attempts.c.started_at > sa.bindparam("since"),
    attempts.c.status.in_([*DELIVERED, ActionStatus.EXECUTING, ActionStatus.UNKNOWN]),
    attempts.c.tool == "email",
)
"""The attempts that count towards the daily cap."""

_ATTEMPTS = Prepared(attempts.select().where(attempts.c.action_id == sa.bindparam("action")).order_by(attempts.c.id))
_OPEN = Prepared(attempts.insert().returning(attempts))
_CHANGE_ATTEMPT = Prepared(attempts.update().where(attempts.c.id == sa.bindparam("attempt")))
_MAIL_COUNTS = [
    sa.select(sa.func.count()).where(
        recent, table.c.provider == sa.bindparam("provider"), table.c.account == sa.bindparam("account")
    )
    for table, recent in (
        (attempts, COUNTED_MAILS),
        (deleted_mails, deleted_mails.c.started_at > sa.bindparam("since")),
    )
]
_OF_PLAN = actions.c.plan_id == sa.bindparam("plan")
_ACTION = Prepared(sa.select(actions.c.body).where(actions.c.id == sa.bindparam("action"), _OF_PLAN))
_STATUSES = Prepared(sa.select(actions.c.status).where(_OF_PLAN).distinct())
_ADVANCE_PLAN = Prepared(plans.update().where(plans.c.id == sa.bindparam("plan")).values(version=plans.c.version + 1))


class Entry:
    """One action inside a transaction. Whatever `action` is at the end is stored."""

    def __init__(self, action: Action, lease: Lease, connection: sa.Connection) -> None:
        self.action = action
        self._lease = lease
        self._connection = connection

    def attempts(self) -> list[Attempt]:
        """The oldest first."""
        rows = _ATTEMPTS.rows(self._connection, {"action": self.action.action_id})
        return [attempt_of(row) for row in rows]

    def open_attempt(self, delivery: Delivery, account: str, handle: str | None) -> Attempt:
        files = files_of(self._connection, delivery.payload.attachments) if delivery.payload.tool == "email" else {}
        row = {
            "plan_id": self._lease.subject,
            "action_id": delivery.action_id,
            "provider": delivery.target.provider,
            "account": account,
            "handle": handle,
            "tool": delivery.payload.tool,
            "fence": self._lease.fence,
            "status": ActionStatus.EXECUTING,
            "started_at": time.time(),
            "delivery": delivery.model_dump_json(),
        }
        attempt = attempt_of(_OPEN.rows(self._connection, row)[0])
        if (
            (campaign_id := self._campaign_begun())
            and delivery.payload.tool == "email"
            and not delivery.target.test_mode
        ):
            contacts.note_mailing(self._connection, attempt.id, campaign_id, delivery.payload.recipients)
        return attempt.but(delivery=delivery.but(files=files))

    def why_not_to_mail(self, provider: str) -> str | None:
        """A proposal goes to an address once a campaign, and neither it nor a reminder goes to one that opted out."""
        mail, mailing = self.action.payload, self.action.origin.mailing
        if mailing and mailing.thread_provider not in (None, provider):
            return f"It belongs to a thread of another provider, {mailing.thread_provider}."
        if mail.tool != "email" or self.action.origin.kind not in {"outreach", "reminder"}:
            return None
        reasons = (
            contacts.why_not_to_mail(self._connection, each, provider, self._campaign_begun())
            for each in mail.recipients
        )
        return next(filter(None, reasons), None)

    def _campaign_begun(self) -> str | None:
        origin = self.action.origin
        return origin.mailing.campaign_id if origin.mailing and origin.kind == "outreach" else None

    def keep_handle(self, attempt: Attempt, handle: str) -> None:
        _CHANGE_ATTEMPT.run(self._connection, {"attempt": attempt.id, "handle": handle})

    def mails_in_last_day(self, provider: str, account: str) -> int:
        """In all plans, with those under way and those that may have left."""
        values = {"since": time.time() - DAY_SECONDS, "provider": provider, "account": account}
        return sum(self._connection.scalar(query, values) or 0 for query in _MAIL_COUNTS)

    def close_attempt(self, attempt: Attempt, status: ActionStatus, receipt: Receipt | None = None) -> None:
        kept = {"receipt": receipt.model_dump_json()} if receipt else {}
        _CHANGE_ATTEMPT.run(self._connection, {"attempt": attempt.id, "status": status, **kept})

    def record(self, actor: str, event: str, detail: str = "") -> None:
        audit.append(self._connection, actor, event, detail, self._lease.subject, self.action.action_id)


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database

    def standing_copies(self, action_id: str) -> list[Payload]:
        rows = self._database.rows(_ATTEMPTS, action=action_id)
        return [attempt_of(row).delivery.payload for row in rows if row.status in DELIVERED]

    def last_delivered(self, action_id: str) -> Attempt | None:
        rows = self._database.rows(_ATTEMPTS, action=action_id)
        return next((attempt_of(row) for row in reversed(rows) if row.status in DELIVERED), None)

    @contextmanager
    def entry(self, lease: Lease, action_id: str, *, flush: bool = True) -> Iterator[Entry]:
        """Raises `LeaseLost` for any but the plan's latest holder."""
        plan = {"plan": lease.subject}
        with self._database.write(flush=flush) as connection:
            leases.check(connection, lease)
            body = _ACTION.scalar(connection, {"action": action_id, **plan})
            if body is None:
                raise NotFound(f"This plan has no action “{action_id}”.", action_id=action_id)
            before = Action.model_validate_json(body)
            entry = Entry(before, lease, connection)
            yield entry
            if entry.action == before:
                return
            CHANGE_ACTION.run(connection, {"action": action_id, **action_columns(entry.action)})
            status = status_of(set(map(ActionStatus, _STATUSES.scalars(connection, plan))))
            _ADVANCE_PLAN.run(connection, {"status": status, "updated_at": time.time(), **plan})


def attempt_of(row: sa.Row[*tuple[Any, ...]]) -> Attempt:
    return Attempt(
        id=row.id,
        plan_id=row.plan_id,
        delivery=Delivery.model_validate_json(row.delivery),
        account=row.account,
        handle=row.handle,
        status=row.status,
        started_at=dt.datetime.fromtimestamp(row.started_at, dt.UTC),
        receipt=Receipt.model_validate_json(row.receipt) if row.receipt else None,
    )
