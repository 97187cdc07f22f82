"""The operator's changes to a plan. A change to an action voids its approval."""

import datetime as dt
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from aftermeet.services.approval import as_if_ticked, require_open
from aftermeet.services.people import People
from aftermeet.services.scheduling import Scheduling
from aftermeet.settings import Settings
from aftermeet.store.forgetting import rename_speaker
from aftermeet.store.plans import PlanChange, PlanStore
from aftermeet_agents.domain.actions import FOLLOWERS, Action, ActionStatus, Mention, Origin, Target, new_action_id
from aftermeet_agents.domain.actors import Actor, Role
from aftermeet_agents.domain.errors import BadInput, NotFound, Refused, StaleRevision
from aftermeet_agents.domain.payloads import Payload, payload_of
from aftermeet_agents.domain.people import Person
from aftermeet_agents.domain.plan import Plan
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.meeting.compliance import Checker
from aftermeet_agents.meeting.directory import Directory, looked_up_again, with_person
from aftermeet_agents.meeting.flags import flagged
from aftermeet_agents.meeting.precedents import Precedents
from aftermeet_agents.meeting.recap import new_owner_mails, new_recap
from aftermeet_agents.meeting.renaming import Renaming, renamed_transcript
from aftermeet_agents.meeting.state import LookBack
from aftermeet_agents.meeting.writer import Writer

LONGEST_NAME = 100


@dataclass(frozen=True)
class _Desk:
    change: PlanChange
    actor: str
    target: Target
    writer: Writer
    directory: Directory

    def open_action(self, action_id: str) -> Action:
        action = self.change.plan.action(action_id)
        if not action.is_open(self.target):
            raise Refused(f"“{action.title}” has already been run, so it can no longer be changed.")
        return action

    def replace(self, old: Action, new: Action, event: str) -> None:
        if new.content != old.content:
            new = new.afresh(ActionStatus.SKIPPED if old.status == ActionStatus.SKIPPED else ActionStatus.PENDING)
            new = new.but(availability=None)
        if new != old:
            self.change.plan = self.change.plan.with_actions(new)
            self.change.record(self.actor, event, f"{new.title}{_differences(old.payload, new.payload)}", new)

    def sign_letters(self) -> None:
        """A mail that the meeting agreed to write is signed by whoever owns its to-do now."""
        actions = self.change.plan.actions
        owners = {action.action_id: action.payload.owner for action in actions if action.payload.tool == "todo"}
        for mail in actions:
            payload, todo_id = mail.payload, mail.origin.todo_id
            if (
                payload.tool == "email"
                and todo_id in owners
                and not mail.origin.hand_edited
                and mail.is_open(self.target)
            ):
                body = self.writer.signed(payload.body, owners[todo_id])
                self.replace(mail, mail.but(payload=payload.but(body=body)), "followed its to-do")

    def add(self, action: Action) -> None:
        """Before the mails that list it."""
        plan = self.change.plan
        actions = sorted((*plan.actions, action), key=lambda each: each.origin.kind in FOLLOWERS)
        self.change.plan = plan.but(actions=tuple(actions))
        self.change.record(self.actor, "added", action.title, action)


