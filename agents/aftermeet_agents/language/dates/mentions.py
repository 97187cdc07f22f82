"""Finds the mentions in a text by joining the parts that belong together."""

from dataclasses import replace
from datetime import date, datetime, tzinfo
from functools import lru_cache

from aftermeet_agents.language.dates import (
    english_clocks,
    english_days,
    english_spans,
    korean_clocks,
    korean_days,
    numeric,
)
from aftermeet_agents.language.dates import english_words as en
from aftermeet_agents.language.dates import korean_words as ko
from aftermeet_agents.language.dates.days import day_of, elapsed
from aftermeet_agents.language.dates.resolve import resolved, without_assumed_time
from aftermeet_agents.language.dates.rules import Part, ends_with, fold, goes_on, pattern_of, scan
from aftermeet_agents.language.dates.said import (
    DAY_SLOTS,
    MONTH_SLOTS,
    ONE_DAY_SLOTS,
    PERIOD_SLOTS,
    QUARTER_SLOTS,
    WEEK_SLOTS,
    YEAR_SLOTS,
    Said,
)
from aftermeet_agents.language.dates.when import When

_GRAMMARS = (
    numeric.GRAMMAR,
    english_days.GRAMMAR,
    english_spans.GRAMMAR,
    english_clocks.GRAMMAR,
    korean_days.GRAMMAR,
    korean_clocks.GRAMMAR,
)
_LONGEST_GAP = 30
_GLUE = rf"(?:[\s,()@]|{en.GLUE}|{ko.GLUE})*|_[-:]_"
_SERIES_GLUE = rf"(?:[\s,()]|{en.GLUE}|{ko.GLUE}|{en.STARTING}|{ko.STARTING})*"
_RANGE = rf"\)?_(?:[-~]|{en.RANGE}|{ko.RANGE})_"
# Words of one family cannot both be in a mention: "March" and "next month" are two.
_FAMILIES = (YEAR_SLOTS, QUARTER_SLOTS, WEEK_SLOTS, ("holiday", "day_shift"), ("duration", "end_clock", "lasting"))


def find_whens(text: str, reference: datetime) -> list[When]:
    """Every separate mention of a day, time, duration or recurrence, in order."""
    return list(_whens(text, reference, reference.tzinfo))


@lru_cache(maxsize=4096)
def _whens(text: str, reference: datetime, _zone: tzinfo | None) -> list[When]:
    """The analyst, the drafts and the checks read the same words. Without the zone, Seoul would pass for Tokyo."""
    folded = fold(text)
    today = reference.date()
    groups: list[Part] = []
    for part in scan(text, folded, _GRAMMARS):
        # A joined group may now be firm enough to take in the weak part before it: "morning, at 9, on Friday".
        while groups and (joined := _joined(groups[-1], part, folded, today)):
            groups.pop()
            part = joined
        groups.append(part)
    mentions: list[Part] = []
    for group in groups:
        if mentions and (ranged := _ranged(mentions[-1], group, folded, today)):
            mentions[-1] = ranged
        elif group.firm and not _lacks_anchor(group.said):
            mentions.append(group)
    whens = []
    for part in mentions:
        end = part.end + (folded.count("(", part.start, part.end) > folded.count(")", part.start, part.end))
        end = end if folded[end - 1 : end] == ")" else part.end
        whens.append(resolved(part.said, text[part.start : end], part.start, reference))
    return [without_assumed_time(when, reference) for when in whens if _is_worth_telling(when)]


def _is_worth_telling(when: When) -> bool:
    # An impossible date stays in when it has a time, so that the time is not taken for today's.
    return bool(when.day or when.time is not None or when.duration or when.recurrence) or not when.said.has(
        "day_of_month", "holiday", "offset", "nth"
    )


def _lacks_anchor(said: Said) -> bool:
    return said.offset is not None and said.offset.origin == "anchor" and not said.has(*ONE_DAY_SLOTS, "edge", "clock")


