"""Sets each draft's flags, and sends repeats back to be merged."""

from collections import defaultdict
from collections.abc import Sequence

from rapidfuzz import fuzz

from aftermeet_agents.domain.actions import Action, ActionStatus
from aftermeet_agents.language.counting import count
from aftermeet_agents.meeting.flags import flagged
from aftermeet_agents.meeting.state import MeetingState, Tools, report

ALIKE = 80
"""Out of 100: how close two titles drawn from the same lines must be, since engines word them differently."""


def review(state: MeetingState, tools: Tools) -> MeetingState:
    plan = tools.records.plan(state["plan_id"])
    earlier = _Earlier(tools.records.delivered_before(plan))
    now = tools.now()
    actions, suggestions = (
        tuple(flagged(earlier.compared(action), plan, now) for action in group)
        for group in (plan.actions, plan.suggestions)
    )
    repeats = _repeats(actions)
    outcome = f"Flagged {sum(bool(action.flags) for action in actions)} of {count(len(actions), 'action')}."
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


class _Earlier:
    """What other plans of this meeting have delivered, looked up by the line that was quoted."""

    def __init__(self, delivered: Sequence[Action]) -> None:
        self._by_place: dict[object, list[Action]] = defaultdict(list)
        for action in sorted(delivered, key=lambda action: bool(action.simulated or action.test_mode)):
            for place in _places(action):
                self._by_place[place].append(action)

    def compared(self, action: Action) -> Action:
        for place in _places(action):
            for other in self._by_place.get(place, ()):
                if action.origin.kind == "recap" or fuzz.token_set_ratio(_wording(action), _wording(other)) >= ALIKE:
                    return action.but(origin=action.origin.but(repeats=_how(other)))
        return action


def _places(action: Action) -> list[tuple[str, object]]:
    if action.origin.kind == "recap":
        return [(action.tool, "recap")]
    lines = action.quote.lines if action.quote else ()
    return [(action.tool, place) for place in (_wording(action), *lines)]


def _wording(action: Action) -> str:
    return (action.origin.drafted_title or action.title).casefold()


def _how(earlier: Action) -> str:
    verb = "may have delivered" if earlier.status in {ActionStatus.UNKNOWN, ActionStatus.EXECUTING} else "delivered"
    manner = " in the simulated workspace" if earlier.simulated else " in test mode" if earlier.test_mode else ""
    return f"An earlier plan of this meeting already {verb} “{earlier.title}”{manner}."
