"""Checks an event against the calendar, and finds the nearest free slots."""

import datetime as dt
from collections.abc import Callable, Iterator, Sequence
from zoneinfo import ZoneInfo

from aftermeet_agents.domain.actions import Action, Availability
from aftermeet_agents.domain.delivery import Diary, Period
from aftermeet_agents.domain.errors import AftermeetError

ReadDiary = Callable[[Period, Sequence[str]], Diary]

DAYS_SEARCHED = 4
STEP = dt.timedelta(minutes=30)
OFFICE_HOURS = (dt.time(9), dt.time(18))
MOST_SLOTS = 3


def with_availability(
    action: Action, timezone: str, read: ReadDiary, now: dt.datetime, own: Sequence[Period] = ()
) -> Action:
    """`own` holds this action's test copies, which are no conflict. An all-day event is not checked."""
    event, zone = action.payload, ZoneInfo(timezone)
    if (
        event.tool != "calendar"
        or not isinstance(event.start_at, dt.datetime)
        or not isinstance(event.end_at, dt.datetime)
    ):
        return action.but(availability=None)
    wanted, margin = Period(start=event.start_at, end=event.end_at), dt.timedelta(days=DAYS_SEARCHED)
    try:
        diary = read(Period(start=wanted.start - margin, end=wanted.end + margin), event.attendees)
    except AftermeetError as error:
        return action.but(availability=Availability(state="not_checked", note=error.message))
    busy = [period for period in diary.busy if period not in own]
    unread = f"The calendars of {', '.join(diary.unread)} were not checked." if diary.unread else ""
    if not (clashes := [period for period in busy if _overlap(period, wanted)]):
        first_only = "Only the first date was checked." if event.recurrence else ""
        return action.but(availability=Availability(state="free", note=f"{unread} {first_only}".strip()))
    start, end = (
        min(each.start for each in clashes).astimezone(zone),
        max(each.end for each in clashes).astimezone(zone),
    )
    free = (
        slot for slot in _nearest(wanted, zone) if slot.start > now and not any(_overlap(slot, each) for each in busy)
    )
    return action.but(
        availability=Availability(
            state="busy",
            note=f"A calendar is already busy from {start:%H:%M} to {end:%H:%M}. {unread}".strip(),
            free_slots=tuple(slot.start for slot, _ in zip(free, range(MOST_SLOTS), strict=False)),
        )
    )


def _overlap(one: Period, other: Period) -> bool:
    return one.start < other.end and other.start < one.end


def _nearest(wanted: Period, zone: ZoneInfo) -> Iterator[Period]:
    """In office hours on working days, and also at the hours and on the day that the meeting itself chose."""
    first, last = wanted.start.astimezone(zone), wanted.end.astimezone(zone)
    opens, closes = min(OFFICE_HOURS[0], first.time()), max(OFFICE_HOURS[1], last.time())
    for step in range(1, dt.timedelta(days=DAYS_SEARCHED) // STEP + 1):
        for shift in (step * STEP, -step * STEP):
            start, end = (wanted.start + shift).astimezone(zone), (wanted.end + shift).astimezone(zone)
            in_hours = start.date() == end.date() and opens <= start.time() and end.time() <= closes
            if in_hours and (start.weekday() < 5 or start.date() == first.date()):
                yield Period(start=start, end=end)
