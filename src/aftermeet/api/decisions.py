"""Routes that approve, reject and run a plan, and mend a run."""

import re
from typing import Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field, StrictBool, model_validator

from aftermeet.api.callers import Caller
from aftermeet.api.routing import OneTrip
from aftermeet.api.shapes import ActionId, Name, Prefer, Sentence, example, refusals, wants_async
from aftermeet_agents.domain.plan import Plan

routes = APIRouter(
    prefix="/api/v1/action-plans/{plan_id}", tags=["Decisions"], responses=refusals(404, 409), route_class=OneTrip
)

LATER: dict[int | str, dict[str, Any]] = {202: {"model": Plan, "description": "Running in the background"}}

_LIKE_A_CHOICE = re.compile(r"action|only|^ids?$|select|exclud|skip", re.IGNORECASE)


class Choice(BaseModel):
    model_config = example(action_ids=["a-101"])

    action_ids: list[ActionId] | None = Field(default=None, min_length=1, description="Leave it out for all.")

    @model_validator(mode="before")
    @classmethod
    def _is_not_misspelt(cls, body: object) -> object:
        """Other fields, such as an actor, are ignored. But ignoring a misspelt choice would choose everything."""
        if isinstance(body, dict) and any(_LIKE_A_CHOICE.search(name) for name in body.keys() - {"action_ids"}):
            raise ValueError("Choose actions with action_ids.")
        return body


class Approval(Choice):
    model_config = example(action_ids=["a-101", "a-102"], revision=1)

    revision: int | None = Field(default=None, description="The revision that you read. An older one is refused.")
    reason: Sentence | None = None


class Rejection(BaseModel):
    model_config = example(reason="The event was called off.")

    reason: Sentence | None = None


class Finding(BaseModel):
    model_config = example(done=True)

    done: StrictBool = Field(description="Whether you found it at the provider.")


class Decided(Plan):
    notices: list[str] = Field(description="A sentence for each action that was left out, with the reason.")


@routes.post("/approve")
def approve(plan_id: Name, caller: Caller, body: Approval | None = None) -> Decided:
    """Actions left out become `SKIPPED`, and can be approved later. The approver is the caller."""
    body = body or Approval()
    decision = caller.app.approvals.approve(
        plan_id, caller.actor, body.action_ids, revision=body.revision, reason=body.reason
    )
    return Decided.model_construct(**dict(decision.plan), notices=list(decision.left_out))


@routes.post("/reject")
def reject(plan_id: Name, caller: Caller, body: Rejection | None = None) -> Plan:
    return caller.app.approvals.reject(plan_id, caller.actor, body.reason if body else None)


@routes.post("/execute", responses=LATER)
def execute(plan_id: Name, caller: Caller, response: Response, body: Choice | None = None, prefer: Prefer = "") -> Plan:
    """Runs what is approved, and waits. An action that fails is no HTTP error: read each one's status."""
    return _run(plan_id, caller, response, body, prefer, retry=False)


@routes.post("/retry", responses=LATER)
def retry(plan_id: Name, caller: Caller, response: Response, body: Choice | None = None, prefer: Prefer = "") -> Plan:
    """Runs failed or held actions again."""
    return _run(plan_id, caller, response, body, prefer, retry=True)


@routes.post("/undo")
def undo(plan_id: Name, caller: Caller, body: Choice | None = None) -> Decided:
    """Deletes events and to-dos that were delivered. Mail cannot be undone."""
    problems = caller.app.execution.undo(plan_id, caller.actor, body.action_ids if body else None)
    return Decided.model_construct(**dict(caller.app.archive.plan(caller.actor, plan_id)), notices=problems)


@routes.post("/actions/{action_id}/settle")
def settle(plan_id: Name, action_id: ActionId, body: Finding, caller: Caller) -> Plan:
    """Says what became of an action whose outcome is `UNKNOWN`."""
    caller.app.execution.settle(plan_id, caller.actor, action_id, done=body.done)
    return caller.app.archive.plan(caller.actor, plan_id)


def _run(plan_id: str, caller: Caller, response: Response, body: Choice | None, prefer: str, *, retry: bool) -> Plan:
    only = body.action_ids if body else None
    if not wants_async(prefer):
        return caller.app.workflow.execute(plan_id, caller.actor, only, retry=retry)
    caller.app.background.carry_out(caller.app.execution.claim(plan_id, caller.actor, only, retry=retry))
    response.status_code = 202
    return caller.app.archive.plan(caller.actor, plan_id)