class Editing:
    def __init__(
        self,
        plans: PlanStore,
        people: People,
        checker: Callable[[], Checker],
        look_back: Callable[[Plan], LookBack],
        scheduling: Scheduling,
        settings: Callable[[], Settings],
        now: Callable[[], dt.datetime],
    ) -> None:
        self._plans = plans
        self._people = people
        self._checker = checker
        self._look_back = look_back
        self._scheduling = scheduling
        self._settings = settings
        self._now = now

    def edit(
        self,
        plan_id: str,
        actor: Actor,
        action_id: str,
        payload: Payload,
        seen: Action | None = None,
        *,
        revision: int | None = None,
    ) -> None:
        """`seen` is the action as the form showed it. Its mail may have listed other actions than the stored one."""
        with self._desk(plan_id, actor) as desk:
            action = desk.open_action(action_id)
            if payload.tool != action.tool:
                raise BadInput("An action cannot change its kind. Add a new action instead.")
            if (seen and seen.own_content != action.own_content) or revision not in (None, desk.change.plan.revision):
                raise StaleRevision("Someone changed this action while you were editing it. Check what it says now.")
            desk.replace(action, action.but(payload=payload, origin=_origin_after(seen or action, payload)), "edited")

    def move(self, plan_id: str, actor: Actor, seen: Action, start: dt.datetime) -> None:
        """To one of the free slots on an event's card."""
        if seen.payload.tool == "calendar":
            end = start + (seen.payload.end_at - seen.payload.start_at)
            moved = payload_of(
                "calendar", **{**seen.payload.model_dump(exclude={"tool"}), "start_at": start, "end_at": end}
            )
            self.edit(plan_id, actor, seen.action_id, moved, seen)

    def add(self, plan_id: str, actor: Actor, payload: Payload) -> str:
        action = Action(action_id=new_action_id(), payload=payload, origin=Origin(kind="manual"))
        with self._desk(plan_id, actor) as desk:
            if any(other.content == action.content for other in desk.change.plan.actions):
                raise Refused("The plan already has exactly this action.")
            desk.add(action)
        return action.action_id

    def add_suggestion(self, plan_id: str, actor: Actor, action_id: str) -> None:
        with self._desk(plan_id, actor) as desk:
            plan = desk.change.plan
            suggestion = next((each for each in plan.suggestions if each.action_id == action_id), None)
            if suggestion is None:
                raise NotFound("That suggestion is already in the plan.")
            desk.change.plan = plan.but(suggestions=tuple(each for each in plan.suggestions if each is not suggestion))
            desk.add(suggestion)
            if suggestion.tool != "email" and not any(action.origin.kind == "recap" for action in plan.actions):
                desk.add(new_recap(desk.change.plan.actions, desk.writer, desk.directory))

    def add_owner_mails(self, plan_id: str, actor: Actor) -> None:
        with self._desk(plan_id, actor) as desk:
            mails = new_owner_mails(desk.change.plan, desk.writer, desk.directory)
            if not mails:
                raise Refused("Every owner of a to-do already has a mail in this plan.")
            for mail in mails:
                desk.add(mail)

    def choose_person(self, plan_id: str, actor: Actor, action_id: str, mention: Mention, person: Person) -> None:
        with self._desk(plan_id, actor) as desk:
            action = desk.open_action(action_id)
            if mention not in action.origin.mentions:
                raise StaleRevision(f"Someone has already said who “{mention.name}” is. Check the card.")
            desk.replace(action, with_person(action, mention, person), "chose a person")

    def directory_has_news(self, plan: Plan, meeting: Meeting) -> bool:
        """Whether `look_up_people` would change an action."""
        directory, target = Directory(self._people.everyone(), meeting.transcript), self._settings().target
        return any(action.is_open(target) and looked_up_again(action, directory) != action for action in plan.actions)

    def look_up_people(self, plan_id: str, actor: Actor) -> None:
        """Fills in owners and addresses from a directory that has grown since the plan was drafted."""
        with self._desk(plan_id, actor) as desk:
            plan = desk.change.plan
            suggestions = tuple(looked_up_again(action, desk.directory) for action in plan.suggestions)
            desk.change.plan = plan.but(suggestions=suggestions)
            for action in plan.actions:
                if action.is_open(desk.target):
                    desk.replace(action, looked_up_again(action, desk.directory), "looked up people")

    def rename_speaker(self, plan_id: str, actor: Actor, old: str, new: str) -> None:
        """Giving a speaker another's name joins the two. What has already run keeps its content."""
        new = " ".join(new.split())
        if not 0 < len(new) <= LONGEST_NAME or not new.isprintable():
            raise BadInput(f"Give the speaker's name, in at most {LONGEST_NAME} characters.")
        with self._desk(plan_id, actor) as desk:
            change, meeting = desk.change, desk.change.meeting()
            if old not in meeting.transcript.speakers:
                raise NotFound(f"Nobody in this meeting is labelled “{old}”.")
            transcript = renamed_transcript(meeting.transcript, old, new)
            renaming = Renaming(old, new, desk.directory, Directory(self._people.everyone(), transcript))
            change.replace_meeting(meeting.but(transcript=transcript))
            rename_speaker(change.connection, change.plan, old, new)
            change.record(actor.name, "renamed a speaker", f"{old} to {new}")
            actions = tuple(map(renaming.quotes, change.plan.actions))
            change.plan = renaming.minutes(change.plan).but(actions=actions, updated_at=self._now())
            for action in actions:
                if action.is_open(desk.target):
                    desk.replace(action, renaming.draft(action), "followed a speaker's new name")

    def restore_draft(self, plan_id: str, actor: Actor, action_id: str) -> None:
        """Lets a mail that was edited by hand follow the actions again."""
        with self._desk(plan_id, actor) as desk:
            action = desk.open_action(action_id)
            restored = action.but(origin=action.origin.but(hand_edited=False)).afresh(ActionStatus.PENDING)
            desk.replace(action, restored, "restored the draft")

    def check_rules(self, plan_id: str, actor: Actor) -> None:
        """Against the rules and the room's memory as they are now. Every other change ends with the same check."""
        with self._desk(plan_id, actor):
            pass

    @contextmanager
    def _desk(self, plan_id: str, actor: Actor) -> Iterator[_Desk]:
        actor.require(Role.APPROVER)
        target = self._settings().target
        checker, look_back = self._checker().prepared(), self._look_back(self._plans.get(plan_id))
        with self._plans.change(plan_id) as change:
            before, meeting = change.plan, change.meeting()
            require_open(before)
            desk = _Desk(
                change, actor.name, target, Writer(before, meeting), Directory(checker.people, meeting.transcript)
            )
            yield desk
            change.plan = look_back(checker.checked(change.plan, meeting), meeting, None)
            if change.plan != before:
                desk.sign_letters()
                precedents, now = change.precedents(), self._now()
                plan, earlier = (
                    as_if_ticked(change.plan, meeting, precedents, None, target, now),
                    Precedents(precedents),
                )
                suggestions = (flagged(each, plan, earlier, now) for each in plan.suggestions)
                plan = plan.but(suggestions=tuple(suggestions))
                editors = tuple(dict.fromkeys((*plan.edited_by, actor.name)))
                change.plan = plan.but(revision=plan.revision + 1, edited_by=editors).with_status_of_actions()
        self._scheduling.check(plan_id, unchecked_only=True)


