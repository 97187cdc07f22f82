"""A meeting as it was said."""

import datetime as dt
from zoneinfo import ZoneInfo

from pydantic import computed_field

from aftermeet_agents.domain.base import Language, Value


class Span(Value):
    """The speech on one line of the input, without its speaker label, time or markup."""

    line: int
    text: str


class Turn(Value):
    """What one speaker said before the next began. Notes have no speaker."""

    speaker: str | None = None
    spans: tuple[Span, ...]
    start: float | None = None
    """Seconds since the recording began."""
    day: dt.date | None = None
    """Set where the input dates each message, so that "tomorrow" counts from that day."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def text(self) -> str:
        return " ".join(span.text for span in self.spans)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def lines(self) -> list[int]:
        return list(dict.fromkeys(span.line for span in self.spans))


class Transcript(Value):
    format: str
    language: Language
    turns: tuple[Turn, ...]
    title: str | None = None
    date: dt.date | None = None
    timezone: str | None = None
    attendees: tuple[str, ...] = ()
    """People whom the input's header lists as present, whether or not they speak."""
    notices: tuple[str, ...] = ()
    """Sentences for the operator about what the input holds but was not used."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def speakers(self) -> list[str]:
        return list(dict.fromkeys(turn.speaker for turn in self.turns if turn.speaker))


MOST_QUOTED_LINES = 4


class Quote(Value):
    """One unbroken passage of speech, word for word, on one to four lines."""

    text: str
    lines: tuple[int, ...]
    speaker: str | None = None


class Meeting(Value):
    """A transcript with the date and zone that its spoken dates count from."""

    id: str
    title: str
    transcript: Transcript
    date: dt.date
    timezone: str
    date_assumed: bool = False

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    def reference(self, day: dt.date | None = None) -> dt.datetime:
        """The moment from which dates said on `day` (by default the meeting's) are resolved."""
        return dt.datetime.combine(day or self.date, dt.time(), self.zone)
