"""What the guiding graph works on."""

import datetime as dt
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, TypedDict
from zoneinfo import ZoneInfo

from aftermeet_agents.domain.guides import Guide
from aftermeet_agents.domain.memory import Fact
from aftermeet_agents.domain.rooms import LiveTurn, Sitting
from aftermeet_agents.memory.guiding.cues import Words, words_of
from aftermeet_agents.memory.recollection import Recollection
from aftermeet_agents.memory.state import Vectors
from aftermeet_agents.ports import ChatModel

CONTEXT_TURNS = 2


@dataclass(frozen=True)
class Talk:
    sitting: Sitting
    turns: Sequence[LiveTurn]
    """The last is the one to judge."""

    @property
    def turn(self) -> LiveTurn:
        return self.turns[-1]

    @property
    def words(self) -> Words:
        return words_of(self.turn.text)

    @cached_property
    def context(self) -> str:
        """What was said just before, which may name the subject."""
        before = [turn.text for turn in self.turns[:-1] if words_of(turn.text).says_much]
        return "\n".join(before[-CONTEXT_TURNS:])

    @property
    def reference(self) -> dt.datetime:
        return dt.datetime.combine(self.sitting.date, dt.time(), ZoneInfo(self.sitting.timezone))

    def turns_since(self, fact: Fact) -> float:
        """Since it was first said. Reflection may have read further than this turn."""
        first = fact.citations[0]
        return self.turn.number - first.quote.lines[-1] if first.sitting_id == self.sitting.id else float("inf")


@dataclass(frozen=True)
class Means:
    memory: Recollection
    given: Sequence[Guide]
    """The meeting's guides so far."""
    embed: Callable[[Sequence[str]], Vectors]
    topic_bar: Callable[[Vectors], float]
    model: Callable[[], ChatModel | None]


class GuidingState(TypedDict, total=False):
    talk: Talk
    means: Means
    found: Annotated[list[Guide], operator.add]
    unanswered: Annotated[bool, operator.or_]
    """Somebody asked memory for something that it does not hold."""
    guides: list[Guide]
