"""Small plans for the download tests."""

import datetime as dt

from aftermeet_agents.domain.actions import Action, Origin
from aftermeet_agents.domain.plan import Plan

NOW = dt.datetime(2026, 3, 4, 2, tzinfo=dt.UTC)


def action(payload, action_id="a1", **fields):
    return Action(action_id=action_id, payload=payload, origin=Origin(kind="manual"), **fields)


def plan(**fields):
    usual = {
        "id": "p1",
        "meeting_id": "m1",
        "title": "Fair planning",
        "date": dt.date(2026, 3, 4),
        "timezone": "Asia/Seoul",
        "language": "en",
        "status": "PENDING_APPROVAL",
        "engine": "builtin",
        "created_by": "ada",
        "created_at": NOW,
        "updated_at": NOW,
    }
    return Plan(**usual | fields)
