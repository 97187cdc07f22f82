"""Sets each draft's flags, and sends repeats back to be merged."""

from collections.abc import Sequence

from aftermeet_agents.domain.actions import Action
from aftermeet_agents.language.counting import count
from aftermeet_agents.meeting.compliance import Checker
from aftermeet_agents.meeting.conflicts import with_availability
from aftermeet_agents.meeting.contrary import with_contrary
from aftermeet_agents.meeting.directory import Directory
from aftermeet_agents.meeting.flags import flagged
from aftermeet_agents.meeting.precedents import Precedents
from aftermeet_agents.meeting.state import MeetingState, Tools, report


def review(state: MeetingState, tools: Tools) -> MeetingState:
    plan = tools.records.plan(state["plan_id"])
    earlier = Precedents(tools.records.precedents(plan))
    now, meeting, look_back = tools.now(), tools.records.meeting(plan), tools.look_back(plan)
    checker = Checker.of(tools.rules, tools.records.people(), tools.reader)
    is_first = state["history"].count("review") == 1
    if is_first:
        plan = with_contrary(plan, meeting, Directory(checker.people, meeting.transcript), look_back)
    plan = plan.with_actions(*(with_availability(each, plan.timezone, tools.diary, now) for each in plan.actions))
    # The model is asked once. What it found stays on the actions if the drafts come back.
    model = tools.reasoning.model if is_first else None
    plan = look_back(checker.checked(plan, meeting, model), meeting, model)
    actions, suggestions = (
        tuple(flagged(action, plan, earlier, now) for action in group) for group in (plan.actions, plan.suggestions)
    )
    repeats = _repeats(actions)
    outcome = f"Flagged {sum(bool(action.flags) for action in actions)} of {count(len(actions), 'action')}."
    for notice in filter(None, (plan.policy_notice, plan.memory_notice)):
        outcome += f" {notice}"
    if repeats:
        outcome += f" Found {count(len(repeats), 'repeat')}."
    report(tools, plan.but(actions=actions, suggestions=suggestions), outcome)
    return {"repeats": repeats, "unsatisfied": bool(repeats)}


def _repeats(actions: Sequence[Action]) -> list[tuple[str, str]]:
    first: dict[str, str] = {}
    pairs = []
    for action in actions:
        gist = action.payload.model_dump_json(exclude={"description"}).casefold()
        if first.setdefault(gist, action.action_id) != action.action_id:
            pairs.append((first[gist], action.action_id))
    return pairs
