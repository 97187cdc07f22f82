"""Calendar arithmetic: the day that a mention names."""

from calendar import monthrange
from collections.abc import Callable, Iterable
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from aftermeet_agents.language.dates.holiday_days import holiday_in, public_holidays
from aftermeet_agents.language.dates.said import (
    DAY_SLOTS,
    FRIDAY,
    LAST,
    MONTH_SLOTS,
    ONE_DAY_SLOTS,
    QUARTER_SLOTS,
    WEEK_SLOTS,
    YEAR_SLOTS,
    Offset,
    Said,
)

_DAY_AT_EDGE = {"start": 1, "middle": 15, "end": LAST}
_WEEKDAY_AT_EDGE = {"start": 0, "middle": 2, "end": FRIDAY}
_SECONDS = {"second": 1, "minute": 60, "hour": 3600}
# Beyond these, a number is not a meeting's plan, and counting it out would be slow.
_MOST_WORKDAYS = 400
_MONTHS_SEARCHED = 14


def day_of(said: Said, today: date) -> date | None:
    """None when the words name no single day, an impossible one, or a weekday and a date that disagree."""
    try:
        return _day_of(said, today)
    except (OverflowError, ValueError):
        return None


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def elapsed(offset: Offset) -> timedelta:
    """The hours, minutes and seconds of an offset."""
    return timedelta(seconds=round(sum(count * _SECONDS.get(unit, 0) for count, unit in offset.amounts)))


def shifted(day: date, offset: Offset) -> date:
    """The day moved by the offset's days, weeks, months and years."""
    for count, unit in offset.amounts:
        if unit in ("year", "month"):
            months = count * 12 if unit == "year" else count
            day += relativedelta(months=int(months), days=round((months - int(months)) * 30))
        elif unit in ("week", "day"):
            day += timedelta(int(count * 7 if unit == "week" else count))
        elif unit == "workday":
            day = _workdays_later(day, int(count), offset.country)
    return day


def _workdays_later(day: date, count: int, country: str) -> date:
    if abs(count) > _MOST_WORKDAYS:
        raise OverflowError("too many working days")
    step = timedelta(1 if count > 0 else -1)
    for _ in range(abs(count)):
        day += step
        while day.weekday() > FRIDAY or day in public_holidays(country, day.year):
            day += step
    return day


def _day_of(said: Said, today: date) -> date | None:
    offset = said.offset
    if said.vague and not said.has(*ONE_DAY_SLOTS):
        return None
    if offset is None:
        return _named_day(said, today)
    rest = said.without("offset")
    if not rest.has(*DAY_SLOTS):
        return shifted(today, offset)
    if offset.origin == "anchor":
        anchor = _named_day(rest, today)
        return anchor and shifted(anchor, offset)
    if said.weekday is not None and not rest.without("weekday").has(*DAY_SLOTS):
        if offset.amounts[-1][1] in ("month", "year"):
            return _by_weekday(rest, shifted(today, offset), said.weekday)
        return monday_of(shifted(today, offset)) + timedelta(said.weekday)
    return _named_day(rest, today)


def _named_day(said: Said, today: date) -> date | None:
    if said.pinned is not None:
        return said.pinned if said.weekday is None else monday_of(said.pinned) + timedelta(said.weekday)
    if said.holiday is not None:
        key = said.holiday
        return _nearest(said, today, (holiday_in(key, year) for year in _years(said, today)))
    if said.day_of_month is not None:
        return _by_number(said, today, said.day_of_month)
    if said.day_shift is not None:
        return today + timedelta(said.day_shift)
    if said.nth is not None and said.weekday is not None:
        nth, weekday = said.nth, said.weekday
        return _in_months(said, today, lambda first: _nth_weekday(first, nth, weekday))
    if said.has(*WEEK_SLOTS):
        return _in_week(said, today)
    if said.weekday is not None:
        return None if said.has(*MONTH_SLOTS, *YEAR_SLOTS) else _by_weekday(said, today, said.weekday)
    return _period_edge(said, today) if said.edge else None


def _by_weekday(said: Said, today: date, weekday: int) -> date:
    if said.lean == "past":
        return today - timedelta((today.weekday() - weekday) % 7 or 7)
    ahead = (weekday - today.weekday()) % 7
    return today + timedelta(ahead or (7 if said.lean == "coming" else 0))


