"""An action: what would be delivered, where it came from, and what became of it."""

import datetime as dt
import hashlib
from enum import StrEnum
from typing import Literal

from pydantic import computed_field

from aftermeet_agents.domain.base import Value
from aftermeet_agents.domain.guidelines import Evidence
from aftermeet_agents.domain.payloads import Payload, Tool
from aftermeet_agents.domain.people import Person
from aftermeet_agents.domain.transcript import Quote


class ActionStatus(StrEnum):
    PENDING = "PENDING"
    SKIPPED = "SKIPPED"
    APPROVED = "APPROVED"
    HELD = "HELD"
    EXECUTING = "EXECUTING"
    SUCCEEDED = "SUCCEEDED"
    ACCEPTED = "ACCEPTED"
    FAILED = "FAILED"
    UNKNOWN = "UNKNOWN"
    UNDONE = "UNDONE"


DELIVERED = frozenset({ActionStatus.SUCCEEDED, ActionStatus.ACCEPTED})
WAITING_TO_RUN = frozenset({ActionStatus.APPROVED, ActionStatus.HELD})

FlagCode = Literal[
    "no_owner",
    "ambiguous_person",
    "unknown_recipient",
    "date_assumed",
    "date_in_past",
    "policy_violation",
    "policy_approval_needed",
    "calendar_conflict",
    "duplicate",
    "contradicts_decision",
    "stale_recap",
]


class Flag(Value):
    code: FlagCode
    message: str
    needs_own_tick: bool = False
    """Approving all leaves this action out."""


class Mention(Value):
    """A name from the meeting that did not lead to exactly one person or address."""

    name: str
    part: Literal["owner", "recipient"]
    candidates: tuple[Person, ...] = ()


class Origin(Value):
    """How an action came to be, as far as flags and cards need to know."""

    kind: Literal["heard", "recap", "owner_mail", "manual"]
    date_words: str | None = None
    date_is_relative: bool = False
    """The date would be another if the meeting had been on another day."""
    mentions: tuple[Mention, ...] = ()
    heard_addresses: tuple[str, ...] = ()
    """Addresses that only the transcript vouches for."""
    owner_doubtful: bool = False
    hand_edited: bool = False
    drafted_from: str | None = None
    """For a mail that follows other actions: a digest of the draft that the operator last saw."""
    addressee: str | None = None
    """For a mail to an owner: whose to-dos it lists."""


class Target(Value):
    """Where an action would go. An approval holds for this target alone."""

    provider: str
    test_mode: bool

    @property
    def simulated(self) -> bool:
        return self.provider == "mock"

    @property
    def for_real(self) -> bool:
        return not self.simulated and not self.test_mode


class Approval(Value):
    content: str
    """The digest of the payload that was approved."""
    target: Target
    by: str
    at: dt.datetime


class Action(Value):
    action_id: str
    payload: Payload
    origin: Origin
    quote: Quote | None = None
    related_quotes: tuple[Quote, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    flags: tuple[Flag, ...] = ()
    status: ActionStatus = ActionStatus.PENDING
    approval: Approval | None = None
    undos: int = 0
    attempts: int = 0
    provider: str | None = None
    test_mode: bool | None = None
    simulated: bool | None = None
    external_resource_id: str | None = None
    url: str | None = None
    latency_ms: int | None = None
    error_code: str | None = None
    error_message: str | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def tool(self) -> Tool:
        return self.payload.tool

    @property
    def title(self) -> str:
        return self.payload.subject if self.payload.tool == "email" else self.payload.title

    @property
    def content(self) -> str:
        """A digest of the payload. Defaults are left out, so that a new optional field voids no approval."""
        written = self.payload.model_dump_json(exclude_defaults=True)
        return hashlib.sha256(f"{self.tool}:{written}".encode()).hexdigest()
