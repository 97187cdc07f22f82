"""Finds the open to-do or event of an earlier plan that already covers an action."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from aftermeet_agents.domain.actions import DELIVERED, WAITING_TO_RUN, Action, ActionStatus
from aftermeet_agents.domain.commitments import Commitment
from aftermeet_agents.domain.memory import Echo
from aftermeet_agents.domain.payloads import CalendarPayload, day_of
from aftermeet_agents.language.wording import say_moment
from aftermeet_agents.memory.comparing.cues import says
from aftermeet_agents.memory.comparing.work import Work, is_same_work, work_of

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_SHORTEST_ROUND = dt.timedelta(days=5)


@dataclass(frozen=True)
class Duplicates:
    commitments: Sequence[Commitment]
    today: dt.date

    def of(self, action: Action) -> Echo | None:
        """Of those that cover it, the latest that was delivered, or else the latest."""
        if action.tool == "email":
            return None
        work = work_of(action.title)
        ranks = {rank for key in work.keys or [""] for rank in self._by_key.get((action.payload.tool, key), ())}
        sharing = (self._ranked[rank] for rank in sorted(ranks))
        alike = (each for each in sharing if self._covers(each, work_of(each.action.title), action, work))
        return next(map(_echo, alike), None)

    @cached_property
    def _ranked(self) -> list[Commitment]:
        return sorted(self.commitments, key=lambda each: (each.action.status in DELIVERED, each.date), reverse=True)

    @cached_property
    def _by_key(self) -> dict[tuple[str, str], list[int]]:
        """Places in `_ranked`, by tool and by a word of the title."""
        ranks: dict[tuple[str, str], list[int]] = {}
        for rank, each in enumerate(self._ranked):
            for key in work_of(each.action.title).keys or [""]:
                ranks.setdefault((each.action.payload.tool, key), []).append(rank)
        return ranks

    def _covers(self, commitment: Commitment, theirs: Work, action: Action, work: Work) -> bool:
        old, new = commitment.action.payload, action.payload
        if old.tool == "calendar" and new.tool == "calendar":
            is_same_hour = old.start_at == new.start_at and isinstance(new.start_at, dt.datetime)
            return _fall_together(old, new) and is_same_work(theirs, work, is_event=True, loosely=is_same_hour)
        if new.tool == "todo" and new.owner != commitment.owner and (work.is_personal or theirs.is_personal):
            return False
        if not is_same_work(theirs, work):
            return False
        was, now = commitment.action.day, action.day
        is_later = was != now if was and now else self.today - commitment.date >= _SHORTEST_ROUND
        said = (each.quote.text for each in (action, commitment.action) if each.quote)
        is_regular = work.is_regular or theirs.is_regular or any(says("again", words) for words in said)
        return not (is_later and is_regular)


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