def _in_week(said: Said, today: date) -> date | None:
    weekday = said.weekday if said.weekday is not None else _WEEKDAY_AT_EDGE[said.edge or "end"]
    if (week := said.week_of_month) is not None and said.weekday is not None:
        return _in_months(said, today, lambda first: _nth_weekday(first, week, weekday))
    if week is not None:
        return _in_months(said, today, lambda first: _in_week_of_month(first, week, weekday))
    shift = said.week_shift or 0
    if said.weekday is None and shift < 0 and not said.edge:
        return None
    day = monday_of(today) + timedelta(7 * shift + weekday)
    if said.weekday is None and shift == 0 and day < today and weekday == FRIDAY:
        # Said at the weekend, "this week" is the working week ahead.
        return day + timedelta(7)
    return day


def _in_week_of_month(first: date, week: int, weekday: int) -> date | None:
    if week == LAST:
        return _nth_weekday(first, LAST, weekday)
    # As in ISO 8601 and its Korean edition, a week belongs to the month that holds its Thursday.
    thursday = _nth_weekday(first, week, 3)
    return thursday and thursday + timedelta(weekday - 3)


def _nth_weekday(first: date, nth: int, weekday: int) -> date | None:
    numbers = range(1 + (weekday - first.weekday()) % 7, monthrange(first.year, first.month)[1] + 1, 7)
    return first.replace(day=numbers[nth - 1 if nth > 0 else nth]) if nth <= len(numbers) else None


def _numbered(first: date, number: int) -> date | None:
    length = monthrange(first.year, first.month)[1]
    return first.replace(day=length if number == LAST else number) if number <= length else None


def _by_number(said: Said, today: date, number: int) -> date | None:
    if said.week_shift is not None and not said.has(*MONTH_SLOTS):
        week = (monday_of(today) + timedelta(7 * said.week_shift + n) for n in range(7))
        if found := next((day for day in week if day.day == number and said.weekday in (None, day.weekday())), None):
            return found

    def in_month(first: date) -> date | None:
        day = _numbered(first, number)
        return day if day and said.weekday in (None, day.weekday()) else None

    day = _in_months(said, today, in_month)
    # The weekday tells which year is meant; one that fits only years away is a slip of the tongue.
    far = day is None or (day - today).days > 366
    if far and said.weekday is not None and said.month is not None and not said.has(*YEAR_SLOTS):
        return in_month(date(today.year, said.month, 1))
    return day


def _period_edge(said: Said, today: date) -> date | None:
    edge = said.edge or "end"
    number, step = _DAY_AT_EDGE[edge], ("start", "middle", "end").index(edge)
    if said.has(*MONTH_SLOTS):
        pass
    elif said.quarter is not None:
        said = said.plus(Said(month=said.quarter * 3 - 2 + step))
    elif said.has(*QUARTER_SLOTS):
        said = Said(month_shift=3 * (said.quarter_shift or 0) - (today.month - 1) % 3 + step)
    elif said.has(*YEAR_SLOTS):
        said, number = said.plus(Said(month=(1, 6, 12)[step])), 1 if edge == "start" else LAST
    else:
        return None
    return _in_months(said, today, lambda first: _numbered(first, number))


def _years(said: Said, today: date) -> list[int]:
    if said.year is not None:
        return [said.year]
    if said.year_shift is not None:
        return [today.year + said.year_shift]
    step = -1 if said.lean == "past" else 1
    # Four more years reach a February 29.
    return [today.year + step * n for n in range(5)]


def _in_months(said: Said, today: date, find: Callable[[date], date | None]) -> date | None:
    this_month = today.replace(day=1)
    if said.month is not None:
        month = said.month
        return _nearest(said, today, (find(date(year, month, 1)) for year in _years(said, today)))
    if said.month_shift is not None:
        return find(this_month + relativedelta(months=said.month_shift))
    if said.has(*YEAR_SLOTS):
        return None
    step = -1 if said.lean == "past" else 1
    return _nearest(said, today, (find(this_month + relativedelta(months=step * n)) for n in range(_MONTHS_SEARCHED)))


def _nearest(said: Said, today: date, candidates: Iterable[date | None]) -> date | None:
    for day in filter(None, candidates):
        if said.has(*YEAR_SLOTS):
            return day
        if day < today if said.lean == "past" else day > today if said.lean == "coming" else day >= today:
            return day
    return None
