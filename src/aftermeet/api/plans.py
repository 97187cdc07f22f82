"""Routes that make, list, show and edit plans."""

import re
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import AfterValidator, BaseModel, Field, JsonValue, TypeAdapter, ValidationError

from aftermeet.api.callers import Caller, Maker
from aftermeet.api.routing import OneTrip
from aftermeet.api.shapes import ActionId, Name, example, invalid, refusals
from aftermeet_agents.domain.audit import AuditEvent
from aftermeet_agents.domain.errors import BadInput
from aftermeet_agents.domain.payloads import Payload
from aftermeet_agents.domain.plan import Plan, PlanStatus, PlanSummary

routes = APIRouter(prefix="/api/v1/action-plans", tags=["Plans"], route_class=OneTrip)

_RULE = re.compile(
    r"FREQ=(DAILY|WEEKLY|MONTHLY|YEARLY)(;(INTERVAL=[1-9]\d?|COUNT=[1-9]\d{0,2}|UNTIL=\d{8}(T\d{6}Z)?"
    r"|BYDAY=(-?[1-4])?(MO|TU|WE|TH|FR|SA|SU)(,(MO|TU|WE|TH|FR|SA|SU))*|BYMONTHDAY=(-1|[1-9]|[12]\d|3[01])))*"
)


def _deliverable(payload: Payload) -> Payload:
    if payload.tool == "email" and not payload.recipients:
        raise ValueError("An email needs at least one address in recipients.")
    if payload.tool == "calendar" and payload.recurrence and not _RULE.fullmatch(payload.recurrence):
        raise ValueError(
            "A recurrence takes a FREQ from DAILY to YEARLY, INTERVAL, COUNT, UNTIL, BYDAY and BYMONTHDAY."
        )
    return payload


GivenPayload = Annotated[Payload, AfterValidator(_deliverable)]


class GivenAction(BaseModel):
    action_id: ActionId
    payload: GivenPayload


class NewPlan(BaseModel):
    model_config = example(
        meeting_id="weekly-0303",
        actions=[
            {"action_id": "a-101", "payload": {"tool": "todo", "title": "Book the hall", "due_at": "2027-03-05"}},
            {
                "action_id": "a-102",
                "payload": {
                    "tool": "calendar",
                    "title": "Budget review",
                    "start_at": "2027-03-09T15:00:00+09:00",
                    "end_at": "2027-03-09T16:00:00+09:00",
                    "attendees": ["ben@example.org"],
                },
            },
            {
                "action_id": "a-103",
                "payload": {"tool": "email", "recipients": ["ben@example.org"], "subject": "Hall B", "body": "Booked."},
            },
        ],
    )

    meeting_id: Name
    evidence_chunk_ids: list[Name] | None = Field(default=None, max_length=200)
    actions: list[GivenAction] = Field(min_length=1, max_length=500)


class Listing(BaseModel):
    total: int
    plans: list[PlanSummary]


class Edit(BaseModel):
    model_config = example(payload={"owner": "Ben Ito", "due_at": "2027-03-08"}, revision=1)

    payload: dict[str, JsonValue] = Field(min_length=1, description="The fields to change.")
    revision: int | None = Field(default=None, description="The revision that you read. An older one is refused.")


class Addition(BaseModel):
    model_config = example(payload={"tool": "todo", "title": "Order name badges"})

    payload: GivenPayload | None = None
    suggestion_id: ActionId | None = Field(default=None, description="One of the plan's suggestions, in its place.")


class Trail(BaseModel):
    events: list[AuditEvent]


@routes.post("", status_code=201, responses=refusals(409))
def create_plan(body: NewPlan, caller: Maker) -> Plan:
    """From actions that you have drafted. An `action_id` can be used once, so repeating the call does no harm."""
    payloads = [(action.action_id, action.payload) for action in body.actions]
    plan = caller.app.given.create(caller.actor, body.meeting_id, payloads, body.evidence_chunk_ids or ())
    caller.made(plan.id)
    return plan


@routes.get("")
def list_plans(
    caller: Caller,
    status: Annotated[list[PlanStatus] | None, Query()] = None,
    meeting_id: Name | None = None,
    limit: Annotated[int, Query(ge=1, le=500)] = 50,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> Listing:
    """The newest first."""
    archive, statuses = caller.app.archive, status or ()
    plans = archive.summaries(caller.actor, statuses, meeting_id, limit=limit, offset=offset)
    return Listing(total=archive.count(caller.actor, statuses, meeting_id), plans=plans)


@routes.get("/{plan_id}", responses=refusals(404))
def show_plan(plan_id: Name, caller: Caller) -> Plan:
    return caller.app.archive.plan(caller.actor, plan_id)


@routes.get("/{plan_id}/audit", responses=refusals(404))
def audit(plan_id: Name, caller: Caller) -> Trail:
    """Who did what and when, the oldest first."""
    return Trail(events=caller.app.archive.events(caller.actor, plan_id)[::-1])


@routes.post("/{plan_id}/actions", status_code=201, responses=refusals(404, 409))
def add_action(plan_id: Name, body: Addition, caller: Caller) -> Plan:
    if body.payload and not body.suggestion_id:
        caller.app.editing.add(plan_id, caller.actor, body.payload)
    elif body.suggestion_id and not body.payload:
        caller.app.editing.add_suggestion(plan_id, caller.actor, body.suggestion_id)
    else:
        raise BadInput("Give either a payload or a suggestion_id.")
    return caller.app.archive.plan(caller.actor, plan_id)


@routes.patch("/{plan_id}/actions/{action_id}", responses=refusals(404, 409))
def edit_action(plan_id: Name, action_id: ActionId, body: Edit, caller: Caller) -> Plan:
    """An edit voids the action's approval."""
    seen = caller.app.archive.plan(caller.actor, plan_id).action(action_id)
    fields = seen.payload.model_dump(mode="json")
    if unknown := body.payload.keys() - fields.keys():
        raise BadInput(f"This action has no field {min(unknown)[:50]!a}. It has {', '.join(fields)}.")
    try:
        payload: Payload = TypeAdapter(GivenPayload).validate_python(fields | body.payload)
    except ValidationError as error:
        raise invalid({**fault, "loc": ("payload", *fault["loc"][1:])} for fault in error.errors()) from None
    caller.app.editing.edit(plan_id, caller.actor, action_id, payload, seen, revision=body.revision)
    return caller.app.archive.plan(caller.actor, plan_id)
