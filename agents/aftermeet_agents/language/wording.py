"""Days and times in words, the same on every machine whatever its locale."""

import datetime as dt

from aftermeet_agents.domain.base import Language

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
