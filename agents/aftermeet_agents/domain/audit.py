"""Who did what, and when."""

import datetime as dt

from aftermeet_agents.domain.base import Value


class AuditEvent(Value):
    at: dt.datetime
    actor: str
    event: str
    detail: str = ""
    plan_id: str | None = None
    action_id: str | None = None
