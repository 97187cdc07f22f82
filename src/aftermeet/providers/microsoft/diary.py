"""When the operator and the guests are busy, according to Outlook."""

import datetime as dt
from collections.abc import Iterator, Sequence
from zoneinfo import ZoneInfo

from aftermeet.providers.microsoft.graph import Graph, Resource, parsed, path_of
from aftermeet.providers.microsoft.zones import UTC, stamp
from aftermeet_agents.domain.delivery import Diary, Period, ProviderError

GUESTS_A_CALL = 20
NOT_BUSY = ("free", "workingElsewhere")


class _Stamp(Resource):
    date_time: dt.datetime
    """In UTC, since no other zone is asked for."""


class _Span(Resource):
    start: _Stamp
    end: _Stamp

    def period(self, zone: dt.tzinfo = dt.UTC) -> Period:
        return Period(start=self.start.date_time.replace(tzinfo=zone), end=self.end.date_time.replace(tzinfo=zone))


class _Event(_Span):
    show_as: str | None = None
    is_all_day: bool = False
    is_cancelled: bool = False


class _Slot(_Span):
    status: str | None = None


class _Schedule(Resource):
    schedule_id: str
    schedule_items: list[_Slot] | None = None
    error: Resource | None = None


class _Schedules(Resource):
    value: list[_Schedule]


def diary(graph: Graph, period: Period, guests: Sequence[str], timezone: str) -> Diary:
    busy = list(_own(graph, period, ZoneInfo(timezone)))
    others = [guest for guest in guests if guest.lower() != graph.account]
    read: set[str] = set()
    for first in range(0, len(others), GUESTS_A_CALL):
        for schedule in _schedules(graph, period, others[first : first + GUESTS_A_CALL]):
            if schedule.error is None and schedule.schedule_items is not None:
                read.add(schedule.schedule_id.lower())
                busy += [slot.period() for slot in schedule.schedule_items if slot.status not in NOT_BUSY]
    within = [span for span in busy if span.start < period.end and span.end > period.start]
    return Diary(
        busy=tuple(sorted(within, key=lambda span: span.start)),
        unread=tuple(guest for guest in others if guest.lower() not in read),
    )


def _own(graph: Graph, period: Period, zone: ZoneInfo) -> Iterator[Period]:
    """The calendar view works for personal accounts too, which getSchedule does not."""
    # An all-day event runs from midnight to midnight wherever its owner is, so it may lie a day to either side.
    margin = dt.timedelta(days=1)
    query = {
        "startDateTime": (period.start - margin).astimezone(dt.UTC).isoformat(timespec="seconds"),
        "endDateTime": (period.end + margin).astimezone(dt.UTC).isoformat(timespec="seconds"),
        "$select": "start,end,showAs,isAllDay,isCancelled",
    }
    for event in graph.every(path_of("calendarView"), _Event, query):
        if not event.is_cancelled and event.show_as not in NOT_BUSY:
            floats = event.is_all_day and event.start.date_time.time() == dt.time()
            yield event.period(zone if floats else dt.UTC)


def _schedules(graph: Graph, period: Period, guests: Sequence[str]) -> list[_Schedule]:
    body = {
        "schedules": list(guests),
        "startTime": stamp(period.start.astimezone(dt.UTC), UTC),
        "endTime": stamp(period.end.astimezone(dt.UTC), UTC),
        "availabilityViewInterval": 5,
    }
    try:
        return parsed(graph.call("POST", path_of("calendar", "getSchedule"), body), _Schedules).value
    except ProviderError:
        # These guests are then reported as unread.
        return []
