"""Joins strands that the linker left apart, where the whole of each shows that they are one item."""

from collections import deque
from collections.abc import Sequence

from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.linking import Strand
from aftermeet_agents.meeting.builtin.roles import column
from aftermeet_agents.meeting.builtin.threads import Role

_COMPARED = 12
_ADJACENT = 3
_LIKELY = 0.4
_CERTAINTY = 0.7


def merged(strands: Sequence[Strand], cast: Cast) -> list[Strand]:
    kept: list[Strand] = []
    recent: deque[Strand] = deque(maxlen=_COMPARED)
    for strand in strands:
        home = next((earlier for earlier in reversed(recent) if _are_one(earlier, strand, cast)), None)
        if home:
            home.absorb(strand, _CERTAINTY)
        else:
            kept.append(strand)
            if max(mention.opens for mention in strand.mentions) >= _LIKELY:
                recent.append(strand)
    return kept


def _are_one(earlier: Strand, later: Strand, cast: Cast) -> bool:
    opening = later.mentions[0]
    gap = min(opening.index - mention.index for mention in earlier.mentions if mention.index <= opening.index)
    shared = earlier.task_terms & later.task_terms
    if _is_meeting(later) and _is_meeting(earlier):
        # One meeting introduced, timed and then repeated at the close.
        same_time = bool(_latest_day(earlier) and _latest_day(earlier) == _latest_day(later)) and _times_fit(
            earlier, later
        )
        is_unfinished = not earlier.days or earlier.mentions[-1].remark.role is Role.REFUSE
        return same_time or (0 < gap <= _ADJACENT and (is_unfinished or not later.names_work))
    if _is_meeting(later):
        # "We need a date for the drill." "How about Tuesday?"
        is_unclaimed = not any(
            mention.remark.role in (Role.COMMIT, Role.ACCEPT, Role.GIVE) for mention in earlier.mentions
        )
        return 0 < gap <= 2 and is_unclaimed and (bool(shared) or not later.names_work)
    if not later.names_work and not later.has_own_verb:
        # "They need it by Friday." "Friday, got it."
        return 0 < gap <= _ADJACENT and (not earlier.days or not later.days or _is_meeting(earlier))
    if not later.names_work:
        # "Can you do it instead?"
        return 0 < gap <= 2 and all(
            mention.remark.part.task is None or mention.remark.part.task.generic for mention in later.mentions
        )
    same_person = not (earlier.person and later.person) or cast.same(earlier.person, later.person)
    return gap > 0 and same_person and earlier.task_terms == later.task_terms and bool(earlier.verbs & later.verbs)


def _is_meeting(strand: Strand) -> bool:
    timed = any(when.time for mention in strand.mentions for when in mention.remark.part.clause.dates)
    return bool(strand.chances[column(Role.MEETING)] > 0.5 or (timed and strand.mentions[0].remark.role is Role.WHEN))


def _latest_day(strand: Strand) -> object:
    days = [
        when.day
        for each in strand.mentions
        if each.remark.role is not Role.REFUSE
        for when in each.remark.part.clause.dates
    ]
    return next(filter(None, reversed(days)), None)


def _times_fit(one: Strand, other: Strand) -> bool:
    """On a twelve-hour clock, since "at seven" may have been read as the morning."""
    ones, others = (
        {
            (when.time.hour % 12, when.time.minute)
            for each in strand.mentions
            for when in each.remark.part.clause.dates
            if when.time
        }
        for strand in (one, other)
    )
    return not ones or not others or bool(ones & others)
