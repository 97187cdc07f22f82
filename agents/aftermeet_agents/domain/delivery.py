"""What is handed to a provider, and the answers it can give."""

import datetime as dt

from aftermeet_agents.domain.actions import ActionStatus, Target
from aftermeet_agents.domain.base import Value
from aftermeet_agents.domain.errors import AftermeetError
from aftermeet_agents.domain.payloads import Payload


class Delivery(Value):
    key: str
    """Hex digits that name this delivery at the provider, the same on every attempt."""
    action_id: str
    payload: Payload
    """Exactly what leaves: in test mode it is already addressed to the sandbox."""
    timezone: str
    target: Target


class Receipt(Value):
    resource_id: str | None = None
    url: str | None = None
    confirmed: bool = True
    """False when the provider took the request but cannot say what became of it."""


class Attempt(Value):
    """One try at a delivery, recorded before the provider is called."""

    id: int
    plan_id: str
    delivery: Delivery
    account: str
    status: ActionStatus
    started_at: dt.datetime
    receipt: Receipt | None = None


class SimulatedItem(Value):
    """An event, task or mail in the mock provider's workspace."""

    resource_id: str
    delivery: Delivery
    created_at: dt.datetime


class ProviderError(AftermeetError):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class NotDelivered(ProviderError):
    """The provider certainly did nothing."""


class SignInNeeded(NotDelivered):
    """Nothing will work until the operator signs in again."""


class OutcomeUnknown(ProviderError):
    """The provider may or may not have done it."""
