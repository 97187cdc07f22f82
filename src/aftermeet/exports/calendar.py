"""Calendar events as an iCalendar file."""

import datetime as dt
import uuid
from collections.abc import Sequence
from zoneinfo import ZoneInfo

from icalendar import Calendar, Event, vCalAddress, vRecur, vText

from aftermeet_agents.domain.actions import Action
from aftermeet_agents.domain.errors import BadInput
from aftermeet_agents.domain.payloads import CalendarPayload
from aftermeet_agents.domain.plan import Plan

YEARS_OF_RECURRENCE = 20
"""How far ahead the zone's clock changes are listed for a repeating event."""

_ESCAPES = str.maketrans({"\\": "\\\\", ";": "\\;", ",": "\\,", "\n": "\\n", "\r": ""})


class _Verbatim(vText):
    """icalendar turns the two characters \\N into a line break, which garbles paths such as D:\\Notes."""

    def to_ical(self) -> bytes:
        return str(self).translate(_ESCAPES).encode()


def to_ics(actions: Sequence[Action], plan: Plan) -> bytes:
    """The calendar events among `actions`. Each keeps its UID from one download to the next, even after an edit."""
    calendar = Calendar()
    calendar.add("prodid", "-//Aftermeet//Aftermeet//EN")
    calendar.add("version", "2.0")
    years = [plan.date.year]
    for action in actions:
        if isinstance(payload := action.payload, CalendarPayload):
            calendar.add_component(_event(action.action_id, payload, plan))
            years += [payload.start_at.year, payload.end_at.year + (YEARS_OF_RECURRENCE if payload.recurrence else 0)]
    first, last = max(min(years) - 1, 2), min(max(years) + 2, dt.MAXYEAR - 1)
    calendar.add_missing_timezones(dt.date(first, 1, 1), dt.date(last, 1, 1))
    return bytes(calendar.to_ical())


def _event(action_id: str, payload: CalendarPayload, plan: Plan) -> Event:
    zone = ZoneInfo(plan.timezone)
    event = Event()
    event.add("uid", str(uuid.uuid5(uuid.NAMESPACE_URL, f"aftermeet:{plan.id}/{action_id}")))
    event.add("dtstamp", plan.updated_at.astimezone(dt.UTC))
    event.add("sequence", plan.revision)
    event.add("summary", _Verbatim(payload.title))
    if isinstance(payload.start_at, dt.datetime) and isinstance(payload.end_at, dt.datetime):
        event.add("dtstart", _local(payload.start_at, zone))
        event.add("dtend", _local(payload.end_at, zone))
    else:
        event.add("dtstart", payload.start_at)
        if payload.end_at < dt.date.max:
            event.add("dtend", payload.end_at + dt.timedelta(days=1))
    if payload.description:
        event.add("description", _Verbatim(payload.description))
    if payload.recurrence:
        event.add("rrule", _rule(payload.recurrence, payload, zone))
    for address in payload.attendees:
        event.add("attendee", vCalAddress(f"mailto:{address}"))
    return event


def _local(moment: dt.datetime, zone: ZoneInfo) -> dt.datetime:
    """A wall time that comes twice always means the first in iCalendar, so the second is written in UTC."""
    local = moment.astimezone(zone)
    return moment.astimezone(dt.UTC) if local.fold else local


def _rule(written: str, payload: CalendarPayload, zone: ZoneInfo) -> vRecur:
    """UNTIL has to be a UTC time for a timed event and a date for an all-day one; calendars reject a mix."""
    try:
        rule: vRecur = vRecur.from_ical(written)
    except ValueError as error:
        raise BadInput(
            f"“{payload.title}” repeats by a rule that calendars cannot read ({written}). Edit or remove the rule."
        ) from error
    if "UNTIL" in rule:
        until = rule["UNTIL"][0]
        if not isinstance(until, dt.datetime):
            until = dt.datetime.combine(until, dt.time(23, 59, 59))
        until = until if until.tzinfo else until.replace(tzinfo=zone)
        timed = isinstance(payload.start_at, dt.datetime)
        rule["UNTIL"] = [until.astimezone(dt.UTC) if timed else until.astimezone(zone).date()]
    return rule
