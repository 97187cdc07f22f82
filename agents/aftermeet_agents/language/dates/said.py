"""What the words of a mention say, in no particular language and before any arithmetic."""

from dataclasses import dataclass, fields
from datetime import date, timedelta
from functools import cached_property
from typing import Any, Literal

Daypart = Literal["dawn", "morning", "midday", "afternoon", "evening", "night"]
Edge = Literal["start", "middle", "end"]
Unit = Literal["second", "minute", "hour", "day", "workday", "week", "month", "year"]
Frequency = Literal["DAILY", "WEEKLY", "MONTHLY", "YEARLY"]

LAST = -1
FRIDAY, SATURDAY, SUNDAY = 4, 5, 6
WORKDAYS = (0, 1, 2, 3, 4)


@dataclass(frozen=True)
class Clock:
    """A time of day. Unless it is `fixed`, am or pm is still open. Hour 24 is the midnight that ends the day."""

    hour: int
    minute: int = 0
    second: int = 0
    fixed: bool = False
    # "Quarter to one" keeps hour 1, so that the half of the day is chosen for the hour that was spoken.
    minutes_before: int = 0


# A deadline of midnight belongs to the day that it ends.
LAST_MINUTE = Clock(23, 59, fixed=True)


@dataclass(frozen=True)
class Offset:
    """A distance in time. It counts from now, from a day in the same mention, or from the previous mention."""

    amounts: tuple[tuple[float, Unit], ...]
    origin: Literal["now", "anchor", "previous"] = "now"
    country: str = "US"


@dataclass(frozen=True)
class Repeat:
    frequency: Frequency
    interval: int = 1
    weekdays: tuple[int, ...] = ()


@dataclass(frozen=True)
class Said:
    """Each slot is None until words fill it. A shift counts from the reference: 0 is "this", 1 is "next"."""

    year: int | None = None
    year_shift: int | None = None
    quarter: int | None = None
    quarter_shift: int | None = None
    month: int | None = None
    month_shift: int | None = None
    week_of_month: int | None = None
    week_shift: int | None = None
    day_of_month: int | None = None
    day_shift: int | None = None
    weekday: int | None = None
    nth: int | None = None
    holiday: str | None = None
    offset: Offset | None = None
    pinned: date | None = None
    edge: Edge | None = None
    lean: Literal["coming", "past"] | None = None
    vague: bool | None = None
    end_of_day: bool | None = None
    repeat: Repeat | None = None
    through: "Said | None" = None
    lasting: Offset | None = None
    clock: Clock | None = None
    end_clock: Clock | None = None
    daypart: Daypart | None = None
    zone: str | None = None
    duration: timedelta | None = None

    def slots(self) -> dict[str, Any]:
        return dict(self._filled)

    @cached_property
    def _filled(self) -> dict[str, Any]:
        return {name: value for name in _SLOTS if (value := getattr(self, name)) is not None}

    def has(self, *names: str) -> bool:
        return not self._filled.keys().isdisjoint(names)

    def only(self, *names: str) -> "Said":
        return Said(**{name: getattr(self, name) for name in names})

    def without(self, *names: str) -> "Said":
        return Said(**{name: value for name, value in self.slots().items() if name not in names})

    def plus(self, other: "Said") -> "Said":
        return Said(**self.slots() | other.slots())


_SLOTS = tuple(field.name for field in fields(Said))
YEAR_SLOTS = ("year", "year_shift")
MONTH_SLOTS = ("month", "month_shift")
QUARTER_SLOTS = ("quarter", "quarter_shift")
WEEK_SLOTS = ("week_shift", "week_of_month")
PERIOD_SLOTS = (*YEAR_SLOTS, *QUARTER_SLOTS, *MONTH_SLOTS, *WEEK_SLOTS)
ONE_DAY_SLOTS = ("day_of_month", "day_shift", "weekday", "holiday", "pinned")
DAY_SLOTS = (*PERIOD_SLOTS, *ONE_DAY_SLOTS, "offset")
TIME_SLOTS = ("clock", "end_clock", "daypart", "zone", "duration")
