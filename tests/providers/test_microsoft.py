import datetime as dt
import zoneinfo
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from aftermeet.providers.microsoft.refusals import Gone, failure_of
from aftermeet.providers.microsoft.zones import windows_zone
from aftermeet_agents.domain.delivery import (
    ConsentMissing,
    NotDelivered,
    OutcomeUnknown,
    OverLimit,
    Period,
    TryLater,
)
from tests.standins.graph import DEFAULT_LIST, OTHER_LIST, GraphStandIn
from tests.standins.graph_desk import Desk, event, mail, todo
from tests.standins.service import Reply


@pytest.fixture
def desk(tmp_path):
    with GraphStandIn() as service:
        service.connect(tmp_path)
        yield Desk(service, tmp_path)


def stored_event(desk):
    [stored] = desk.service.events.values()
    return stored


def at(day, hour):
    return dt.datetime(2026, 3, day, hour, tzinfo=zoneinfo.ZoneInfo("Asia/Seoul"))


def test_event_has_a_windows_zone_guests_and_escaped_text(desk):
    receipt = desk.deliver(event(attendees=["ana@example.org"], description="<img src=x>", video_link=True))
    stored = stored_event(desk)
    assert stored["start"] == {"dateTime": "2026-03-10T15:00:00", "timeZone": "Korea Standard Time"}
    assert "<img" not in stored["body"]["content"]
    assert stored["isOnlineMeeting"]
    assert [(item.reached, item.text) for item in desk.service.arrived()] == [(("ana@example.org",), "<img src=x>")]
    assert receipt.url == stored["webLink"]


def test_repeated_event_is_one_event(desk):
    assert desk.deliver(event()) == desk.again() == desk.find()
    assert len(desk.service.arrived()) == 1
    assert desk.provider.is_once_only(desk.last)


def test_known_transaction_with_another_body_is_looked_for(desk):
    receipt = desk.deliver(event())
    desk.last = desk.last.but(delivery=desk.last.delivery.but(payload=event(title="Other")))
    with pytest.raises(OutcomeUnknown):
        desk.again()
    assert desk.find() == receipt


def test_all_day_event_ends_at_the_next_midnight(desk):
    desk.deliver(event(start_at="2026-03-10", end_at="2026-03-11"))
    stored = stored_event(desk)
    assert (stored["isAllDay"], stored["end"]["dateTime"]) == (True, "2026-03-12T00:00:00")


def test_time_that_the_clock_shows_twice_goes_in_utc(desk):
    times = {"start_at": "2026-11-01T01:15:00-05:00", "end_at": "2026-11-01T01:45:00-05:00"}
    desk.deliver(event(**times), timezone="America/New_York")
    assert stored_event(desk)["start"] == {"dateTime": "2026-11-01T06:15:00", "timeZone": "UTC"}


def test_series_starts_on_its_local_day_and_keeps_its_zone(desk):
    desk.deliver(event(recurrence="FREQ=WEEKLY"), timezone="America/Los_Angeles")
    recurrence = stored_event(desk)["recurrence"]
    assert recurrence["pattern"]["daysOfWeek"] == ["monday"]
    assert recurrence["range"] == {
        "type": "noEnd",
        "startDate": "2026-03-09",
        "recurrenceTimeZone": "Pacific Standard Time",
    }


def test_zone_unknown_to_windows_allows_one_event_but_no_series(desk):
    with pytest.raises(NotDelivered, match="no time zone like Antarctica/Troll"):
        desk.deliver(event(recurrence="FREQ=DAILY"), timezone="Antarctica/Troll")
    desk.deliver(event(), timezone="Antarctica/Troll")
    assert stored_event(desk)["start"] == {"dateTime": "2026-03-10T06:00:00", "timeZone": "UTC"}


@pytest.mark.parametrize(
    ("name", "windows"),
    [("Asia/Kolkata", "India Standard Time"), ("GMT", "UTC"), ("Europe/Paris", "Romance Standard Time")],
)
def test_zone_names(name, windows):
    assert windows_zone(name, dt.date(2026, 3, 4)) == windows


def test_teams_link_is_not_dropped_quietly(desk):
    desk.service.personal = True
    with pytest.raises(NotDelivered, match="cannot make Teams links"):
        desk.deliver(event(video_link=True))
    assert desk.service.arrived() == []


@pytest.mark.parametrize("make", [event, todo])
def test_long_title_is_kept_whole_in_the_text(desk, make):
    desk.deliver(make(title="🎉" * 200))
    [item] = desk.service.arrived()
    assert item.title == "🎉" * 127 + "…"
    assert "🎉" * 200 in item.text


@pytest.mark.parametrize(
    ("due", "zone"),
    [
        ("2026-03-12T15:00:00+00:00", "Asia/Seoul"),
        ("2026-03-13T23:59:00-07:00", "America/Los_Angeles"),
        ("2026-03-13", "Pacific/Auckland"),
    ],
)
def test_task_is_due_on_the_local_day(desk, due, zone):
    desk.deliver(todo(owner="김민지", due_at=due), timezone=zone)
    [task] = desk.service.arrived()
    assert (task.title, task.start) == ("Book the hall (김민지)", "2026-03-13")
    assert len(desk.service.lists[DEFAULT_LIST]) == 1


