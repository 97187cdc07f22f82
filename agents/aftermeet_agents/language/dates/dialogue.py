"""Settles several mentions into one: corrections within a sentence, and refinements across a dialogue."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from aftermeet_agents.language.dates import english_words as en
from aftermeet_agents.language.dates import korean_words as ko
from aftermeet_agents.language.dates.clocks import since_midnight, span_of
from aftermeet_agents.language.dates.days import day_of, elapsed, monday_of
from aftermeet_agents.language.dates.english_answers import find_answers
from aftermeet_agents.language.dates.mentions import find_whens
from aftermeet_agents.language.dates.resolve import resolved, without_assumed_time
from aftermeet_agents.language.dates.rules import ends_with, fold, goes_on, pattern_of
from aftermeet_agents.language.dates.said import (
    DAY_SLOTS,
    MONTH_SLOTS,
    ONE_DAY_SLOTS,
    TIME_SLOTS,
    WEEK_SLOTS,
    YEAR_SLOTS,
    Said,
)
from aftermeet_agents.language.dates.when import When

_NEAR = timedelta(hours=3)
_HALF_DAY = timedelta(hours=12)


def resolve_date(text: str, reference: datetime) -> date | datetime | None:
    """The day, or day and time, that a sentence in English or Korean names, in the zone of `reference`."""
    when = _settled(_standing(text, reference), reference)
    return when.moment(reference) if when else None


def combine(texts: Sequence[str], reference: datetime) -> When | None:
    """What a dialogue settles on. Each text overrides what it names and keeps the rest.

    `words` joins the mentions that were used with ", ", and `start` and `end` refer to that string.
    """
    whens: list[When] = []
    for text in texts:
        found = _standing(text, reference) or _as_mention(text, reference)
        whens += found or (_as_answer(text, reference) if whens else [])
    settled = _settled(whens, reference)
    return settled and without_assumed_time(settled, reference)


def _as_mention(words: str, reference: datetime) -> list[When]:
    """Reads words that were a mention only thanks to their sentence, such as "3/4" or "Sat"."""
    if words.strip().isdigit():
        return []
    for before, after in (("due on ", ""), ("meet ", ""), ("", "에")):
        whens = find_whens(before + words + after, reference)
        if [when.words for when in whens] == [words]:
            return whens
    return []


def _as_answer(words: str, reference: datetime) -> list[When]:
    """Reads the "five" or "sixth" that answers an earlier mention."""
    if find_answers(words) != [(0, len(words))]:
        return []
    whens = find_whens(f"meet at {words}", reference) or find_whens(f"on the {words}", reference)
    return [replace(when, words=words) for when in whens]


def _settled(whens: list[When], reference: datetime) -> When | None:
    said: Said | None = None
    words: list[str] = []
    past = False
    for when in whens:
        if said is None or (past and when.said.has(*DAY_SLOTS)):
            said, words, past = when.said, [when.words], when.past
        elif not when.past:
            said = _refined(said, when.said, reference.date())
            words.append(when.words)
    return None if said is None else resolved(said, ", ".join(dict.fromkeys(words)), 0, reference)


def _standing(text: str, reference: datetime) -> list[When]:
    """The mentions of one text that count, each to be overridden by the next."""
    text = unicodedata.normalize("NFC", text)
    whens = find_whens(text, reference)
    whens = [when for when in whens if not when.past] or whens[:1]
    if len(whens) < 2:
        return whens
    folded = fold(text)
    refused = [_is_refused(when, folded) for when in whens]
    if all(refused):
        return whens[:1]
    # What was turned down goes first: it still lends its week and hour to the day that replaces it.
    chosen = [when for when, no in zip(whens, refused, strict=True) if no][:1]
    named = Said()
    previous_end, has_deadline = 0, False
    for when, no in zip(whens, refused, strict=True):
        corrects = pattern_of(f"{en.CORRECTION}|{ko.CORRECTION}").search(folded, previous_end, when.start)
        moved = ends_with(en.MOVED_TO, folded, when.start) or goes_on(ko.MOVED_TO, folded, when.end)
        due = _is_deadline(when, folded)
        if due and not no and not corrects and named.day_shift == 0 and not has_deadline and when.said.has(*DAY_SLOTS):
            # "Today we agreed to send it by Friday": the first day is only the setting.
            chosen, named = [], Said()
        has_deadline = has_deadline or due
        if not no and (corrects or moved or _adds_to(named, when.said)):
            chosen.append(when)
            named = named.plus(when.said)
        previous_end = when.end
    return chosen


def _is_refused(when: When, folded: str) -> bool:
    return ends_with(en.REFUSED_BEFORE, folded, when.start) or goes_on(
        f"{en.REFUSED_AFTER}|{ko.REFUSED_AFTER}", folded, when.end
    )


def _is_deadline(when: When, folded: str) -> bool:
    return (
        ends_with(en.DEADLINE, folded, when.start)
        or goes_on(f"(?:전_)?{ko.DEADLINE}", folded, when.end)
        or pattern_of(f"{en.DEADLINE} |{ko.DEADLINE}").search(folded, when.start, when.end) is not None
    )


def _adds_to(named: Said, said: Said) -> bool:
    if said.has(*DAY_SLOTS):
        return not named.has(*ONE_DAY_SLOTS, "offset", "edge") and (
            said.has(*ONE_DAY_SLOTS, "offset", "edge") or not named.has(*DAY_SLOTS)
        )
    return not (said.clock and named.has("clock", "end_of_day"))


def _refined(earlier: Said, later: Said, today: date) -> Said:
    repeat = later.repeat or earlier.repeat
    if repeat and not later.repeat and later.weekday is not None:
        repeat = replace(repeat, weekdays=())
    day = _refined_day(earlier.without(*TIME_SLOTS), later.without(*TIME_SLOTS), today)
    if later.end_of_day or (later.offset and elapsed(later.offset)):
        earlier = earlier.only("duration")
    return day.plus(_refined_time(earlier, later)).plus(Said(repeat=repeat))


def _refined_day(earlier: Said, later: Said, today: date) -> Said:
    if not later.has(*DAY_SLOTS):
        if earlier.offset and elapsed(earlier.offset):
            return Said(day_shift=0).plus(later)
        return (earlier.without("weekday") if later.repeat and later.repeat.weekdays else earlier).plus(later)
    named = later.only(*DAY_SLOTS, "nth", "edge", "lean").slots().keys()
    day = day_of(earlier, today)
    if named == {"weekday"}:
        if earlier.has("nth"):
            return earlier.plus(later)
        if earlier.has(*WEEK_SLOTS) and not earlier.has("day_of_month"):
            kept = earlier.only(*WEEK_SLOTS, *MONTH_SLOTS, *YEAR_SLOTS).plus(later)
            return kept if (day_of(kept, today) or today) >= today else later
        in_week = day and earlier.has("day_of_month", "offset", "holiday", "pinned")
        if day and in_week and monday_of(day).toordinal() + (later.weekday or 0) >= today.toordinal():
            return later.plus(Said(pinned=day))
    elif named <= {"day_of_month", "weekday"} and earlier.has(*MONTH_SLOTS):
        kept = earlier.only(*MONTH_SLOTS, *YEAR_SLOTS).plus(later)
        found = day_of(kept, today)
        # "March 30", "the 2nd" said in March is in April, not next year's March.
        if found and found >= today and (day is None or found.year == day.year):
            return kept
    elif named <= set(WEEK_SLOTS) and earlier.weekday is not None:
        return later.without("vague").plus(earlier.only("weekday"))
    elif named <= {*MONTH_SLOTS} and earlier.has("day_of_month"):
        return later.without("vague").plus(earlier.only("day_of_month"))
    elif named == {"offset"} and later.offset and later.offset.origin == "previous" and day:
        return later.plus(Said(pinned=day, offset=replace(later.offset, origin="anchor")))
    return later


def _refined_time(earlier: Said, later: Said) -> Said:
    start, length = span_of(earlier)
    kept = earlier.only("zone").plus(Said(duration=None if later.end_clock else length))
    new = later.only(*TIME_SLOTS)
    if later.clock is None:
        if later.daypart is None or earlier.clock is None:
            return earlier.only(*TIME_SLOTS).without(*(("end_clock",) if later.duration else ())).plus(new)
        # "At 8", "in the evening" is 20:00; "at 3pm", "in the morning" leaves the hour open again.
        asked = since_midnight(replace(earlier.clock, fixed=False), later.daypart)
        plausible = asked == start or (not earlier.clock.fixed and timedelta(hours=6) <= asked <= timedelta(hours=22))
        return kept.plus(new).plus(Said(clock=earlier.clock if plausible else None))
    if not later.clock.fixed and later.daypart is None and later.end_clock is None:
        usual = since_midnight(later.clock)
        other = (usual + _HALF_DAY) % (2 * _HALF_DAY)
        if start is None:
            new = new.plus(earlier.only("daypart"))
        elif abs(other - start) <= _NEAR:
            # After "7pm", "at 8" is in the evening too.
            new = new.plus(Said(daypart="dawn" if other < _HALF_DAY else "evening"))
    return kept.plus(new)