def _origin_after(action: Action, new: Payload) -> Origin:
    """What the operator has typed is theirs, so doubts about what it replaced are dropped."""
    changed = _changed_fields(action.payload, new)
    origin = action.origin.but(drafted_title=action.origin.drafted_title or action.title)
    origin = origin.but(drafted_day=origin.drafted_day or action.day)
    for name in changed & {"description", "body"}:
        drafted = set(getattr(action.payload, name).splitlines()) - set(origin.typed_lines)
        origin = origin.but(typed_lines=tuple(line for line in getattr(new, name).splitlines() if line not in drafted))
    if changed & {"owner", "recipients", "attendees"}:
        origin = origin.but(mentions=(), owner_doubtful=False)
    if "owner" in changed:
        origin = origin.but(owner_label=None)
    if changed & {"due_at", "start_at"}:
        origin = origin.but(date_words=None, date_is_relative=False)
    if changed & {"subject", "body"}:
        origin = origin.but(hand_edited=True)
    return origin if changed else action.origin


def _changed_fields(old: Payload, new: Payload) -> set[str]:
    return {name for name in type(old).model_fields if getattr(old, name) != getattr(new, name)}


def _differences(old: Payload, new: Payload) -> str:
    def shown(payload: Payload, name: str) -> str:
        value = getattr(payload, name)
        return (
            ", ".join(str(getattr(each, "name", each)) for each in value)
            if isinstance(value, tuple)
            else str(value or "")
        ) or "none"

    return "".join(
        f"; {name} rewritten"
        if name in {"body", "description"}
        else f"; {name.removesuffix('_at')}: {shown(old, name)} → {shown(new, name)}"
        for name in sorted(_changed_fields(old, new))
    )
