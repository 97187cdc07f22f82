"""Turns an RFC 5545 rule into Graph's pattern and range, or refuses it. No rule is approximated."""

import calendar
import datetime as dt
import re
from zoneinfo import ZoneInfo

from aftermeet.providers.microsoft.graph import Json
from aftermeet_agents.domain.delivery import NotDelivered
from aftermeet_agents.domain.payloads import day_of

DAYS = {
    "MO": "monday",
    "TU": "tuesday",
    "WE": "wednesday",
    "TH": "thursday",
    "FR": "friday",
    "SA": "saturday",
    "SU": "sunday",
}
POSITIONS = {1: "first", 2: "second", 3: "third", 4: "fourth", -1: "last"}
DAY_GROUPS = (set(DAYS), {"MO", "TU", "WE", "TH", "FR"}, {"SA", "SU"})
"""Outlook can pick the nth day, weekday or weekend day of a month, but not the nth of any other set."""
MOST_OCCURRENCES = 999
LONGEST_INTERVAL = {"DAILY": 999, "WEEKLY": 99, "MONTHLY": 99, "YEARLY": 8}


class _Inexpressible(Exception):
    pass


def recurrence_of(rule: str, start: dt.date, zone: ZoneInfo) -> Json:
    """`start` is the first occurrence, in `zone`."""
    try:
        pairs = [part.partition("=")[::2] for part in rule.split(";") if part]
        parts = dict(pairs)
        if len(parts) < len(pairs):
            raise _Inexpressible("it gives one part twice")
        span = _range(parts, start, zone)
        pattern = _pattern(parts, day_of(start), span)
        if parts:
            raise _Inexpressible(f"it has no equivalent of {' and '.join(parts)} here")
    except _Inexpressible as reason:
        raise NotDelivered(
            "unsupported_recurrence",
            f"Outlook cannot repeat an event by the rule {rule}: {reason}. Change the repeat, then approve again.",
        ) from None
    return {"pattern": pattern, "range": span}


def _number(name: str, written: str, least: int, most: int) -> int:
    if not re.fullmatch(r"[+-]?\d{1,9}", written) or int(written) == 0 or not least <= int(written) <= most:
        raise _Inexpressible(f"{name} must be one number from {least} to {most}, and not 0")
    return int(written)


def _range(parts: dict[str, str], start: dt.date, zone: ZoneInfo) -> Json:
    span = {"startDate": day_of(start).isoformat()}
    if "COUNT" in parts:
        count = _number("COUNT", parts.pop("COUNT"), 1, MOST_OCCURRENCES)
        return {"type": "numbered", "numberOfOccurrences": count, **span}
    if "UNTIL" not in parts:
        return {"type": "noEnd", **span}
    last = _last_day(parts.pop("UNTIL"), start, zone)
    if last < day_of(start):
        raise _Inexpressible("it ends before the event starts")
    return {"type": "endDate", "endDate": last.isoformat(), **span}


def _last_day(until: str, start: dt.date, zone: ZoneInfo) -> dt.date:
    try:
        if "T" not in until:
            return dt.date.fromisoformat(until)
        end = dt.datetime.fromisoformat(until)
        end = end.astimezone(zone) if end.tzinfo else end
        too_early = isinstance(start, dt.datetime) and end.time() < start.time()
        return end.date() - dt.timedelta(too_early)
    except (ValueError, OverflowError):
        raise _Inexpressible("UNTIL is not a date") from None


def _pattern(parts: dict[str, str], first: dt.date, span: Json) -> Json:
    """Takes from `parts` what it can express."""
    frequency = parts.pop("FREQ")
    if frequency not in LONGEST_INTERVAL:
        raise _Inexpressible("it repeats only daily, weekly, monthly or yearly")
    interval = _number("INTERVAL", parts.pop("INTERVAL", "1"), 1, LONGEST_INTERVAL[frequency])
    # The rule's week starts on Monday, and Graph's on Sunday, unless they are told otherwise.
    week_start = _day_names([parts.pop("WKST", "MO")])[0]
    days = parts.pop("BYDAY").split(",") if "BYDAY" in parts else []
    if frequency == "DAILY" and not days:
        return {"type": "daily", "interval": interval}
    every_such_day = days and "BYSETPOS" not in parts and all(day in DAYS for day in days)
    if frequency == "WEEKLY" or (every_such_day and interval == 1):
        names = _day_names(days or [list(DAYS)[first.weekday()]])
        return {"type": "weekly", "interval": interval, "daysOfWeek": names, "firstDayOfWeek": week_start}
    if frequency == "DAILY":
        raise _Inexpressible("it cannot both skip days and keep to weekdays")
    pattern: Json = {"interval": interval}
    if frequency == "YEARLY":
        if (days or "BYMONTHDAY" in parts) and "BYMONTH" not in parts:
            raise _Inexpressible("a yearly repeat needs its month")
        pattern["month"] = _number("BYMONTH", parts.pop("BYMONTH", str(first.month)), 1, 12)
    if days:
        return {"type": f"relative{frequency.title()}", **pattern, **_nth_day(days, parts)}
    number = _number("BYMONTHDAY", parts.pop("BYMONTHDAY", str(first.day)), -1, 31)
    step = interval * (12 if frequency == "YEARLY" else 1)
    if _meets_short_month(number, first.replace(month=pattern.get("month", first.month), day=1), step, span):
        raise _Inexpressible(
            f"in a month with no day {number} it would add a meeting on the last day. BYMONTHDAY=-1 asks for that day"
        )
    if number == -1 and frequency == "YEARLY":
        number = calendar.monthrange(2000, pattern["month"])[1]
    return {"type": f"absolute{frequency.title()}", **pattern, "dayOfMonth": 31 if number == -1 else number}


def _day_names(codes: list[str]) -> list[str]:
    if unknown := [code for code in codes if code not in DAYS]:
        raise _Inexpressible(f"“{unknown[0]}” is not a plain day of the week")
    return [name for code, name in DAYS.items() if code in codes]


def _nth_day(days: list[str], parts: dict[str, str]) -> Json:
    if len(days) == 1 and days[0][:-2]:
        position, days = days[0][:-2], [days[0][-2:]]
    elif "BYSETPOS" in parts and (len(days) == 1 or set(days) in DAY_GROUPS):
        position = parts.pop("BYSETPOS")
    else:
        raise _Inexpressible("it allows only one day in each month")
    return {"index": POSITIONS[_number("the day's position", position, -1, 4)], "daysOfWeek": _day_names(days)}


def _meets_short_month(number: int, first: dt.date, step: int, span: Json) -> bool:
    """The rule skips a month that lacks the day, where Outlook falls back on the month's last day."""
    for occurrence in range(span.get("numberOfOccurrences", 48)):
        year, month = divmod(first.year * 12 + first.month - 1 + occurrence * step, 12)
        if year > dt.MAXYEAR:
            break
        length = calendar.monthrange(year, month + 1)[1]
        if length < number:
            return dt.date(year, month + 1, length).isoformat() <= str(span.get("endDate", dt.date.max))
    return False
