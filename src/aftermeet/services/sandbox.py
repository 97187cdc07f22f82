"""Builds the delivery for an approved action. In test mode it can reach only the sandbox address."""

import hashlib

from aftermeet_agents.domain.actions import Action, Target
from aftermeet_agents.domain.delivery import Delivery
from aftermeet_agents.domain.errors import Refused
from aftermeet_agents.domain.payloads import Payload

LABEL = "[TEST]"


def require_sandbox(sandbox: str | None) -> str:
    if not sandbox:
        raise Refused("Test mode needs a sandbox address. Enter one in Settings, or set AFTERMEET_SANDBOX_ADDRESS.")
    return sandbox


def delivery_for(action: Action, target: Target, undos: int, sandbox: str | None, timezone: str) -> Delivery:
    """The key differs for a test copy and after an undo, so that neither is mistaken for the real delivery."""
    parts = (action.action_id, action.content, target.provider, target.test_mode, undos)
    return Delivery(
        key=hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()[:40],
        action_id=action.action_id,
        payload=_redirected(action.payload, require_sandbox(sandbox)) if target.test_mode else action.payload,
        timezone=timezone,
        target=target,
    )


def _redirected(payload: Payload, sandbox: str) -> Payload:
    if payload.tool == "email":
        note = f"{LABEL} This mail would have gone to: {', '.join(payload.recipients)}"
        return payload.but(
            recipients=(sandbox,),
            answering=None,
            subject=f"{LABEL} {payload.subject}",
            body=f"{note}\n\n{payload.body}",
        )
    if payload.tool == "calendar" and payload.attendees:
        note = f"{LABEL} This event would have invited: {', '.join(payload.attendees)}"
        payload = payload.but(attendees=(sandbox,), description=f"{note}\n\n{payload.description}".strip())
    return payload.but(title=f"{LABEL} {payload.title}")
