"""Reads the full dates and the time zones that headers and file names hold."""

import datetime as dt
import re
import unicodedata
from functools import cache
from zoneinfo import available_timezones

from aftermeet.transcripts import words_en as en
from aftermeet.transcripts import words_ko as ko

_MONTH = r"(?<![a-z])(?P<month>" + "|".join(f"{month}|{month[:3]}" for month in en.MONTHS) + r"|sept)\.?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_DATES = (
    rf"(?<!\d){_YEAR}\s?[-./_년]\s?(?P<month>\d{{1,2}})\s?[-./_월]\s?(?P<day>\d{{1,2}})(?!\d)일?",
    rf"(?<!\d){_YEAR}(?P<month>\d\d)(?P<day>\d\d)(?:\d{{4}}|\d{{6}})?(?!\d)",
    rf"{_MONTH}[ _-]{_DAY},?[ _-]{_YEAR}(?!\d)",
    rf"(?<!\d){_DAY}[ _-]?(?:of )?{_MONTH},?[ _-]?{_YEAR}(?!\d)",
    rf"(?<!\d)(?P<either>\d{{1,2}})[-./_](?P<other>\d{{1,2}})[-./_]{_YEAR}(?!\d)",
)
_OFFSET = re.compile(r"\b(?:UTC|GMT)\s?([+−-])(\d{1,2})(?::?(\d\d))?", re.IGNORECASE)


def date_in(text: str) -> dt.date | None:
    """The one day that `text` names in full. 03/04/2026 could be either of two, and gives none."""
    days = {_day(match) for pattern in _DATES for match in re.finditer(pattern, text, re.IGNORECASE)} - {None}
    return days.pop() if len(days) == 1 else None


def without_dates(text: str) -> str:
    for pattern in _DATES:
        text = re.sub(pattern, " ", text, flags=re.IGNORECASE)
    return text


def date_in_file_name(name: str) -> dt.date | None:
    return date_in(unicodedata.normalize("NFC", re.split(r"[/\\]", name)[-1]))


def zone_in(text: str) -> str | None:
    """The IANA name of the zone that `text` gives by name, by a common abbreviation or as an offset."""
    words = re.findall(r"[a-z_/+\d-]+", text.casefold())
    for written in (text.casefold().strip().replace(" ", "_"), *words):
        if "/" in written and written in _zones():
            return _zones()[written]
    abbreviated = [en.ZONES[word] for word in words if word in en.ZONES]
    if named := en.ZONES.get(text.casefold().strip()) or ko.ZONES.get("".join(text.split())):
        return named
    if (offset := _OFFSET.search(text)) and set(abbreviated) <= {"UTC"}:
        # The Etc zones have their signs reversed, and none has minutes.
        name = f"etc/gmt{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
        return None if int(offset[3] or 0) else _zones().get(name)
    return next((zone for zone in abbreviated if zone != "UTC"), "UTC" if abbreviated else None)


@cache
def _zones() -> dict[str, str]:
    return {zone.casefold(): zone for zone in available_timezones()}


def _day(match: re.Match[str]) -> dt.date | None:
    parts = match.groupdict()
    if "either" in parts:
        month, day = sorted((int(parts["either"]), int(parts["other"])))
        if month != day and day <= 12:
            return None
    else:
        written, day = parts["month"].casefold(), int(parts["day"])
        month = int(written) if written.isdigit() else [name[:3] for name in en.MONTHS].index(written[:3]) + 1
    try:
        return dt.date(int(parts["year"]), month, day)
    except ValueError:
        return None
