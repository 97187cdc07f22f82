"""Gives a card to each promise that goes against an earlier decision and that the analyst doubted or passed over."""

import re
from collections.abc import Iterator

from aftermeet_agents.domain.actions import Action
from aftermeet_agents.domain.plan import Plan
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.meeting.deeds import Deeds
from aftermeet_agents.meeting.directory import Directory
from aftermeet_agents.meeting.draft import Drafter
from aftermeet_agents.meeting.overlooked import finding_of, title_of
from aftermeet_agents.meeting.recap import following, new_recap
from aftermeet_agents.meeting.state import LookBack
from aftermeet_agents.meeting.writer import Writer
from aftermeet_agents.policy.exchanges import is_promise
from aftermeet_agents.policy.talk import Deed, Remark

_UNDER_WAY = re.compile(
    r"\b(?:goes|going|['’]ll (?:go|be)|will (?:go|be)) (?:out|in|up|off|home|to|with)\b[^?]*"
    r"\b(?:today|tonight|tomorrow|this (?:morning|afternoon|evening|week)|after this|end of (?:the )?day)\b[^?]*$"
)
"""A promise that names nobody: "The order goes to Acme tomorrow"."""


def with_contrary(plan: Plan, meeting: Meeting, directory: Directory, look_back: LookBack) -> Plan:
    """One card for each fact that no card is flagged with yet."""
    writer = Writer(plan, meeting)
    tried = look_back(plan.but(suggestions=tuple(cardless(plan, meeting, directory))), meeting, None)
    borne = {fact for action in tried.actions if action.origin.kind != "recap" for fact in _facts(action)}
    cards = []
    for action in tried.suggestions:
        if _facts(action) - borne:
            borne |= _facts(action)
            cards.append(action)
    if not cards:
        return plan
    actions = sorted((*plan.actions, *cards), key=lambda action: action.tool == "email")
    if not any(action.origin.kind == "recap" for action in actions):
        actions.append(new_recap(actions, writer, directory))
    payloads, taken = [action.payload for action in actions], {card.action_id for card in cards}
    return plan.but(
        actions=tuple(following(action, payloads, writer) for action in actions),
        suggestions=tuple(each for each in plan.suggestions if each.action_id not in taken),
    )


def cardless(plan: Plan, meeting: Meeting, directory: Directory) -> Iterator[Action]:
    """The promises that would get a card by going against a decision."""
    deeds = Deeds(meeting.transcript)
    settled = {each.closer for each in deeds.conversation.exchanges}
    settled |= {at for at, each in enumerate(deeds.remarks) if _UNDER_WAY.search(each.text)}
    for action in plan.suggestions:
        if action.tool != "email" and settled & {*deeds.of_action(action, True).anchors}:
            yield action
    yield from _overlooked(plan, deeds, settled, Drafter(meeting, Writer(plan, meeting), directory), meeting)


def _facts(action: Action) -> set[str | None]:
    return {echo.fact_id for echo in action.echoes if echo.code == "contradicts_decision"}


def _overlooked(plan: Plan, deeds: Deeds, settled: set[int], drafter: Drafter, meeting: Meeting) -> Iterator[Action]:
    taken = {place for each in (*plan.actions, *plan.suggestions) for place in deeds.of_action(each, False).anchors}
    taken |= {place for each in plan.decisions if each.confident for place in deeds.of_decision(each).anchors}
    for place in sorted(settled - taken):
        said = deeds.remarks[place]
        # What follows a task, and promises nothing, only adds to that task.
        if is_promise(said) or place - 1 not in taken:
            yield drafter.actions_for(finding_of(Deed(Remark(title_of(said.text)), [place], own=[said]), meeting), ())[
                0
            ]
