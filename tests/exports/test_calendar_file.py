import datetime as dt
import io

import pytest
from dateutil import tz
from icalendar import Calendar

from aftermeet.exports.calendar import to_ics
from aftermeet_agents.domain.errors import BadInput
from aftermeet_agents.domain.payloads import CalendarPayload, TodoPayload
from tests.exports.plans import action, plan


def event(start="2026-03-10T10:00-04:00", end="2026-03-10T11:00-04:00", title="Review", action_id="a1", **fields):
    return action(CalendarPayload(title=title, start_at=start, end_at=end, **fields), action_id)


def ics(*actions, timezone="America/New_York", **fields):
    return to_ics(actions, plan(timezone=timezone, **fields))


def lines(data):
    return data.decode().replace("\r\n ", "").split("\r\n")


def test_an_event_is_in_the_plans_zone_with_its_attendees():
    data = ics(event(attendees=["a@example.com", "b@example.com"]), action(TodoPayload(title="Not an event")))
    assert data.count(b"BEGIN:VEVENT") == 1
    assert {
        "DTSTART;TZID=America/New_York:20260310T100000",
        "DTEND;TZID=America/New_York:20260310T110000",
        "ATTENDEE:mailto:a@example.com",
        "ATTENDEE:mailto:b@example.com",
        "DTSTAMP:20260304T020000Z",
    } <= set(lines(data))


def test_the_zone_in_the_file_covers_later_occurrences():
    zone = tz.tzical(
        io.StringIO(Calendar.from_ical(ics(event(recurrence="FREQ=WEEKLY"))).timezones[0].to_ical().decode())
    )
    days = [(2026, 3, 7), (2026, 3, 8), (2026, 11, 1), (2035, 7, 3)]
    assert [f"{dt.datetime(*day, 10, tzinfo=zone.get()):%z}" for day in days] == ["-0500", "-0400", "-0500", "-0400"]


def test_a_plan_in_utc_needs_no_zone():
    assert "DTSTART:20260310T140000Z" in lines(ics(event(), timezone="UTC"))


def test_the_repeated_hour_keeps_its_instant():
    data = ics(event("2026-11-01T01:30-05:00", "2026-11-01T02:30-05:00"))
    assert "DTSTART:20261101T063000Z" in lines(data)


def test_an_all_day_event_ends_on_the_day_after():
    data = ics(event("2026-03-31", "2026-03-31"))
    assert {"DTSTART;VALUE=DATE:20260331", "DTEND;VALUE=DATE:20260401"} <= set(lines(data))


def test_uids_survive_an_edit_and_differ_between_actions_and_plans():
    def uids(data):
        return [entry["UID"] for entry in Calendar.from_ical(data).events]

    first, second = uids(ics(event(), event(action_id="a2")))
    assert uids(ics(event(title="Renamed"), revision=2)) == [first]
    assert len({first, second, *uids(ics(event(), id="p2"))}) == 3


@pytest.mark.parametrize(
    ("times", "rule", "written"),
    [
        ((), "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU", "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU"),
        ((), "FREQ=DAILY;UNTIL=20260320", "FREQ=DAILY;UNTIL=20260321T035959Z"),
        (("2026-03-10", "2026-03-10"), "FREQ=DAILY;UNTIL=20260321T035959Z", "FREQ=DAILY;UNTIL=20260320"),
    ],
)
def test_recurrence_ends_in_the_form_of_its_start(times, rule, written):
    assert f"RRULE:{written}" in lines(ics(event(*times, recurrence=rule)))


def test_an_unreadable_rule_names_its_event():
    with pytest.raises(BadInput, match="“Review” repeats"):
        ics(event(recurrence="FREQ=SOMETIMES"))


def test_text_stays_text():
    title, description = "봄 행사; 준비, 점검 " * 9 + "끝", "D:\\Notes\nEND:VEVENT\nATTENDEE:mailto:x@example.org"
    data = ics(event(title=title, description=description))
    (entry,) = Calendar.from_ical(data).events
    assert entry["SUMMARY"] == title
    assert "ATTENDEE" not in entry
    assert "DESCRIPTION:D:\\\\Notes\\nEND:VEVENT\\nATTENDEE:mailto:x@example.org" in lines(data)
    assert max(map(len, data.split(b"\r\n"))) <= 75
