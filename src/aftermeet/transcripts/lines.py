"""What a reader takes and gives: numbered lines in, turns out."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from aftermeet_agents.domain.transcript import Span, Turn

CLOCK = r"\d{1,3}:\d{1,2}(?::\d{1,2})?(?:[.,]\d{1,7})?"


class Line(NamedTuple):
    number: int
    text: str


@dataclass(frozen=True)
class Speech:
    format: str
    turns: tuple[Turn, ...]
    above: Sequence[Line] = ()
    """The lines before an export's first turn, which are read as its header."""
    title: str | None = None
    date: dt.date | None = None
    attendees: tuple[str, ...] = ()
    unread_date: str | None = None
    """A date, as written, that names no certain day."""
    notices: tuple[str, ...] = ()


@dataclass
class _OpenTurn:
    speaker: str | None
    start: float | None
    day: dt.date | None = None
    spans: list[Span] = field(default_factory=list)


class Turns:
    """Collects speech line by line. A turn in which nothing is said is left out."""

    def __init__(self) -> None:
        self._turns = [_OpenTurn(None, None)]

    @property
    def speaker(self) -> str | None:
        return self._turns[-1].speaker

    def begin(self, speaker: str | None = None, start: float | None = None, day: dt.date | None = None) -> None:
        if not self._turns[-1].spans:
            self._turns.pop()
        self._turns.append(_OpenTurn(speaker, start, day))

    def add(self, line: int, text: str) -> None:
        if text := text.strip():
            self._turns[-1].spans.append(Span(line=line, text=text))

    def speech(self, format: str) -> Speech:
        turns = (
            Turn(speaker=t.speaker, start=t.start, day=t.day, spans=tuple(t.spans)) for t in self._turns if t.spans
        )
        return Speech(format, tuple(turns))


def numbered(text: str) -> list[Line]:
    """The lines of clean text. Of several blank ones in a row only the first is kept, as the rest say no more."""
    lines, above = [], ""
    for number, line in enumerate(text.split("\n"), 1):
        line = line.rstrip()
        if line or above:
            lines.append(Line(number, line))
        above = line
    return lines


def seconds(clock: str) -> float:
    """The length of a `CLOCK` time, which is m:s or h:m:s."""
    total = 0.0
    for part in clock.replace(",", ".").split(":"):
        total = total * 60 + float(part)
    return round(total, 3)
