"""Finds the open to-do or event of an earlier plan that already covers an action."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from aftermeet_agents.domain.actions import DELIVERED, WAITING_TO_RUN, Action, ActionStatus
from aftermeet_agents.domain.commitments import Commitment
from aftermeet_agents.domain.memory import Echo
from aftermeet_agents.domain.payloads import CalendarPayload, day_of
from aftermeet_agents.language.wording import say_moment
from aftermeet_agents.memory.repeating.tasks import task_of
from aftermeet_agents.memory.repeating.verdict import repeats

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
NEAREST = 4
MOST_PER_KEY = 200
RARE, LEAST_POINTS = 3, 2
"""A shared word counts a point, one more in the title, and one more if fewer than `RARE` to-dos have it."""


@dataclass(frozen=True)
class Duplicates:
    commitments: Sequence[Commitment]
    today: dt.date

    def of(self, action: Action) -> Echo | None:
        """Of those that cover it, the latest that was delivered, or else the latest."""
        if action.tool == "email" or not self.commitments:
            return None
        task = task_of(action, self.today)
        alike = (each for each in self.near(action) if repeats(task_of(each.action, each.date), task))
        return next(map(_echo, alike), None)

    def near(self, action: Action) -> list[Commitment]:
        """The events of its day, or the to-dos that share its rarest words."""
        if (new := action.payload).tool == "calendar":
            return [each for each, old in self._events if _fall_together(old, new)]
        task, scores = task_of(action, self.today), Counter[int]()
        for key in sorted(task.keys):
            sharing = self._by_key.get(key, [])
            for rank in sharing[:MOST_PER_KEY]:
                scores[rank] += 1 + (key in task.work.keys) + (len(sharing) < RARE)
        ranks = sorted(scores, key=lambda rank: (-scores[rank], rank))[:NEAREST]
        return [self._ranked[rank] for rank in sorted(ranks) if scores[rank] >= LEAST_POINTS]

    @cached_property
    def _ranked(self) -> list[Commitment]:
        return sorted(self.commitments, key=lambda each: (each.action.status in DELIVERED, each.date), reverse=True)

    @cached_property
    def _events(self) -> list[tuple[Commitment, CalendarPayload]]:
        return [(each, each.action.payload) for each in self._ranked if each.action.payload.tool == "calendar"]

    @cached_property
    def _by_key(self) -> dict[str, list[int]]:
        """The to-dos' places in `_ranked`."""
        ranks: dict[str, list[int]] = {}
        for rank, each in enumerate(self._ranked):
            for key in task_of(each.action, each.date).keys if each.action.tool == "todo" else ():
                ranks.setdefault(key, []).append(rank)
        return ranks


def _fall_together(old: CalendarPayload, new: CalendarPayload) -> bool:
    first, day = day_of(old.start_at), day_of(new.start_at)
    if first == day:
        return True
    rule = _parts(old.recurrence or "")
    if rule.get("FREQ") != "WEEKLY" or day < first or rule.get("UNTIL", "9")[:8] < f"{day:%Y%m%d}":
        return False
    weekdays = rule.get("BYDAY", _WEEKDAYS[first.weekday()]).split(",")
    weeks = ((day - first).days + first.weekday()) // 7
    rounds, rest = divmod(weeks, int(rule["INTERVAL"]) or 1) if rule.get("INTERVAL", "").isdigit() else (weeks, 0)
    has_ended = rule.get("COUNT", "").isdigit() and rounds * len(weekdays) >= int(rule["COUNT"])
    return _WEEKDAYS[day.weekday()] in weekdays and not rest and not has_ended


@lru_cache(maxsize=256)
def _parts(rule: str) -> dict[str, str]:
    return {name: value for name, _, value in (part.partition("=") for part in rule.split(";"))}


def _echo(commitment: Commitment) -> Echo:
    action = commitment.action
    kind = "The to-do" if action.tool == "todo" else "The event"
    owner = f" for {commitment.owner}" if commitment.owner else ""
    day = f", {'due' if action.tool == 'todo' else 'on'} {say_moment(action.day, 'en')}," if action.day else ""
    message = (
        f"{kind} “{action.title}”{owner}{day} already covers this. "
        f"It comes from “{commitment.meeting}” on {say_moment(commitment.date, 'en')}, and {_state(action)}."
    )
    return Echo(
        code="duplicate",
        message=message,
        quote=action.quote,
        date=commitment.date,
        meeting=commitment.meeting,
        plan_id=commitment.plan_id,
    )


def _state(action: Action) -> str:
    if action.status in DELIVERED:
        manner = " in the simulated workspace" if action.simulated else " in test mode" if action.test_mode else ""
        return f"was delivered{manner}"
    if action.status == ActionStatus.PENDING:
        return "waits for approval"
    if action.status == ActionStatus.FAILED:
        return "was approved, but its delivery failed"
    return "is approved" if action.status in WAITING_TO_RUN else "may have been delivered"
