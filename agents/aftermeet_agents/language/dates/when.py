"""One mention of a day or time, resolved."""

import datetime as dt
from dataclasses import dataclass, field

from aftermeet_agents.language.dates.said import Said


@dataclass(frozen=True)
class When:
    """A mention. `day` and `time` are both None for a bare duration, or a period such as "next month"."""

    words: str
    start: int
    end: int
    day: dt.date | None = None
    time: dt.time | None = None
    duration: dt.timedelta | None = None
    last_day: dt.date | None = None
    recurrence: str | None = None
    relative: bool = False
    past: bool = False
    # Only a period was named ("next week", "mid-April"): `day` will do for a deadline, but is a guess for an event.
    approximate: bool = False
    said: Said = field(default=Said(), repr=False, compare=False)

    def moment(self, reference: dt.datetime) -> dt.date | dt.datetime | None:
        """The day, or the day and time in the reference's zone. A time with no day is its next occurrence."""
        if self.time is None:
            return self.day
        if self.day is None and self.said.has("day_of_month", "holiday", "vague", "month", "month_shift", "week_shift"):
            return None
        try:
            day = self.day or reference.date() + dt.timedelta(days=self.time < reference.time().replace(second=0))
            moment = dt.datetime.combine(day, self.time, reference.tzinfo)
            # The round trip moves a time that a clock change skips to the one that the clocks show.
            return moment.astimezone(dt.UTC).astimezone(reference.tzinfo) if reference.tzinfo else moment
        except OverflowError:
            return None
