"""A simulated calendar, task list and outbox, with failures that can be switched on."""

import datetime as dt
import secrets
import time
from typing import Protocol

from aftermeet.settings import MockFailure
from aftermeet_agents.domain.delivery import (
    Attempt,
    Delivery,
    NotDelivered,
    OutcomeUnknown,
    Receipt,
    SignInNeeded,
    SimulatedItem,
)

NOUNS = {"calendar": "calendar", "todo": "task list", "email": "mailbox"}
REMEDY = "Switch the simulated failure off in Settings, then retry."


class Workspace(Protocol):
    def add(self, item: SimulatedItem) -> None: ...

    def items(self, key: str | None = None) -> list[SimulatedItem]: ...

    def remove(self, key: str) -> None: ...


class MockProvider:
    """Like a real mailbox it stores whatever it is given, twice if it is given it twice."""

    def __init__(self, workspace: Workspace, failure: MockFailure = "none", delay: float = 0) -> None:
        self._workspace = workspace
        self._failure = failure
        self._delay = delay

    def account(self) -> str:
        return "simulated workspace"

    def deliver(self, delivery: Delivery) -> Receipt:
        time.sleep(self._delay)
        tool = delivery.payload.tool
        if self._failure == "unauthorized":
            raise SignInNeeded("unauthorized", f"The simulated workspace refused the sign-in. {REMEDY}")
        if self._failure == "timeout":
            raise OutcomeUnknown("timeout", f"The simulated {NOUNS[tool]} did not answer in time. {REMEDY}")
        if self._failure == tool:
            raise NotDelivered("provider_error", f"The simulated {NOUNS[tool]} is out of order. {REMEDY}")
        resource_id = f"mock-{tool}-{secrets.token_hex(4)}"
        self._workspace.add(
            SimulatedItem(resource_id=resource_id, delivery=delivery, created_at=dt.datetime.now(dt.UTC))
        )
        if self._failure == "lost_reply":
            raise OutcomeUnknown("timeout", f"The simulated {NOUNS[tool]} dropped the connection.")
        return Receipt(resource_id=resource_id)

    def find(self, attempt: Attempt) -> Receipt | None:
        items = self._workspace.items(attempt.delivery.key)
        return Receipt(resource_id=items[0].resource_id) if items else None

    def remove(self, attempt: Attempt) -> None:
        self._workspace.remove(attempt.delivery.key)
