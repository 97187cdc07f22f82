"""A model's notes on one part, as domain values."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from aftermeet_agents.domain.analysis import Finding, Statement
from aftermeet_agents.domain.transcript import MOST_QUOTED_LINES, Quote
from aftermeet_agents.meeting.model_analyst.parts import Row
from aftermeet_agents.meeting.model_analyst.replies import Change, Item, Notes, Passage, Point

Kind = Literal["todo", "meeting", "decision", "open issue", "corrected", "cancelled"]
FINDINGS = ("todo", "meeting")
CHANGES = ("corrected", "cancelled")

_ADDRESS_CHARACTERS = re.compile(r"[a-z0-9_.%+@-]+")


@dataclass(frozen=True)
class Entry:
    """Anything noted, in the shape of a finding so that all kinds merge alike."""

    kind: Kind
    content: Finding

    @property
    def line(self) -> int:
        return min(self.content.quote.lines, default=0)

    @property
    def statement(self) -> Statement:
        return Statement(text=self.content.title, quote=self.content.quote)


def entries_of(notes: Notes, rows: Sequence[Row]) -> list[Entry]:
    source = _Source(rows)
    entries = [
        *(Entry(item.kind, source.item(item)) for item in notes.items),
        *(Entry("decision", source.point(point)) for point in notes.decisions),
        *(Entry("open issue", source.point(point)) for point in notes.open_issues),
        *(Entry(change.effect, source.change(change)) for change in notes.changes),
    ]
    return [entry for entry in entries if entry.content.title]


class _Source:
    """The rows that the model was shown."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        self._speakers = {row.line: row.speaker for row in rows}
        self._addresses = {address for row in rows for address in _addresses_in(row.text)}

    def item(self, item: Item) -> Finding:
        return Finding(
            kind=item.kind,
            title=_tidy(item.title) or _tidy(item.quote.text),
            quote=self._quote(item.quote),
            related_quotes=self._quotes(item.related_quotes),
            owner=self._name(item.owner),
            people=self._names(item.people),
            write_to=self._names(item.write_to),
            message=_tidy(item.message) or None,
            when=self._quotes(item.when),
            confident=item.confident,
        )

    def point(self, point: Point) -> Finding:
        return Finding(kind="todo", title=_tidy(point.text) or _tidy(point.quote.text), quote=self._quote(point.quote))

    def change(self, change: Change) -> Finding:
        about = self.point(Point(quote=change.quote, text=change.about))
        return about.but(owner=self._name(change.owner), when=self._quotes(change.when))

    def _quote(self, passage: Passage) -> Quote:
        """Models copy words better than they count lines, so the words decide where the two disagree."""
        text = passage.text.strip()
        lines = sorted(self._speakers.keys() & set(passage.lines))[:MOST_QUOTED_LINES]
        holding = [row.line for row in self._rows if text and text in row.text]
        if holding:
            said = lines[0] if lines else holding[0]
            lines = [min(holding, key=lambda line: (line not in lines, abs(line - said)))]
        return Quote(text=text, lines=tuple(lines), speaker=self._speakers[lines[0]] if lines else None)

    def _quotes(self, passages: Iterable[Passage]) -> tuple[Quote, ...]:
        return tuple(self._quote(passage) for passage in passages if passage.text.strip())

    def _name(self, written: str | None) -> str | None:
        """None for an address that nobody said."""
        name = _tidy(written)
        said = name in self._speakers.values() or _addresses_in(name) <= self._addresses
        return name if name and said else None

    def _names(self, written: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, map(self._name, written))))


def _addresses_in(text: str) -> set[str]:
    return {word.strip(".-") for word in _ADDRESS_CHARACTERS.findall(text.casefold()) if "@" in word}


def _tidy(text: str | None) -> str:
    return " ".join((text or "").split())
