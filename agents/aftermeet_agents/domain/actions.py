"""An action: what would be delivered, where it came from, and what became of it."""

import datetime as dt
import hashlib
import secrets
from enum import StrEnum
from typing import Literal

from pydantic import computed_field

from aftermeet_agents.domain.base import Value
from aftermeet_agents.domain.companies import Lead
from aftermeet_agents.domain.guidelines import Evidence
from aftermeet_agents.domain.memory import Echo
from aftermeet_agents.domain.payloads import Payload, Tool, day_of
from aftermeet_agents.domain.people import Person
from aftermeet_agents.domain.rules import Breach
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
UNDECIDED = frozenset({ActionStatus.PENDING, ActionStatus.SKIPPED, ActionStatus.UNDONE})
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
    "unfilled_field",
    "missing_attachment",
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


FOLLOWERS = ("recap", "owner_mail")
"""The kinds of mail that list other actions."""


class Mailing(Value):
    """A mail to someone outside: a campaign's proposal, a reminder, or an answer to a reply."""

    campaign_id: str | None = None
    company: str | None = None
    lead: Lead | None = None
    thread_provider: str | None = None
    """For an answer or a reminder: where its thread is."""
    unfilled: tuple[str, ...] = ()
    """The template's fields that had no value."""


class Origin(Value):
    """How an action came to be, as far as flags and cards need to know."""

    kind: Literal["heard", "recap", "owner_mail", "manual", "consent", "outreach", "reply", "reminder"]
    date_words: str | None = None
    date_is_relative: bool = False
    """The date would be another if the meeting had been on another day."""
    talk: str = ""
    """Its quotes and the remarks that led up to them, by which a later meeting's repeat is known."""
    mentions: tuple[Mention, ...] = ()
    heard_addresses: tuple[str, ...] = ()
    """Addresses that only the transcript vouches for."""
    owner_label: str | None = None
    """The owner as the transcript has them, so that a speaker's new name can be followed."""
    owner_doubtful: bool = False
    drafted_title: str | None = None
    """The title before the operator changed it."""
    drafted_day: dt.date | None = None
    """And its day."""
    typed_lines: tuple[str, ...] = ()
    """The lines of its description or body that the operator wrote."""
    hand_edited: bool = False
    mailing: Mailing | None = None
    drafted_from: str | None = None
    """For a mail that follows other actions: a digest of the draft that the operator last saw."""
    addressee: str | None = None
    """For a mail to an owner: whose to-dos it lists."""
    todo_id: str | None = None
    """For a mail that the meeting agreed to write, or that asks for consent: the to-do whose owner signs it."""
    asks: str | None = None
    """For a mail that asks for consent: the role whose consent it is."""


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

    @property
    def label(self) -> str:
        """As the audit trail names it."""
        return f"{self.provider}, test mode" if self.test_mode else self.provider

    def is_more_real_than(self, earlier: "Target") -> bool:
        """Whether something delivered to `earlier` was only a rehearsal for this target."""
        if earlier.for_real:
            return False
        if self.provider == earlier.provider:
            return earlier.test_mode and not self.test_mode
        return not self.simulated


class Approval(Value):
    content: str
    """The digest of the payload that was approved."""
    target: Target
    by: str
    at: dt.datetime
    reason: str | None = None
    run_by: str | None = None
    """Who asked for it to be run. Until someone has, no sweep or worker will."""


class Availability(Value):
    """What the calendar said about an event's time."""

    state: Literal["free", "busy", "not_checked"]
    note: str = ""
    free_slots: tuple[dt.datetime, ...] = ()
    """The nearest first."""


class Action(Value):
    action_id: str
    payload: Payload
    origin: Origin
    quote: Quote | None = None
    related_quotes: tuple[Quote, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    breaches: tuple[Breach, ...] = ()
    echoes: tuple[Echo, ...] = ()
    flags: tuple[Flag, ...] = ()
    availability: Availability | None = None
    status: ActionStatus = ActionStatus.PENDING
    approval: Approval | None = None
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

    @computed_field  # type: ignore[prop-decorator]
    @property
    def lead(self) -> Lead | None:
        """For a campaign's mail: where its address was found."""
        return self.origin.mailing.lead if self.origin.mailing else None

    @property
    def title(self) -> str:
        return self.payload.subject if self.payload.tool == "email" else self.payload.title

    @property
    def day(self) -> dt.date | None:
        """On which it is due or begins."""
        payload = self.payload
        moment = payload.due_at if payload.tool == "todo" else payload.start_at if payload.tool == "calendar" else None
        return moment and day_of(moment)

    @property
    def violations(self) -> list[str]:
        """Approving an action that has any takes a written reason."""
        return [flag.message for flag in self.flags if flag.code == "policy_violation"]

    @property
    def content(self) -> str:
        """A digest of the payload. Defaults are left out, so that a new optional field voids no approval."""
        written = self.payload.model_dump_json(exclude_defaults=True)
        return hashlib.sha256(f"{self.tool}:{written}".encode()).hexdigest()

    @property
    def is_duplicate(self) -> bool:
        return any(flag.code == "duplicate" for flag in self.flags)

    @property
    def own_content(self) -> str:
        """Like `content`, less the words that are rewritten whenever other actions change."""
        if self.payload.tool == "email" and self.origin.kind in FOLLOWERS and not self.origin.hand_edited:
            return self.but(payload=self.payload.but(subject="", body="")).content
        return self.content

    @property
    def delivered_to(self) -> Target | None:
        if self.status not in DELIVERED or self.provider is None:
            return None
        return Target(provider=self.provider, test_mode=bool(self.test_mode))

    def is_open(self, target: Target) -> bool:
        """Whether it can be edited and approved, given where deliveries now go."""
        if self.delivered_to:
            return target.is_more_real_than(self.delivered_to)
        return self.status not in {ActionStatus.EXECUTING, ActionStatus.UNKNOWN}

    def afresh(self, status: ActionStatus, approval: Approval | None = None) -> "Action":
        """Without its earlier approval and result. The ledger keeps those."""
        result = ("provider", "test_mode", "simulated", "external_resource_id", "url", "latency_ms")
        return self.but(**dict.fromkeys((*result, "error_code", "error_message")), status=status, approval=approval)


class Precedent(Value):
    """An action in another plan of the same transcript."""

    action: Action
    same_day: bool


def new_action_id() -> str:
    return f"act-{secrets.token_hex(6)}"
