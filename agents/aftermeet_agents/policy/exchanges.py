"""Finds each point at which people settle on doing something, with the talk that led up to it and answers it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.policy.cues import begins_with, find, says
from aftermeet_agents.policy.talk import Remark

LEAD_UP = 9
REPLIES = 4
"""In remarks."""


@dataclass(frozen=True)
class Exchange:
    """It rests on the talk alone, so it holds however the analyst has cut the talk into tasks."""

    closer: int
    """The place of the remark that settles it."""
    places: range


def exchanges_in(remarks: Sequence[Remark]) -> Iterator[Exchange]:
    for place, remark in enumerate(remarks):
        if (_settles(remark) or _is_granted(remarks[place : place + 3])) and (end := _end(remarks, place)):
            yield Exchange(place, range(_start(remarks, place), end))


def is_promise(remark: Remark) -> bool:
    cue = find("promise", remark.text) if says("promise", remark.text) else None
    if not cue or remark.text.endswith("?"):
        return False
    start, end = remark.clause_at(cue.end() - 1)
    clause = remark.text[start:end]
    # In "결재 안 받고 살게요", only the last verb is promised.
    return not says("hedge", clause.rpartition("고 ")[2] if has_hangul(clause) else clause) and not says(
        "supposing", remark.text[:start]
    )


def _settles(remark: Remark) -> bool:
    text = remark.text
    if says("promise", text):
        return is_promise(remark)
    return says("going_ahead", text) and not (text.endswith("?") or says("hedge", text) or says("limit", text))


def _is_granted(talk: Sequence[Remark]) -> bool:
    request = talk[0]
    reply = next((each for each in talk if each.speaker != request.speaker), None)
    is_answered = reply is not None and says("request", request.text) and begins_with("assent", reply.text)
    return is_answered and not says("hedge", request.text.replace("would", ""))


def _start(remarks: Sequence[Remark], closer: int) -> int:
    first = max(0, closer - LEAD_UP)
    for place in range(closer, first - 1, -1):
        remark = remarks[place]
        if place < closer and is_promise(remark) and remark.spends:
            return place + 1
        if says("new_topic", remark.text):
            return place
    return first


def _end(remarks: Sequence[Remark], closer: int) -> int | None:
    """None if it is taken back, or is only a proposal that a promise goes on to settle."""
    last = min(len(remarks), closer + 1 + REPLIES)
    is_firm = is_promise(remarks[closer]) or says("under_way", remarks[closer].text)
    for place in range(closer + 1, last):
        text = remarks[place].text
        if says("new_topic", text):
            return place
        if any(says(cue, text) for cue in ("withdrawn", "refused", "limit", "objection")):
            return None
        if is_promise(remarks[place]):
            return place if is_firm else None
    return last
