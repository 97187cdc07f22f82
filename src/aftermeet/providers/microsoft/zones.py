"""Time zones as Graph names them: it knows every Windows zone, but only some IANA ones."""

import datetime as dt
from zoneinfo import ZoneInfo

from tzlocal.windows_tz import tz_win, win_tz

UTC = "UTC"


def windows_zone(timezone: str, day: dt.date) -> str | None:
    """A Windows zone whose clocks agree with `timezone` for a year from `day`, if there is one."""
    first = dt.datetime.combine(min(day, dt.date(9990, 1, 1)), dt.time(12), dt.UTC)
    moments = [first + dt.timedelta(days) for days in range(366)]
    ours = ZoneInfo(timezone)
    for name in filter(None, (tz_win.get(timezone), UTC, *win_tz)):
        theirs = ZoneInfo(win_tz[name])
        if all(moment.astimezone(ours).utcoffset() == moment.astimezone(theirs).utcoffset() for moment in moments):
            return name
    return None


def is_ambiguous(local: dt.datetime) -> bool:
    """Whether the clock shows this time twice, on the night that it goes back."""
    return local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()


def stamp(moment: dt.date, zone: str) -> dict[str, str]:
    """Graph's dateTimeTimeZone. A plain date is its midnight."""
    clock = moment if isinstance(moment, dt.datetime) else dt.datetime.combine(moment, dt.time())
    return {"dateTime": clock.replace(tzinfo=None).isoformat(timespec="seconds"), "timeZone": zone}
