"""What an analyst reports about a meeting, before code has checked it."""

from typing import Literal

from aftermeet_agents.domain.base import Value
from aftermeet_agents.domain.transcript import Quote


class Statement(Value):
    """A decision or an open issue."""

    text: str
    quote: Quote
    confident: bool = True
    """A doubtful one is shown to the operator, but stays out of the recap and the minutes."""


class Finding(Value):
    """Something that the meeting agreed should happen."""

    kind: Literal["todo", "meeting"]
    title: str
    quote: Quote
    related_quotes: tuple[Quote, ...] = ()
    """A later acceptance, correction or recap."""
    owner: str | None = None
    """A speaker's label, or a name as it was said."""
    owner_doubtful: bool = False
    """The speaker's label seems to cover two voices."""
    people: tuple[str, ...] = ()
    """For a meeting, who was asked to come; empty means those present."""
    write_to: tuple[str, ...] = ()
    """For a to-do that is to write to someone: the names or addresses, as they were said."""
    message: str | None = None
    """What that mail is about, as a noun phrase ("the floor plan", "견적서")."""
    when: tuple[Quote, ...] = ()
    """The words that give the day or time, in the order said. A later one overrides what it names."""
    confident: bool = True
    """A doubtful finding becomes a suggestion rather than an action."""


class Usage(Value):
    """What a language model was asked for."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: getattr(self, name) + getattr(other, name) for name in Usage.model_fields})


class Gap(Value):
    """Lines that could not be analysed."""

    first_line: int
    last_line: int
    reason: str


class Analysis(Value):
    summary: str = ""
    decisions: tuple[Statement, ...] = ()
    open_issues: tuple[Statement, ...] = ()
    findings: tuple[Finding, ...] = ()
    gaps: tuple[Gap, ...] = ()
    usage: Usage = Usage()
