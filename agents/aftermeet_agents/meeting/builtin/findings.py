"""Turns the state at the end of a conversation into what the analyst reports."""

from collections.abc import Callable, Iterable

from aftermeet_agents.domain.analysis import Finding, Statement
from aftermeet_agents.meeting.builtin.acts import Act, Reading
from aftermeet_agents.meeting.builtin.agenda import Item, State, overlap
from aftermeet_agents.meeting.builtin.strength import CONFIDENT, POSSIBLE

_COMPARED = 40
"""How many earlier statements a new one is compared with."""


def findings(items: Iterable[Item]) -> tuple[Finding, ...]:
    return tuple(_finding(item) for item in items if round(_final_strength(item), 2) >= POSSIBLE)


def _final_strength(item: Item) -> float:
    if item.state in (State.DECLINED, State.CANCELLED) or not item.task.title:
        return 0
    if item.is_meeting and not item.when:
        return 0
    if item.task.points_back and not item.is_meeting and not item.task.terms:
        # A card that reads "Send it" needs a person to finish it.
        return min(item.strength, CONFIDENT - 0.1)
    if item.state is State.ASKED and not item.owner:
        return item.strength - 0.25
    if item.state is State.PROPOSED and item.origin.act is not Act.PROPOSAL:
        return item.strength - 0.1
    return item.strength


def _finding(item: Item) -> Finding:
    return Finding(
        kind="meeting" if item.is_meeting else "todo",
        title=item.task.title,
        quote=item.origin.clause.quote(),
        related_quotes=tuple(dict.fromkeys(item.related)),
        owner=item.owner,
        write_to=item.task.write_to,
        message=item.task.message,
        when=tuple(item.when),
        confident=round(_final_strength(item), 2) >= CONFIDENT,
    )


def statements(readings: Iterable[Reading], terms: Callable[[Reading], frozenset[str]]) -> tuple[Statement, ...]:
    """The firm ones, each once."""
    kept: list[tuple[Reading, frozenset[str]]] = []
    for reading in readings:
        about = terms(reading)
        if reading.strength < CONFIDENT or not about:
            continue
        if all(overlap(about, other) < 0.8 for _, other in kept[-_COMPARED:]):
            kept.append((reading, about))
    return tuple(Statement(text=reading.statement, quote=reading.clause.quote()) for reading, _ in kept)