def _gap_is(source: str, left: Part, right: Part, folded: str) -> bool:
    if right.start - left.end > _LONGEST_GAP or "\n\n" in folded[left.end : right.start]:
        return False
    return pattern_of(source).fullmatch(folded, left.end, right.start) is not None


def _joined(left: Part, right: Part, folded: str, today: date) -> Part | None:
    first, second = left.said, right.said
    glue = _SERIES_GLUE if first.repeat or second.has("repeat", "duration", "lasting") else _GLUE
    if not _gap_is(glue, left, right, folded):
        return None
    if first.has("clock") and second.has("clock"):
        return None
    if (offset := second.offset) and offset.country == "KR" and first.has(*ONE_DAY_SLOTS, "edge", "clock"):
        # Korean puts the anchor first: "추석 이틀 전".
        second = replace(second, offset=replace(offset, origin="anchor"))
    elif offset and offset.origin == "anchor" and first.has(*DAY_SLOTS):
        return None
    if not _fit(first, second, today):
        return None
    return Part(left.start, right.end, first.plus(second), left.firm or right.firm)


def _fit(first: Said, second: Said, today: date) -> bool:
    one, other = first.slots(), second.slots()
    if any(one[name] != other[name] or name in ONE_DAY_SLOTS for name in one.keys() & other.keys()):
        return False
    if any(
        first.has(*family) and second.has(*family) and first.only(*family) != second.only(*family)
        for family in _FAMILIES
    ):
        return False
    for this, that in ((first, second), (second, first)):
        if this.has("day_shift", "holiday") and that.has(*ONE_DAY_SLOTS, *WEEK_SLOTS, *MONTH_SLOTS):
            # "Tomorrow, Thursday" is one day; "not tomorrow, Friday" is two.
            same = day_of(this.only(*DAY_SLOTS).without("offset"), today)
            return same is not None and (that.weekday == same.weekday() or day_of(that, today) == same)
        if this.has("month") and that.has("month_shift") and not this.has("day_of_month"):
            return False
        if this.has("edge") and this.has(*PERIOD_SLOTS) and that.has("day_shift"):
            return False
        if this.offset and this.offset.origin != "anchor" and elapsed(this.offset) and that.has("weekday"):
            return False
    return True


def _ranged(left: Part, right: Part, folded: str, today: date) -> Part | None:
    first, second = left.said, right.said
    between = ends_with(r"\bbetween(?: the)?", folded, left.start) and _gap_is(" and (?:the )?", left, right, folded)
    if not (between or _gap_is(_RANGE, left, right, folded)) or first.has("through"):
        return None
    if ends_with(en.MOVED, folded, left.start) or goes_on(ko.MOVED, folded, right.end):
        return None
    if first.clock and second.clock and not second.has(*DAY_SLOTS) and not first.end_clock:
        said = first.plus(second.only("zone")).plus(Said(end_clock=second.clock))
    elif first.clock and second.clock and not first.has(*DAY_SLOTS):
        said = second.plus(first).plus(Said(end_clock=second.clock))
    elif first.has(*ONE_DAY_SLOTS, "repeat") and second.has(*DAY_SLOTS):
        through = second.only(*DAY_SLOTS, "edge", "nth")
        if not through.has(*ONE_DAY_SLOTS, "edge"):
            through = through.plus(Said(edge="end"))
        if through.has("day_shift", "week_shift", "month_shift", "quarter_shift", "year_shift", "offset"):
            through = Said(pinned=day_of(through, today))
        if first.has("day_of_month") and not first.has(*MONTH_SLOTS):
            first = first.plus(second.only(*MONTH_SLOTS, *YEAR_SLOTS))
        elif first.month and second.month and second.year and not first.has(*YEAR_SLOTS):
            first = first.plus(Said(year=second.year - (first.month > second.month)))
        said = second.only("clock", "end_clock", "daypart", "zone") if not first.clock else Said()
        said = said.plus(first).plus(Said(through=through))
    else:
        return None
    return Part(left.start, right.end, said, True)
