"""Mails that list other actions, and follow them: the recap, and a mail to each owner."""

import hashlib
from collections.abc import Collection, Sequence

from aftermeet_agents.domain.actions import FOLLOWERS, Action, ActionStatus, Flag, Origin, Target, new_action_id
from aftermeet_agents.domain.payloads import EmailPayload, Payload, TodoPayload
from aftermeet_agents.domain.plan import Plan
from aftermeet_agents.meeting.directory import Directory
from aftermeet_agents.meeting.writer import Writer

STALE = Flag(
    code="stale_recap",
    message="You edited this mail by hand, and the actions it lists have changed since. Check it, or restore it.",
)


def new_recap(actions: Sequence[Action], writer: Writer, directory: Directory) -> Action:
    origin = Origin(kind="recap", date_is_relative=any(action.origin.date_is_relative for action in actions))
    return _new(origin, directory.present, [action.payload for action in actions], writer, directory)


def new_owner_mails(plan: Plan, writer: Writer, directory: Directory) -> list[Action]:
    """One for each owner who has none yet."""
    payloads = [action.payload for action in plan.actions]
    owners = dict.fromkeys(payload.owner for payload in payloads if payload.tool == "todo" and payload.owner)
    served = {action.origin.addressee for action in plan.actions}
    return [
        _new(Origin(kind="owner_mail", addressee=owner), [owner], payloads, writer, directory)
        for owner in owners
        if owner not in served
    ]


def listed(plan: Plan, ticked: Collection[str] | None, target: Target | None = None) -> list[Payload]:
    """What such mails list: the ticked actions and those approved earlier. Before any tick, all but the skipped."""

    def is_listed(action: Action) -> bool:
        if action.status in {ActionStatus.SKIPPED, ActionStatus.UNDONE}:
            return False
        only_rehearsed = target and action.delivered_to and target.is_more_real_than(action.delivered_to)
        return ticked is None or not (action.status == ActionStatus.PENDING or only_rehearsed)

    return [action.payload for action in plan.actions if action.action_id in (ticked or ()) or is_listed(action)]


def lists_nothing(action: Action, payloads: Sequence[Payload]) -> bool:
    """A mail to an owner of whose to-dos none is in."""
    owner = action.origin.addressee
    return bool(owner) and not action.origin.hand_edited and not todos_of(owner, payloads)


def todos_of(owner: str | None, payloads: Sequence[Payload]) -> list[TodoPayload]:
    return [payload for payload in payloads if payload.tool == "todo" and payload.owner == owner]


def following(action: Action, payloads: Sequence[Payload], writer: Writer) -> Action:
    """Rewritten to list `payloads`. Words that the operator wrote are kept, and flagged if they are stale."""
    if action.origin.kind not in FOLLOWERS or action.payload.tool != "email":
        return action
    subject, body = _text(action.origin, payloads, writer)
    flags = tuple(flag for flag in action.flags if flag.code != STALE.code)
    if action.origin.hand_edited:
        return action.but(flags=flags if action.origin.drafted_from == _digest(body) else (*flags, STALE))
    payload = EmailPayload.model_validate({**action.payload.model_dump(), "subject": subject, "body": body})
    return action.but(payload=payload, origin=action.origin.but(drafted_from=_digest(body)), flags=flags)


def _new(origin: Origin, names: list[str], payloads: list[Payload], writer: Writer, directory: Directory) -> Action:
    found = directory.recipients(names)
    subject, body = _text(origin, payloads, writer)
    return Action(
        action_id=new_action_id(),
        payload=EmailPayload(recipients=found.addresses, subject=subject, body=body),
        origin=origin.but(mentions=found.mentions, heard_addresses=found.heard_addresses, drafted_from=_digest(body)),
    )


def _text(origin: Origin, payloads: Sequence[Payload], writer: Writer) -> tuple[str, str]:
    if origin.addressee:
        return writer.owner_mail(origin.addressee, todos_of(origin.addressee, payloads))
    return writer.recap(payloads)


def _digest(body: str) -> str:
    return hashlib.sha256(body.encode()).hexdigest()[:16]
