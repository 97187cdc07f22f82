"""Payloads for the Google tests, and a way to deliver one with no ledger."""

import datetime as dt

import pytest

from aftermeet_agents.domain.actions import ActionStatus, Target
from aftermeet_agents.domain.delivery import (
    Attempt,
    Delivery,
    Period,
)
from aftermeet_agents.domain.payloads import CalendarPayload, EmailPayload, TodoPayload

KEY = "0123456789abcdef" * 2 + "01234567"

EVENT = CalendarPayload(
    title="Review", start_at="2026-03-10T01:00:00Z", end_at="2026-03-10T02:00:00Z", attendees=["b@example.org"]
)

TODO = TodoPayload(title="Book the hall", owner="Ben", due_at="2026-03-13")

MAIL = EmailPayload(recipients=["a@example.org"], subject="Recap", body="**Decided**: go")

DAY = Period(start="2026-03-10T00:00:00Z", end="2026-03-11T00:00:00Z")


class Errand:
    """One delivery, whose handle is kept from attempt to attempt as the ledger keeps it."""

    def __init__(self, workspace, payload, timezone="Asia/Seoul", key=KEY, **more):
        target = Target(provider="google", test_mode=False)
        self.workspace = workspace
        self.attempt = Attempt(
            id=1,
            plan_id="p",
            delivery=Delivery(key=key, action_id="a", payload=payload, timezone=timezone, target=target, **more),
            account="operator@example.com",
            status=ActionStatus.EXECUTING,
            started_at=dt.datetime.now(dt.UTC),
        )

    def deliver(self, stop=None):
        def proceed(handle):
            self.attempt = self.attempt.but(handle=handle)
            if stop:
                raise stop

        return self.workspace.deliver(self.attempt, proceed)

    def fails(self, kind, match=None, stop=None):
        with pytest.raises(kind, match=match):
            self.deliver(stop)
        return self

    def find(self):
        return self.workspace.find(self.attempt)


class Killed(BaseException):
    pass
