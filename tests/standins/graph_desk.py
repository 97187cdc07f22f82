"""The real Microsoft provider, signed in to a Graph stand-in, for tests that call it directly."""

import datetime as dt
import secrets

from aftermeet.providers import microsoft
from aftermeet.settings import Settings
from aftermeet_agents.domain.actions import ActionStatus
from aftermeet_agents.domain.delivery import Attempt, Delivery
from aftermeet_agents.domain.payloads import CalendarPayload, EmailPayload, TodoPayload


def event(**fields):
    times = {"start_at": "2026-03-10T15:00:00+09:00", "end_at": "2026-03-10T16:00:00+09:00"}
    return CalendarPayload(**{"title": "Review", **times, **fields})


def todo(**fields):
    return TodoPayload(**{"title": "Book the hall", **fields})


def mail(**fields):
    return EmailPayload(**{"recipients": ["ana@example.org"], "subject": "Recap", "body": "Hello", **fields})


class Desk:
    def __init__(self, service, home):
        self.service, self.home = service, home
        self.settings = Settings.model_validate({**service.environment(), "AFTERMEET_TIMEZONE": "Asia/Seoul"})
        self.last = None
        """The latest attempt, with its handle and receipt."""

    @property
    def provider(self):
        return microsoft.provider(self.settings, self.home)

    @property
    def sign_in(self):
        return microsoft.sign_in(self.settings, self.home)

    def attempt(self, payload, timezone="Asia/Seoul", files=None):
        delivery = Delivery(
            key=secrets.token_hex(20),
            action_id="action",
            payload=payload,
            timezone=timezone,
            target=self.settings.target,
            files=files or {},
        )
        now, account = dt.datetime.now(dt.UTC), self.service.login.account
        return Attempt(
            id=1, plan_id="plan", delivery=delivery, account=account, status=ActionStatus.EXECUTING, started_at=now
        )

    def deliver(self, payload, **options):
        self.last = self.attempt(payload, **options)
        return self.again()

    def again(self):
        receipt = self.provider.deliver(self.last, self.proceed)
        self.last = self.last.but(receipt=receipt)
        return receipt

    def proceed(self, handle):
        self.last = self.last.but(handle=handle)

    def find(self):
        return self.provider.find(self.last)
