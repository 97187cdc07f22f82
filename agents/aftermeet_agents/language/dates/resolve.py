"""Turns what a mention says into a When."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from aftermeet_agents.language.dates.clocks import in_reference_zone, later_by, span_of
from aftermeet_agents.language.dates.days import day_of, elapsed, monday_of, shifted
from aftermeet_agents.language.dates.said import (
    DAY_SLOTS,
    MONTH_SLOTS,
    ONE_DAY_SLOTS,
    WEEK_SLOTS,
    YEAR_SLOTS,
    Said,
)
from aftermeet_agents.language.dates.series import series_of
from aftermeet_agents.language.dates.when import When


def resolved(said: Said, words: str, start: int, reference: datetime) -> When:
    try:
        return _filled(said, words, start, reference)
    except (OverflowError, ValueError):
        return When(words, start, start + len(words), said=said.plus(Said(vague=True)))


def without_assumed_time(when: When, reference: datetime) -> When:
    """A meeting dated at midnight has no known start, so "in half an hour" gives its day and no time."""
    offset = when.said.offset
    if reference.time() == time() and offset and elapsed(offset) and when.said.clock is None:
        return replace(when, time=None)
    return when


def _filled(said: Said, words: str, start: int, reference: datetime) -> When:
    today = reference.date()
    series = None
    if said.repeat is not None:
        series, day = series_of(said, said.repeat, today)
    elif said.end_of_day and not said.has(*DAY_SLOTS):
        day = today
    else:
        day = day_of(said, today)
    last_day = _last_day(said, day) if day else None
    clock, duration = span_of(said)
    moment = None
    if clock is not None:
        moment = in_reference_zone(datetime.combine(day or today, time()) + clock, said.zone, reference)
    if said.offset is not None and (gap := elapsed(said.offset)) and day:
        if moment is None:
            moment = later_by(datetime.combine(day, reference.timetz()), gap)
        elif said.offset.origin == "anchor":
            moment += gap
    if moment is not None and day is not None:
        moved = moment.date() - day
        day, last_day = day + moved, last_day and last_day + moved
        series = series and series.moved(moved.days)
    if series is not None and day and last_day:
        series, last_day = series.ending(day, last_day), None
    return When(
        words,
        start,
        start + len(words),
        day=day,
        time=moment.time() if moment else None,
        duration=duration,
        last_day=last_day,
        recurrence=series.rule() if series else None,
        relative=_is_relative(said),
        past=_is_past(said, day, today),
        approximate=day is not None and _is_approximate(said),
        said=said,
    )


def _last_day(said: Said, first: date) -> date | None:
    last = None
    if said.lasting is not None:
        last = shifted(first, said.lasting) - timedelta(1)
    elif (through := said.through) is not None:
        if through.pinned is None and said.repeat is None and through.week_shift is not None:
            # "Next Monday to next Wednesday": both count from the meeting, whose week the first one tells.
            base = monday_of(first) - timedelta(weeks=said.week_shift or 0)
            last = day_of(through, base)
        else:
            last = day_of(through, first)
    return last if last and last > first else None


def _is_approximate(said: Said) -> bool:
    if said.has(*ONE_DAY_SLOTS, "repeat"):
        return False
    return said.edge == "middle" or (said.has(*WEEK_SLOTS) and said.edge is None)


def _is_relative(said: Said) -> bool:
    if said.offset is not None and said.offset.origin != "anchor" and not said.has("month", "holiday"):
        return True
    if said.has("month", "holiday", "quarter") or (said.has(*YEAR_SLOTS) and not said.has(*MONTH_SLOTS)):
        return False
    return said.has(*DAY_SLOTS, "repeat", "end_of_day")


def _is_past(said: Said, day: date | None, today: date) -> bool:
    if said.offset is not None and said.offset.origin != "anchor" and said.offset.amounts[0][0] < 0:
        return True
    if day is not None:
        return day < today
    shifts = (said.year_shift, said.quarter_shift, said.month_shift, said.week_shift)
    return said.lean == "past" or any(shift is not None and shift < 0 for shift in shifts)
