import datetime as dt

from aftermeet_agents.domain.payloads import CalendarPayload
from tests.office import ME, codes, of

SEOUL = dt.timezone(dt.timedelta(hours=9))


def tuesday(hour, minute=0, day=10):
    return dt.datetime(2026, 3, day, hour, minute, tzinfo=SEOUL)


def book(office, start, end, **fields):
    plan = office.plan(f"Ana: Hello, can you hear me at {start.timestamp()}?")
    office.app.editing.add(plan.id, ME, CalendarPayload(title="Taken", start_at=start, end_at=end, **fields))
    office.run(plan)


def event_of(office, plan):
    return of(office.reload(plan), "calendar")[0]


def test_a_clash_is_flagged_and_the_nearest_free_slot_is_one_step_away(office):
    book(office, tuesday(14, 30), tuesday(16, 30))
    plan = office.full_plan()
    event = event_of(office, plan)
    assert [flag.message for flag in event.flags] == ["A calendar is already busy from 14:30 to 16:30."]
    assert event.availability.free_slots == (tuesday(16, 30), tuesday(13, 30), tuesday(17))

    office.app.editing.move(plan.id, ME, event, event.availability.free_slots[0])
    moved = event_of(office, plan)
    assert (moved.payload.end_at, moved.availability.state) == (tuesday(17, 30), "free")
    assert "calendar_conflict" not in codes(office.approve(plan).action(event.action_id))


def test_an_event_edited_into_a_clash_is_flagged_as_stored(office):
    book(office, tuesday(9), tuesday(10))
    plan = office.full_plan()
    office.app.editing.move(plan.id, ME, event_of(office, plan), tuesday(9, 30))
    assert codes(event_of(office, plan)) == {"calendar_conflict"}


def test_an_event_that_ends_as_another_starts_is_no_clash(office):
    book(office, tuesday(14), tuesday(15))
    assert event_of(office, office.full_plan()).availability.state == "free"


def test_a_later_date_of_a_series_clashes(office):
    book(office, tuesday(15, day=3), tuesday(16, day=3), recurrence="FREQ=WEEKLY")
    assert codes(event_of(office, office.full_plan())) == {"calendar_conflict"}


def test_a_calendar_that_cannot_be_read_is_not_checked_and_never_free(office):
    office.set(mock_failure="calendar")
    plan = office.full_plan()
    assert event_of(office, plan).availability.state == "not_checked"
    office.set(mock_failure="none")
    office.app.scheduling.check(plan.id)
    assert (event_of(office, plan).availability.state, office.reload(plan).revision) == ("free", 1)


def test_an_events_own_test_copy_is_no_clash(office):
    plan = office.run(office.full_plan())
    office.set(test_mode="false")
    office.app.scheduling.check(plan.id)
    assert event_of(office, plan).availability.state == "free"
