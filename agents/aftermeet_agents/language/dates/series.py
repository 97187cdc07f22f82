"""Recurrence: the RFC 5545 rule of a mention, and its first day."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import islice, takewhile

from dateutil.rrule import rrulestr

from aftermeet_agents.language.dates.days import day_of
from aftermeet_agents.language.dates.said import DAY_SLOTS, LAST, MONTH_SLOTS, Repeat, Said

_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_MOST_OCCURRENCES = 1000


@dataclass(frozen=True)
class Series:
    frequency: str
    interval: int
    weekdays: tuple[int, ...] = ()
    nth: int | None = None
    day_of_month: int | None = None
    count: int | None = None

    def rule(self) -> str:
        parts = {
            "FREQ": self.frequency,
            "INTERVAL": self.interval if self.interval > 1 else None,
            "BYDAY": ",".join(f"{self.nth or ''}{_CODES[day]}" for day in self.weekdays),
            "BYMONTHDAY": self.day_of_month,
            "COUNT": self.count,
        }
        return ";".join(f"{name}={value}" for name, value in parts.items() if value)

    def moved(self, days: int) -> "Series":
        """The same series seen from a zone in which it falls on another day."""
        number = self.day_of_month
        if number is not None and days:
            number = number + days or (LAST if days < 0 else 1)
            number = 1 if number > 31 else number
        return replace(self, weekdays=tuple(sorted((day + days) % 7 for day in self.weekdays)), day_of_month=number)

    def ending(self, first: date, last: date) -> "Series":
        # COUNT suits timed and all-day events alike, where UNTIL must match the start's type and zone.
        days = rrulestr(self.rule(), dtstart=datetime.combine(first, time()))
        count = sum(1 for _ in islice(takewhile(lambda day: day.date() <= last, days), _MOST_OCCURRENCES))
        return replace(self, count=count or None)


def series_of(said: Said, repeat: Repeat, today: date) -> tuple[Series, date | None]:
    """The series and its first day, which is None if the words leave it open: "every two weeks"."""
    series = Series(repeat.frequency, repeat.interval)
    weekdays = repeat.weekdays or (() if said.weekday is None else (said.weekday,))
    nth = said.nth or said.week_of_month
    if repeat.frequency == "YEARLY":
        return series, day_of(said, today)
    if repeat.frequency == "MONTHLY":
        if nth and weekdays:
            series = replace(series, weekdays=weekdays, nth=nth)
            return series, day_of(said.without("week_of_month").plus(Said(nth=nth, weekday=weekdays[0])), today)
        number = said.day_of_month or ({"start": 1, "middle": 15, "end": LAST}[said.edge] if said.edge else None)
        if number is None:
            return series, day_of(said, today)
        return replace(series, day_of_month=number), day_of(said.plus(Said(day_of_month=number)), today)
    start = _start(said, today)
    if repeat.frequency == "DAILY" or start is None:
        return series, start
    if not weekdays:
        return series, day_of(said, today) if said.has("day_of_month", "day_shift", "pinned") else None
    first = start + timedelta(min((day - start.weekday()) % 7 for day in weekdays))
    return replace(series, weekdays=weekdays), first


def _start(said: Said, today: date) -> date | None:
    if not said.has(*DAY_SLOTS):
        return today
    if not said.has("day_of_month", "day_shift", "weekday", "holiday", "pinned", "offset"):
        if said.month == today.month and not said.has("year", "year_shift"):
            return today
        start = day_of(said.only(*DAY_SLOTS).plus(Said(edge="start")), today)
        return start and max(start, today)
    if said.has(*MONTH_SLOTS) and said.weekday is not None and not said.has("day_of_month", "nth", "week_of_month"):
        return _start(said.without("weekday"), today)
    return day_of(said, today)
