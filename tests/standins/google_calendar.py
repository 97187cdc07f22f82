"""The Google stand-in's calendar. Methods are named after the API's."""

import datetime as dt
import re
from zoneinfo import ZoneInfo

from tests.standins.google_contract import Refusal, instant, not_found, page_of, require
from tests.standins.service import Arrived


class Calendar:
    def __init__(self):
        self.events = {}
        self.busy = {"primary": []}
        """Pairs of RFC 3339 times for each calendar that can be read."""

    def arrived(self):
        return [
            Arrived(
                "calendar",
                event["summary"],
                tuple(guest["email"] for guest in event.get("attendees", ())),
                event.get("description", ""),
                event["start"].get("dateTime") or event["start"]["date"],
            )
            for event in self._standing()
        ]

    def events_insert(self, call):
        event = dict(call.body)
        event.setdefault("id", f"event{len(self.events)}")
        require(re.fullmatch(r"[a-v0-9]{5,1024}", event["id"]) and "iCalUID" not in event, "bad event id")
        start, end = event["start"], event["end"]
        require(("date" in start) == ("date" in end), "a date and a time are mixed")
        require(_moment(start) < _moment(end), "the time range is empty")
        require(call.arguments.get("sendUpdates") == "all" or "attendees" not in event, "guests would not be invited")
        for line in event.get("recurrence", ()):
            require(line.startswith(("RRULE:", "EXRULE:", "RDATE", "EXDATE")), f"bad recurrence line {line}")
            require("date" in start or (ZoneInfo(start["timeZone"]) and ZoneInfo(end["timeZone"])), "no time zone")
        if event["id"] in self.events:
            raise Refusal(409, "duplicate", "The requested identifier already exists.")
        if event.pop("conferenceData", None) and call.arguments.get("conferenceDataVersion") == 1:
            event["hangoutLink"] = "https://meet.google.com/abc-defg-hij"
        event |= {"status": "confirmed", "htmlLink": f"https://www.google.com/calendar/event?eid={event['id']}"}
        self.events[event["id"]] = event
        return event

    def events_get(self, call):
        if call.arguments["eventId"] not in self.events:
            raise not_found()
        return self.events[call.arguments["eventId"]]

    def events_delete(self, call):
        event = self.events_get(call)
        if event["status"] == "cancelled":
            raise Refusal(410, "deleted", "Resource has been deleted")
        event["status"] = "cancelled"

    def events_list(self, call):
        return page_of("items", self._standing(), call, 250, 2500)

    def freebusy_query(self, call):
        require(len(call.body["items"]) <= 50, "more than 50 calendars")
        first, last = instant(call.body["timeMin"]), instant(call.body["timeMax"])
        return {"calendars": {item["id"]: self._busy(item["id"], first, last) for item in call.body["items"]}}

    def _busy(self, name, first, last):
        if name not in self.busy:
            return {"errors": [{"domain": "global", "reason": "notFound"}], "busy": []}
        spans = [(instant(start), instant(end)) for start, end in self.busy[name]]
        if name == "primary":
            spans += [(_moment(event["start"]), _moment(event["end"])) for event in self._standing()]
        inside = [(max(start, first), min(end, last)) for start, end in spans if start < last and end > first]
        return {"busy": [{"start": _utc(start), "end": _utc(end)} for start, end in sorted(inside)]}

    def _standing(self):
        return [event for event in self.events.values() if event["status"] != "cancelled"]


def _moment(written):
    return instant(written.get("dateTime") or f"{written['date']}T00:00:00Z")


def _utc(moment):
    return f"{moment.astimezone(dt.UTC):%Y-%m-%dT%H:%M:%SZ}"