@pytest.mark.parametrize("removed", ["body", "linkedResources"])
def test_task_is_found_on_a_later_page_by_either_marker(desk, removed):
    tasks = desk.service.lists[DEFAULT_LIST]
    tasks.update({f"old{n}": {"id": f"old{n}", "title": "Old"} for n in range(120)})
    receipt = desk.deliver(todo())
    del tasks[receipt.resource_id][removed]
    assert desk.find() == receipt
    assert desk.provider.find(desk.attempt(todo())) is None


def test_undo_follows_a_task_to_another_list(desk):
    receipt = desk.deliver(todo())
    desk.service.lists[OTHER_LIST]["moved"] = desk.service.lists[DEFAULT_LIST].pop(receipt.resource_id) | {
        "id": "moved"
    }
    desk.provider.remove(desk.last)
    assert desk.service.arrived() == []


@pytest.mark.parametrize("make", [event, todo])
@pytest.mark.parametrize("has_receipt", [True, False])
def test_undo_can_be_repeated(desk, make, has_receipt):
    desk.deliver(make())
    attempt = desk.last if has_receipt else desk.last.but(receipt=None)
    desk.provider.remove(attempt)
    desk.provider.remove(attempt)
    assert desk.service.arrived() == []


@pytest.mark.parametrize("fault", ["error_before", "drop_after"])
def test_failed_read_proves_nothing_and_leaves_nothing_unknown(desk, fault):
    desk.service.interfere = lambda request: fault
    with pytest.raises(TryLater):
        desk.deliver(todo())
    with pytest.raises(TryLater):
        desk.find()


@pytest.mark.parametrize(
    ("body", "failure"),
    [
        ({}, TryLater),
        ("<html>", TryLater),
        ({"value": [{}]}, TryLater),
        ({"value": [], "@odata.nextLink": "/elsewhere"}, NotDelivered),
    ],
)
def test_odd_listing_is_no_proof_of_absence(desk, body, failure):
    desk.service.handle = lambda request: Reply(200, body)
    with pytest.raises(failure):
        desk.provider.find(desk.attempt(event()))
    assert len(desk.service.requests) == 1


def test_unreadable_reply_to_a_write_is_unknown(desk):
    desk.service.handle = lambda request: Reply(201, "<html>")
    with pytest.raises(OutcomeUnknown):
        desk.deliver(event())


def test_diary_joins_own_events_and_readable_guests(desk):
    desk.service.page_size = 1
    desk.deliver(event(start_at=at(10, 9), end_at=at(10, 10)))
    free = desk.deliver(event(start_at=at(10, 11), end_at=at(10, 12)))
    desk.service.events[free.resource_id]["showAs"] = "free"
    desk.deliver(event(start_at="2026-03-11", end_at="2026-03-11"))
    guests = [f"guest{n}@example.org" for n in range(22)]
    desk.service.schedules = {guest: [] for guest in guests[1:]}
    desk.service.schedules[guests[21]] = [(at(10, 13), at(10, 14), "tentative"), (at(10, 15), at(10, 16), "free")]
    diary = desk.provider.diary(Period(start=at(10, 0), end=at(11, 5)), guests)
    assert [(span.start, span.end) for span in diary.busy] == [
        (at(10, 9), at(10, 10)),
        (at(10, 13), at(10, 14)),
        (at(11, 0), at(12, 0)),
    ]
    assert diary.unread == (guests[0],)


def test_personal_account_reads_its_own_calendar_only(desk):
    desk.service.personal = True
    desk.deliver(event())
    diary = desk.provider.diary(Period(start=at(10, 0), end=at(11, 0)), ["ana@example.org", desk.provider.account()])
    assert (diary.busy, diary.unread) == ((Period(start=at(10, 15), end=at(10, 16)),), ("ana@example.org",))


def test_many_providers_share_four_connections(desk):
    desk.service.latency = 0.05
    attempts = [desk.attempt(event()) for _ in range(16)]
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(lambda attempt: desk.provider.deliver(attempt, desk.proceed), attempts))
    assert len(desk.service.arrived()) == 16
    assert desk.service.most_at_once <= 4


def test_thirty_actions_take_forty_one_requests(desk):
    for make in [event, todo, mail] * 10:
        desk.deliver(make())
    assert len(desk.service.requests) == 41


@pytest.mark.parametrize(
    ("status", "code", "kind"),
    [
        (429, "ApplicationThrottled", TryLater),
        (403, "activityLimitReached", TryLater),
        (429, "ErrorExceededMessageLimit", OverLimit),
        (403, "ErrorAccessDenied", ConsentMissing),
        (403, "ErrorQuotaExceeded", NotDelivered),
        (404, "MailboxNotEnabledForRESTAPI", NotDelivered),
        (404, "ErrorItemNotFound", Gone),
        (404, "", NotDelivered),
        (400, "ErrorInvalidRequest", NotDelivered),
        (503, "ErrorServerBusy", OutcomeUnknown),
        (504, "UnknownError", OutcomeUnknown),
    ],
)
def test_errors_are_classified_and_quote_no_address(status, code, kind):
    body = {"error": {"code": code, "message": "Bad https://host.example/?authtoken=secret"}}
    failure = failure_of(httpx.Response(status, json=body, headers={"Retry-After": "7"}))
    assert type(failure) is kind
    assert "secret" not in failure.message
    assert getattr(failure, "wait", 7) == 7
