"""Events in Google Calendar. The delivery's key is the event's id, so Google refuses a second copy."""

import datetime as dt
import html
from collections.abc import Sequence
from zoneinfo import ZoneInfo

from aftermeet.providers.google.api import Api
from aftermeet.providers.google.failures import GONE, Rejected
from aftermeet.providers.google.replies import BusyTimes, Event, FreeBusy, Reply
from aftermeet_agents.domain.delivery import Delivery, Diary, NotDelivered, OutcomeUnknown, Period, Receipt
from aftermeet_agents.domain.payloads import CalendarPayload

OWN = "primary"
CALENDARS_A_QUERY = 50


class Events:
    def __init__(self, api: Api) -> None:
        self._api = api

    def create(self, delivery: Delivery, payload: CalendarPayload) -> Receipt:
        try:
            body = _body(delivery.key, payload, ZoneInfo(delivery.timezone))
        except (ValueError, OverflowError):
            message = "The event's dates, or the day its repeats end, cannot go in a calendar. Edit them, then retry."
            raise NotDelivered("bad_event", message) from None
        version = 1 if payload.video_link else None
        try:
            event = self._api.write(
                "events.insert", Event, calendarId=OWN, sendUpdates="all", conferenceDataVersion=version, body=body
            )
        except Rejected as error:
            if error.status != 409:
                raise
            event = self._existing(delivery.key)
        return _receipt(event)

    def find(self, key: str) -> Receipt | None:
        """An event that someone has since deleted was delivered all the same."""
        event = self._read(key)
        return _receipt(event) if event else None

    def remove(self, key: str) -> None:
        self._api.ask_if_there("events.delete", Reply, calendarId=OWN, eventId=key, sendUpdates="all")

    def diary(self, period: Period, guests: Sequence[str], account: str) -> Diary:
        others = [guest for guest in dict.fromkeys(guests) if guest.casefold() != account.casefold()]
        wanted = [OWN, *others]
        read: dict[str, BusyTimes] = {}
        for first in range(0, len(wanted), CALENDARS_A_QUERY):
            body = {
                "timeMin": period.start.astimezone(dt.UTC).isoformat(),
                "timeMax": period.end.astimezone(dt.UTC).isoformat(),
                "items": [{"id": name} for name in wanted[first : first + CALENDARS_A_QUERY]],
            }
            calendars = self._api.ask("freebusy.query", FreeBusy, body=body).calendars
            read |= {name.casefold(): times for name, times in calendars.items() if not times.errors}
        if OWN not in read and account.casefold() not in read:
            message = "Google Calendar did not say when you are busy. Look in your calendar for a clash."
            raise NotDelivered("calendar_unread", message)
        spans = sorted({(span.start, span.end) for times in read.values() for span in times.busy})
        return Diary(
            busy=tuple(Period(start=start, end=end) for start, end in spans),
            unread=tuple(guest for guest in others if guest.casefold() not in read),
        )

    def probe(self) -> None:
        self._api.ask("events.list", Reply, calendarId=OWN, maxResults=1)

    def _existing(self, key: str) -> Event:
        """Google keeps an id taken after its event is deleted, so a 409 alone does not show that the event is there."""
        try:
            event = self._read(key)
        except NotDelivered as error:
            raise OutcomeUnknown(error.code, f"Google Calendar has had this event before. {error.message}") from None
        if event is None or event.status == "cancelled":
            raise NotDelivered(
                "event_deleted",
                "This event was created earlier and then deleted in Google Calendar. "
                "Restore it from the calendar's trash, or edit it here to create a new one.",
            )
        return event

    def _read(self, key: str) -> Event | None:
        try:
            return self._api.ask("events.get", Event, calendarId=OWN, eventId=key)
        except Rejected as error:
            if error.status not in GONE:
                raise
            return Event(id=key, status="cancelled") if error.status == 410 else None


def _receipt(event: Event) -> Receipt:
    return Receipt(resource_id=event.id, url=None if event.status == "cancelled" else event.html_link)


def _body(key: str, payload: CalendarPayload, zone: ZoneInfo) -> dict[str, object]:
    timed = isinstance(payload.start_at, dt.datetime)
    body: dict[str, object] = {
        "id": key,
        "summary": payload.title,
        "start": _moment(payload.start_at, zone),
        "end": _moment(payload.end_at if timed else payload.end_at + dt.timedelta(days=1), zone),
    }
    if payload.description:
        body["description"] = _description(payload.description)
    if payload.attendees:
        body["attendees"] = [{"email": address} for address in payload.attendees]
    if payload.recurrence:
        parts = (_rule_part(part, zone, timed=timed) for part in payload.recurrence.split(";") if part)
        body["recurrence"] = [f"RRULE:{';'.join(parts)}"]
    if payload.video_link:
        body["conferenceData"] = {
            "createRequest": {"requestId": key, "conferenceSolutionKey": {"type": "hangoutsMeet"}}
        }
    return body


def _moment(moment: dt.date, zone: ZoneInfo) -> dict[str, str]:
    if isinstance(moment, dt.datetime):
        return {"dateTime": moment.astimezone(zone).isoformat(timespec="seconds"), "timeZone": zone.key}
    return {"date": moment.isoformat()}


def _description(text: str) -> str:
    """Calendar reads it as HTML but other programs show it raw, so it is escaped only if it could be misread."""
    return html.escape(text, quote=False) if "<" in text or html.unescape(text) != text else text


def _rule_part(part: str, zone: ZoneInfo, *, timed: bool) -> str:
    """UNTIL has to be a UTC time for a timed event and a date for an all-day one."""
    name, _, written = part.partition("=")
    if name != "UNTIL":
        return part
    until = dt.datetime.fromisoformat(written if "T" in written else f"{written}T235959")
    until = until if until.tzinfo else until.replace(tzinfo=zone)
    return f"UNTIL={until.astimezone(dt.UTC):%Y%m%dT%H%M%SZ}" if timed else f"UNTIL={until.astimezone(zone):%Y%m%d}"
