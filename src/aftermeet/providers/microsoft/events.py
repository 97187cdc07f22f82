"""Events in the operator's Outlook calendar."""

import datetime as dt
from contextlib import suppress
from zoneinfo import ZoneInfo

from aftermeet.mime import html_of
from aftermeet.providers.microsoft.graph import MARKER, Graph, Item, Json, Resource, marked, parsed, path_of
from aftermeet.providers.microsoft.recurrence import recurrence_of
from aftermeet.providers.microsoft.refusals import Gone
from aftermeet.providers.microsoft.titles import fitted
from aftermeet.providers.microsoft.zones import UTC, is_ambiguous, stamp, windows_zone
from aftermeet_agents.domain.delivery import Attempt, Delivery, NotDelivered, Receipt
from aftermeet_agents.domain.payloads import CalendarPayload, day_of

TEAMS = "teamsForBusiness"


class _Calendar(Resource):
    allowed_online_meeting_providers: list[str] | None = None


def create(graph: Graph, delivery: Delivery, event: CalendarPayload) -> Receipt:
    body = _body(delivery, event)
    # Graph would make the event without the link, and say nothing.
    if event.video_link and not offers_teams(graph):
        raise NotDelivered("no_teams", "This calendar cannot make Teams links. Turn the link off, then approve again.")
    made = parsed(graph.call("POST", path_of("events"), body), Item)
    return Receipt(resource_id=made.id, url=made.web_link)


def find(graph: Graph, attempt: Attempt) -> Receipt | None:
    """Graph cannot filter on `transactionId`, so the key is also in a property that it can filter on."""
    query = {"$filter": marked(attempt.delivery.key), "$select": "id,webLink"}
    found = next(graph.every(path_of("events"), Item, query), None)
    return Receipt(resource_id=found.id, url=found.web_link) if found else None


def remove(graph: Graph, attempt: Attempt) -> None:
    receipt = attempt.receipt if attempt.receipt and attempt.receipt.resource_id else find(graph, attempt)
    if receipt and receipt.resource_id:
        with suppress(Gone):
            graph.call("DELETE", path_of("events", receipt.resource_id))


def offers_teams(graph: Graph) -> bool:
    calendar = graph.get(path_of("calendar"), _Calendar, {"$select": "allowedOnlineMeetingProviders"})
    return TEAMS in (calendar.allowed_online_meeting_providers or ())


def _body(delivery: Delivery, event: CalendarPayload) -> Json:
    """The same on every attempt, since Graph refuses a known `transactionId` with another body."""
    subject, description = fitted(event.title, event.description)
    return {
        "transactionId": delivery.key,
        "singleValueExtendedProperties": [{"id": MARKER, "value": delivery.key}],
        "subject": subject,
        "body": {"contentType": "html", "content": html_of(description)},
        "attendees": [{"emailAddress": {"address": address}, "type": "required"} for address in event.attendees],
        **_times(event, delivery.timezone),
        **({"isOnlineMeeting": True, "onlineMeetingProvider": TEAMS} if event.video_link else {}),
    }


def _times(event: CalendarPayload, timezone: str) -> Json:
    local, zone = ZoneInfo(timezone), windows_zone(timezone, day_of(event.start_at))
    start, end = event.start_at, event.end_at
    if isinstance(start, dt.datetime) and isinstance(end, dt.datetime):
        start, end = start.astimezone(local), end.astimezone(local)
        if event.recurrence and not zone:
            raise NotDelivered(
                "unsupported_zone",
                f"Outlook has no time zone like {timezone}, so the series would drift. Make it a single event.",
            )
        if not event.recurrence and (not zone or is_ambiguous(start) or is_ambiguous(end)):
            start, end, zone = start.astimezone(dt.UTC), end.astimezone(dt.UTC), UTC
    else:
        end += dt.timedelta(days=1)
    zone = zone or UTC
    times: Json = {"isAllDay": not isinstance(start, dt.datetime), "start": stamp(start, zone), "end": stamp(end, zone)}
    if event.recurrence:
        times["recurrence"] = recurrence_of(event.recurrence, start, local)
        times["recurrence"]["range"]["recurrenceTimeZone"] = zone
    return times
