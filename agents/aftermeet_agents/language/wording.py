"""Days and times in words, the same on every machine whatever its locale."""

import datetime as dt

from aftermeet_agents.domain.base import Language
from aftermeet_agents.domain.payloads import Payload

_WEEKDAYS = {"en": ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"), "ko": tuple("월화수목금토일")}
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def say_moment(moment: dt.date, language: Language, *, this_year: int | None = None) -> str:
    """As in "Fri 6 Mar 2026, 15:30" or "2026년 3월 6일(금) 15:30". The year is left out if it is `this_year`."""
    weekday = _WEEKDAYS[language][moment.weekday()]
    with_year = moment.year != this_year
    if language == "ko":
        day = f"{f'{moment.year}년 ' if with_year else ''}{moment.month}월 {moment.day}일({weekday})"
        separator = " "
    else:
        day = f"{weekday} {moment.day} {_MONTHS[moment.month - 1]}{f' {moment.year}' if with_year else ''}"
        separator = ", "
    return f"{day}{separator}{moment:%H:%M}" if isinstance(moment, dt.datetime) else day


def say_period(start: dt.date, end: dt.date, language: Language, *, this_year: int | None = None) -> str:
    first = say_moment(start, language, this_year=this_year)
    if end == start:
        return first
    if isinstance(start, dt.datetime) and isinstance(end, dt.datetime) and start.date() == end.date():
        return f"{first}–{end:%H:%M}"
    return f"{first} – {say_moment(end, language, this_year=this_year)}"


_PERIODS = {
    "DAILY": ("day", "매일", "일"),
    "WEEKLY": ("week", "매주", "주"),
    "MONTHLY": ("month", "매월", "개월"),
    "YEARLY": ("year", "매년", "년"),
}
_DAY_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")


def say_recurrence(rule: str, language: Language) -> str:
    """As in "every 2 weeks" or "매주 (월, 수)". A single weekday is left out, since the first date shows it."""
    parts = dict(part.partition("=")[::2] for part in rule.split(";"))
    unit, each_korean, unit_korean = _PERIODS.get(parts["FREQ"], ("time", "반복", "회"))
    interval, times = parts.get("INTERVAL", "1"), parts.get("COUNT")
    if language == "ko":
        words = each_korean if interval == "1" else f"{interval}{unit_korean}마다"
    else:
        words = f"every {unit}" if interval == "1" else f"every {interval} {unit}s"
    days = [
        _WEEKDAYS[language][_DAY_CODES.index(code)] for code in parts.get("BYDAY", "").split(",") if code in _DAY_CODES
    ]
    if len(days) > 1:
        words += f" ({', '.join(days)})"
    return words + ((f", {times}회" if language == "ko" else f", {times} times") if times else "")


def say_facts(payload: Payload, date_words: str | None = None, this_year: int | None = None) -> str:
    """Who and when, on one line of the dashboard's English. The words that gave a date stand beside it."""
    said = f" (“{date_words}”)" if date_words else ""
    if payload.tool == "todo":
        due = f"due {say_moment(payload.due_at, 'en', this_year=this_year)}{said}" if payload.due_at else "no due date"
        return f"{payload.owner or 'No owner'} · {due}"
    if payload.tool == "calendar":
        when = say_period(payload.start_at, payload.end_at, "en", this_year=this_year)
        repeats = f", {say_recurrence(payload.recurrence, 'en')}" if payload.recurrence else ""
        link = " · with a video link" if payload.video_link else ""
        return f"{when}{repeats}{said} · {', '.join(payload.attendees) or 'no guests'}{link}"
    attached = "".join(f" · attached: {attachment.name}" for attachment in payload.attachments)
    return f"To {', '.join(payload.recipients) or 'nobody yet'}{attached}"
