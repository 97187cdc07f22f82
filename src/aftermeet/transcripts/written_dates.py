"""Reads the full dates and the time zones that headers and file names hold."""

import datetime as dt
import re
import unicodedata
from collections.abc import Set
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
_NUMERIC = re.compile(r"(\d{1,2})[-./](\d{1,2})[-./](\d{4}|\d\d)")
_ZONE_AFTER_TIME = re.compile(
    r"\d(?::\d\d(?: ?[AaPp][Mm])?| ?[AaPp][Mm]) \(?((?:UTC|GMT)(?: ?[+−-][\d:]{1,5})?|[A-Z]{1,4}T\b|[A-Z]\w+/\w+)"
)
_OFFSET = re.compile(r"\b(?:UTC|GMT)\s?([+−-])(\d{1,2})(?::?(\d\d))?", re.IGNORECASE)


def date_in(text: str) -> dt.date | None:
    """The one day that `text` names in full. 03/04/2026 could be either of two, and gives none."""
    if not any(map(str.isdigit, text)):
        return None
    days = {_day(match) for pattern in _DATES for match in re.finditer(pattern, text, re.IGNORECASE)} - {None}
    return days.pop() if len(days) == 1 else None


def written_date(text: str) -> str | None:
    """The first thing in `text` that has the form of a full date, whether or not it names a day."""
    return next(
        (match[0] for pattern in _DATES[:1] + _DATES[2:] if (match := re.search(pattern, text, re.I))), None
    ) or (text if date_in(text) else None)


def days_of(stamps: Set[str]) -> dict[str, dt.date | None]:
    """The day of each date in one export. A 25/03/2026 among them settles how to read 03/04/2026."""
    numeric = {stamp: match for stamp in stamps if (match := _NUMERIC.fullmatch(stamp.strip()))}
    is_day_first = any(int(match[1]) > 12 for match in numeric.values())
    is_month_first = any(int(match[2]) > 12 for match in numeric.values())
    days = {stamp: date_in(stamp) for stamp in stamps}
    for stamp, match in numeric.items():
        if is_day_first != is_month_first or match[1] == match[2]:
            day, month = (match[1], match[2]) if is_day_first else (match[2], match[1])
            days[stamp] = date_in(f"{match[3] if len(match[3]) == 4 else '20' + match[3]}-{month}-{day}")
    return days


def zone_after_time(text: str) -> str | None:
    """What stands where a zone would, as in "14:00 IST", whether or not it is known."""
    match = _ZONE_AFTER_TIME.search(text)
    return match[1] if match else None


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
