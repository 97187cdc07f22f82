"""Puts a plan's actions and decisions in the form that is compared with what was settled."""

import datetime as dt
import re
from collections.abc import Iterable, Sequence
from functools import cached_property, partial

from aftermeet_agents.domain.actions import Action
from aftermeet_agents.domain.analysis import Statement
from aftermeet_agents.domain.plan import Plan
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.meeting.deeds import Deeds
from aftermeet_agents.memory.comparing import position_of, position_of_errand
from aftermeet_agents.memory.comparing.cues import says
from aftermeet_agents.memory.comparing.figures import without_days
from aftermeet_agents.memory.weighing import Intent
from aftermeet_agents.policy.talk import Deed
from aftermeet_agents.policy.telling import told

BEFORE, AFTER = 3, 1
"""How many remarks around a quote may say what it is about."""
LONGEST_REMARK = 300


class Intents:
    def __init__(self, plan: Plan, meeting: Meeting) -> None:
        self._plan = plan
        self._meeting = meeting

    def of_action(self, action: Action) -> Intent:
        """What the operator has typed wins. The talk then only says what it is about."""
        deed, reference = self._deeds.of_action(action, False), self._meeting.reference()
        places = [*deed.anchors, *self._promises_beside(deed)]
        # A promise that has its own card is about its own subject.
        nearby = [at for at in self._around(places) if at not in self._taken or not self._is_promise(at)]
        lines = {self._deeds.remarks[at].line for at in places}
        beside = self._texts(at for at in nearby if at + 1 in places or self._deeds.remarks[at].line in lines)
        said, around = self._texts(places), self._texts(nearby)
        typed = [remark.text for remark in deed.typed]
        own = [action.title, *typed] if deed.drafted_title or not said else [action.title, *said]
        is_moved, is_event = deed.day != deed.drafted_day, action.tool == "calendar"
        if is_moved or is_event:
            own = [without_days(line, reference) for line in own]
        if is_moved or is_event or not said or deed.drafted_title:
            own.append(_day_in_words(action))
        if deed.drafted_title:
            around = [*around, *said]
        parts = own, around, typed, beside
        text, context, written, close = (self._names.sub("them", "\n".join(part)) for part in parts)
        position = position_of_errand(text, context, reference, is_event, written if said else "", close)
        return Intent(position, partial(told, deed, self._deeds.remarks, [*dict.fromkeys((*own, *typed))]))

    def of_decision(self, decision: Statement) -> Intent:
        deed = self._deeds.of_decision(decision)
        context = "\n".join(self._texts(sorted({*deed.anchors, *self._around(deed.anchors)})))
        position = position_of(decision.text, context, self._meeting.reference())
        return Intent(position, partial(told, deed, self._deeds.remarks, [decision.text]))

    @property
    def announced(self) -> list[Statement]:
        """The decisions that the recap announces as taken."""
        taken = (each for each in self._plan.decisions if each.confident and says("deciding", each.quote.text))
        return [each for each in taken if not self._is_overruled(each)]

    def _is_overruled(self, decision: Statement) -> bool:
        """Whether the operator has rewritten an action that was drawn from the same talk."""
        near = {at for place in self._deeds.of_decision(decision).anchors for at in range(place - 1, place + BEFORE)}
        edited = (self._deeds.of_action(each, False) for each in self._plan.actions if each.origin.hand_edited)
        return any(near.intersection(deed.anchors) for deed in edited)

    @cached_property
    def _deeds(self) -> Deeds:
        return Deeds(self._meeting.transcript)

    @cached_property
    def _taken(self) -> set[int]:
        return {place for each in self._plan.actions for place in self._deeds.of_action(each, False).anchors}

    @cached_property
    def _names(self) -> re.Pattern[str]:
        """A colleague's name would pass for a vendor's."""
        names = {part for name in self._meeting.transcript.speakers for part in name.split() if len(part) > 2}
        english = sorted(name for name in names if name.isascii() and name.istitle())
        # With the boundary checked after the name, `re` can skip to each first letter.
        choices = "|".join(rf"{name}(?<=\b{name})" for name in map(re.escape, english))
        return re.compile(rf"(?:{choices})\b(?! [A-Z])" if english else "(?!)")

    def _around(self, places: Sequence[int]) -> list[int]:
        near = {at for place in places for at in range(place - BEFORE, place + AFTER + 1)}
        return sorted(at for at in near - set(places) if 0 <= at < len(self._deeds.remarks))

    def _promises_beside(self, deed: Deed) -> list[int]:
        """After "the hall needs booking", "I'll take Hall A" may have no card of its own."""
        near = {place + step for place in deed.anchors for step in (-1, 1, 2)} - self._taken - set(deed.anchors)
        return sorted(at for at in near if 0 <= at < len(self._deeds.remarks) and self._is_promise(at))

    def _is_promise(self, place: int) -> bool:
        return bool(says("promise", self._deeds.remarks[place].text))

    def _texts(self, places: Iterable[int]) -> list[str]:
        return [self._deeds.remarks[place].text[:LONGEST_REMARK] for place in places]


def _day_in_words(action: Action) -> str:
    if action.payload.tool != "calendar":
        return f"by {action.day}" if action.day else ""
    start = action.payload.start_at
    return f"on {start:%Y-%m-%d at %I:%M %p}" if isinstance(start, dt.datetime) else f"on {start}"
