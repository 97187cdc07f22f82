"""What the calendar, To Do and mail of the Graph stand-in share: ids, errors, pages, filters and times."""

import datetime as dt
import html
import re
import secrets
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from tzlocal.windows_tz import win_tz

from tests.standins.service import Reply

PROPERTY_FILTER = re.compile(r"singleValueExtendedProperties/Any\(ep: ep/id eq '(.+)' and ep/value eq '(.+)'\)")


def new_id():
    return f"AAkALg/{secrets.token_hex(8)}+A=="


def error(status, code, message="The request failed."):
    return Reply(status, {"error": {"code": code, "message": message, "innerError": {"request-id": "0"}}})


def not_found():
    return error(404, "ErrorItemNotFound", "The specified object was not found in the store.")


def only(body, names):
    assert not set(body) - set(names.split()), f"unknown properties in {sorted(body)}"


def page(request, items, most):
    """A page may be shorter than was asked for. Its link names the real host."""
    query = {name: values[0] for name, values in request.query.items()}
    first = int(query.get("$skip", 0))
    end = first + min(int(query.get("$top", 10)), most)
    body = {"value": [selected(request, item) for item in items[first:end]]}
    if end < len(items):
        body["@odata.nextLink"] = f"https://graph.microsoft.com{request.path}?{urlencode({**query, '$skip': end})}"
    return Reply(200, body)


def selected(request, item):
    expanded = request.query.get("$expand", [""])[0].partition("(")[0]
    hidden = {"singleValueExtendedProperties", "attachments", "linkedResources"} - {expanded}
    names = {"id", expanded, *request.query["$select"][0].split(",")} if "$select" in request.query else set(item)
    return {name: value for name, value in item.items() if name in names - hidden}


def filtered(request, items):
    if "$filter" not in request.query:
        return list(items)
    name, value = PROPERTY_FILTER.fullmatch(request.query["$filter"][0]).groups()
    return [item for item in items if {"id": name, "value": value} in item.get("singleValueExtendedProperties", ())]


def moment(stamp):
    """Only Windows names are taken, since Graph's list of IANA names is partial."""
    local = dt.datetime.fromisoformat(stamp["dateTime"])
    assert local.tzinfo is None
    return local.replace(tzinfo=ZoneInfo(win_tz[stamp["timeZone"]]))


def in_utc(when):
    return {"dateTime": f"{when.astimezone(dt.UTC):%Y-%m-%dT%H:%M:%S}.0000000", "timeZone": "UTC"}


def addresses(item, *fields):
    return tuple(person["emailAddress"]["address"] for field in fields for person in item.get(field, ()))


def text_of(item):
    """The body as its reader sees it."""
    body = item.get("body", {"contentType": "text", "content": ""})
    if body["contentType"] == "text":
        return body["content"]
    broken = re.sub(r"</p>\s*", "\n\n", re.sub(r"<br\s*/?>\n?", "\n", body["content"]))
    return html.unescape(re.sub(r"<[^>]*>", "", broken)).strip()
