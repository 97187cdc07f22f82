"""Clock arithmetic: the time of day that a mention names, and its move from one zone to another."""

from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from aftermeet_agents.language.dates.said import Clock, Daypart, Said

# A bare hour from this one up to 11 is in the morning; the others are in the afternoon.
_FIRST_OFFICE_HOUR = 8
_HALF_DAY = timedelta(hours=12)


def since_midnight(clock: Clock, daypart: Daypart | None = None) -> timedelta:
    """A day or more means the small hours after the named day: "tonight at 1"."""
    hour = clock.hour
    if not clock.fixed and 1 <= hour <= 12:
        hour = _hour_in(hour, daypart)
    elif daypart == "night" and hour < 5:
        hour += 24
    return timedelta(hours=hour, minutes=clock.minute - clock.minutes_before, seconds=clock.second)


def _hour_in(hour: int, daypart: Daypart | None) -> int:
    match daypart:
        case "dawn":
            return hour % 12
        case "morning":
            return hour
        case "midday":
            return hour if hour >= 9 else hour + 12
        case "afternoon":
            return hour % 12 + 12
        case "evening":
            return hour + 12
        case "night":
            return hour + (24 if hour < 5 else 12)
    return hour if hour >= _FIRST_OFFICE_HOUR else hour + 12


def span_of(said: Said) -> tuple[timedelta | None, timedelta | None]:
    """The start, counted from midnight, and the length."""
    first, last = said.clock, said.end_clock
    if first is None:
        return None, said.duration
    start = since_midnight(first, said.daypart)
    if last is None:
        return start, said.duration
    end = since_midnight(last)
    if last.fixed and not first.fixed and said.daypart is None:
        # "11 to 1pm": the start is the last such hour before the end.
        length = (end - start) % _HALF_DAY or _HALF_DAY
        return (end - length) % (2 * _HALF_DAY), length
    cycle = 2 * _HALF_DAY if last.fixed else _HALF_DAY
    return start, (end - start) % cycle or cycle


def zone_of(name: str) -> tzinfo:
    """An IANA name, or minutes east of UTC."""
    return timezone(timedelta(minutes=int(name))) if name.lstrip("-").isdigit() else ZoneInfo(name)


def in_reference_zone(local: datetime, zone: str | None, reference: datetime) -> datetime:
    """A naive reference has no zone to convert to, so the time stays as spoken."""
    if zone is None or reference.tzinfo is None:
        return local
    return local.replace(tzinfo=zone_of(zone)).astimezone(reference.tzinfo).replace(tzinfo=None)


def later_by(moment: datetime, gap: timedelta) -> datetime:
    """Real time elapsed, which differs from the wall clock's across a clock change."""
    if moment.tzinfo is None:
        return moment + gap
    return (moment.astimezone(UTC) + gap).astimezone(moment.tzinfo)
