"""Pairs a day or an hour that a fact set with another one in the action."""

import datetime as dt
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from aftermeet_agents.language.dates import When
from aftermeet_agents.memory.comparing.against_times import agrees
from aftermeet_agents.memory.comparing.clauses import Clause
from aftermeet_agents.memory.comparing.figures import Time
from aftermeet_agents.memory.comparing.subjects import is_for_something_else
from aftermeet_agents.memory.weighing.sides import Side, Signals, Tension, neighbours
from aftermeet_agents.memory.weighing.sorts import Sorts

MOST = 3
_FORMS = ("weekday", "day_of_month", "month", "clock", "repeat")


def other_days(fact: Side, deed: Side, sorts: Sorts) -> Iterator[Tension]:
    settled, now = fact.position, deed.position
    earlier = [time for clause in settled.nearby for time in clause.times]
    dropped = [time for clause in (*settled.clauses, *settled.nearby) for ban in clause.bans for time in ban.times]
    heard = [time for clause in deed.lending for time in clause.times]
    today = max(settled.reference, now.reference).date()
    is_regular = fact.says("regular") or fact.says("regular", nearby=True)
    dated = [time for time in settled.times if _form(time.when)]
    olds = _distinct(dated or settled.times or ([] if any(ban.times for ban in settled.bans) else earlier))
    pledged = [time for clause in deed.pledge for time in clause.times]
    stopped = [time for ban in now.bans if ban.stops for time in ban.times if time.is_target]
    news = _distinct(now.times if now.is_event else [*pledged, *now.times, *heard, *stopped])
    for old, new in product(olds, news):
        is_kept = any(
            agrees(old.when, each.when, today, True) and not _difference(old, each, today) for each in now.times
        )
        if is_kept or not (difference := _difference(old, new, today)):
            continue
        if any(_is_same(new.when, each.when) and not _difference(each, new, today) for each in settled.times):
            continue
        how, reason = difference
        is_sequel = any(_is_same(new.when, each.when) for clause in fact.sequel for each in clause.times)
        form, new_form = _form(old.when), _form(new.when)
        signals: Signals = {
            how: True,
            **deed.places(partial(_gives, new)),
            "sort": sorts["day"],
            "sort of limit": sorts["limit"],
            "last said": new is news[-1],
            "just before": bool(old.when.day and new.when.day and 0 < (old.when.day - new.when.day).days <= 2),
            "eve": old.when.said.weekday is not None and new.when.said.weekday == (old.when.said.weekday - 1) % 7,
            "old borrowed": not settled.times,
            "regular": is_regular or "repeat" in form,
            "gone by": bool(old.when.day and old.when.day < today) and not is_regular and "repeat" not in form,
            "same form": form == new_form,
            "form shared": bool(form & new_form),
            "new is vague": not new_form,
            "new is a date": "day_of_month" in new_form,
            "new repeats": "repeat" in new_form,
            "new is a deadline": new.role == "by",
            "same role": old.role == new.role,
            "target": new.is_target,
            "sooner": bool(old.when.day and new.when.day and today <= new.when.day < old.when.day),
            "for something else": is_for_something_else(new, settled, now),
            "old in the talk": any(_is_same(old.when, each.when) for each in heard),
            "named afterwards": is_sequel,
            "weighed earlier": not is_sequel and any(_is_same(new.when, each.when) for each in (*earlier, *dropped)),
            "arranging": deed.says("arranging"),
            "performing": deed.says("performing"),
            "fact has a figure": bool(settled.figures),
            "fact has a name": any(word.is_name for word in fact.own.words),
        }
        clause = next(
            each
            for each in (*now.clauses, *now.nearby)
            if new in (*each.times, *(time for ban in each.bans for time in ban.times))
        )
        yield Tension("day", reason, signals | neighbours(clause.text, new.start, new.end))


def _gives(time: Time, clause: Clause) -> bool:
    return any(
        each.when.words == time.when.words
        for each in (*clause.times, *(time for ban in clause.bans for time in ban.times))
    )


def _distinct(times: Sequence[Time]) -> list[Time]:
    found: dict[str, Time] = {}
    for time in times:
        found.setdefault(time.when.words, time)
    return list(found.values())[:MOST]


def _form(when: When) -> set[str]:
    return {name for name in _FORMS if when.said.has(name)}


def _is_same(one: When, other: When) -> bool:
    shared = _form(one) & _form(other) - {"repeat"}
    return bool(shared) and all(getattr(one.said, name) == getattr(other.said, name) for name in shared)


def _difference(old: Time, new: Time, today: dt.date) -> tuple[str, str] | None:
    """What differs, and the reason to give."""
    was, now = old.when, new.when
    other = f"{now.words}, not {was.words}"
    last = was.last_day or was.day
    if old.role in {"by", "until"} and last and last >= today and not was.recurrence:
        return ("late", f"{now.words} is later than {was.words}") if now.day and now.day > last else None
    if old.role in {"after", "since"} and was.day and now.day and was.day >= today:
        return ("early" if now.day < was.day else "after the start", other) if now.day != was.day else None
    agreement = agrees(was, now, today, repeats=True)
    if was.said.day_of_month and not was.said.month and was.said.day_of_month == (now.day and now.day.day):
        # "The 20th" is of whichever month was being talked about.
        agreement = True
    if was.time and now.time and was.time != now.time:
        return "other hour" if agreement is not False else "other day and hour", other
    return ("other day", other) if agreement is False else None
