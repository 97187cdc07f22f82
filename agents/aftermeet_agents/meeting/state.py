"""What the meeting graph remembers between steps, and what its steps work with."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pydantic import JsonValue
from typing_extensions import TypedDict  # On Python 3.11, Studio can draw no form from typing's.

from aftermeet_agents.domain.plan import Plan
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.meeting.conflicts import ReadDiary
from aftermeet_agents.policy.book import Book
from aftermeet_agents.ports import Analyst, ChatModel, Reader, Records, Retriever

Worker = Literal["analyze", "retrieve", "draft", "review"]
Move = Literal["analyze", "retrieve", "draft", "review", "approval", "stop"]
LookBack = Callable[[Plan, Meeting, ChatModel | None], Plan]
"""Holds a plan's actions against the room's other meetings."""


class MeetingState(TypedDict, total=False):
    """Ids and JSON only, so that a checkpoint outlives any change to the classes."""

    transcript: str
    """Pasted text, in place of `plan_id`, when the graph is started from LangGraph Studio."""
    plan_id: str
    history: list[Worker]
    instruction: str | None
    findings: list[JsonValue]
    evidence: list[list[JsonValue]]
    """For each finding, the clauses that bear on it."""
    unsatisfied: bool
    """The last worker could do better if it ran again."""
    repeats: list[tuple[str, str]]
    """Pairs of action ids that the review sent back: the second says the same as the first."""


@dataclass(frozen=True)
class Reasoning:
    """What an engine brings."""

    analyst: Analyst
    model: ChatModel | None = None
    second_opinion: Analyst | None = None
    """What this finds and the analyst misses becomes a suggestion."""


@dataclass(frozen=True)
class Tools:
    records: Records
    reasoning: Reasoning
    retriever: Retriever
    rules: Callable[[], Book]
    look_back: Callable[[Plan], LookBack]
    diary: ReadDiary
    now: Callable[[], dt.datetime]
    open_plan: Callable[[str], str]
    """Stores pasted text as a meeting, and gives the id of its new plan."""
    execute: Callable[[str], None]
    """The execution service, which alone decides what may leave."""
    require_evidence: bool = False
    reader: Reader | None = None
    """Says whether a promise goes against a rule."""


def report(tools: Tools, plan: Plan, outcome: str) -> None:
    """Saves a worker's result, with a sentence for the trace."""
    *earlier, step = plan.trace
    tools.records.save(plan.but(trace=(*earlier, step.but(outcome=outcome))))
