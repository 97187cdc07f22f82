"""Tells, among the days that people name, the one on which a thing is arranged from the one on which it takes place."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import pairwise

from aftermeet_agents.language.dates import find_whens
from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.policy.cues import ends_with, find, pattern, says
from aftermeet_agents.policy.forms import forms_in
from aftermeet_agents.policy.scenes import JUST_BEFORE, Scene
from aftermeet_agents.policy.talk import Remark


@dataclass(frozen=True)
class _Mention:
    day: dt.date
    is_act: bool
    """It says when someone books, asks or tells."""
    is_sure: bool = True
    """In "금요일 연차 신청할게요", the day may as well be that of the leave."""


def days_of(scene: Scene, about: Set[str], reference: dt.datetime) -> tuple[dt.date, dt.date] | None:
    """The day on which it is arranged, and the day on which it takes place. None if it was arranged earlier.

    `about` holds the forms of the rule's subject.
    """
    deed, today = scene.deed, reference.date()
    if any(map(_was_arranged, scene.stated)):
        return None
    is_moved = deed.day == deed.drafted_day and any(
        says(cue, remark.text) for remark in scene.after for cue in ("moved", "misspoke")
    )
    if deed.is_event and deed.day and not is_moved:
        return (today, deed.day) if deed.day >= today else None
    remarks = [*scene.remarks, *[deed.title] * bool(deed.drafted_title or not scene.talk)]
    if slips := [remark.line for remark in remarks if says("misspoke", remark.text)]:
        remarks = [remark for remark in remarks if not 0 < remark.line < slips[-1]]
    said = [[*_mentions(remark, about, reference)] for remark in remarks]
    acts = [each for mentions in said for each in mentions if each.is_act]
    occasions = [
        (remark, each.day)
        for remark, own in zip(remarks, said, strict=True)
        for each in own
        if not each.is_act
        if remark.forms & about or _is_near(remark, scene)
    ]
    # "Today" is when it is arranged, unless it is the only day, and is said of no act.
    ahead = [each for each in occasions if each[1] > today]
    if ahead := ahead or [each for each in occasions if _is_today(each[0]) and each[0] not in scene.after]:
        held = _held(ahead, about, scene)
    elif unsure := [each for each in acts if not each.is_sure and (each.day - today).days > 1]:
        held, acts = unsure[-1].day, []
    else:
        return None
    arranged = next((each.day for each in reversed(acts) if each.day <= held), today)
    if deed.day and deed.day != deed.drafted_day and deed.drafted_day == held:
        held = deed.day
    elif deed.day and (deed.day != deed.drafted_day or not (acts or scene.is_wide)) and today <= deed.day < held:
        arranged = deed.day
    return (arranged, held) if held >= arranged else None


def _held(occasions: Sequence[tuple[Remark, dt.date]], about: Set[str], scene: Scene) -> dt.date:
    """In doubt the latest, but not one that was moved, or that is plainly said of something else."""
    days: dict[Remark, dt.date] = {}
    for remark, day in occasions:
        if says("moved", remark.text) or remark not in scene.talk:
            days = {remark: max(day, days.get(remark, day))}
        elif not (days and says("ending", remark.text)):
            days[remark] = max(day, days.get(remark, day))
    tied = {form for remark in days if remark.forms & about for form in remark.forms}
    return max(day for remark, day in days.items() if not tied or not remark.forms or remark.forms & tied)


def _was_arranged(remark: Remark) -> bool:
    cue = find("notified", remark.text)
    if not cue or says("recently", remark.text):
        return False
    start, end = remark.clause_at(cue.start())
    return not says("undone", remark.text[start:end])


def _is_denied(remark: Remark, start: int) -> bool:
    """Saying "not Friday" rules the day out, and "nobody has seen the rota for Friday" does not."""
    is_near = has_hangul(remark.text) or says("negation", " ".join(remark.text[:start].split()[-3:]))
    return is_near and remark.denies(start)


def _is_aside(remark: Remark, place: int, about: Set[str]) -> bool:
    """In "I'll send the report tomorrow, and request the leave today", tomorrow is for the report."""
    clause = remark.text[slice(*remark.clause_at(place))]
    return says("writing_up", clause) and about.isdisjoint(forms_in(clause))


def _is_today(remark: Remark) -> bool:
    return says("today", remark.text) and not _is_ours(remark) and not says("notifying", remark.text)


def _is_near(remark: Remark, scene: Scene) -> bool:
    places = [at for at, each in enumerate(scene.talk) if each in scene.deed.own]
    return remark not in scene.talk or any(abs(at - scene.talk.index(remark)) <= JUST_BEFORE for at in places)


def _is_ours(remark: Remark) -> bool:
    return any(says(cue, remark.text) for cue in ("promise", "request", "going_ahead")) or not remark.line


def _mentions(remark: Remark, about: Set[str], reference: dt.datetime) -> Iterator[_Mention]:
    text, today = remark.text, reference.date()
    whens = [when for when in find_whens(text, reference) if not when.past and not _is_denied(remark, when.start)]
    dated = [(when.day, when) for when in whens if when.day and when.day >= today and not says("limit", text)]
    is_ours = _is_ours(remark)
    dated[1:] = [
        later
        for earlier, later in pairwise(dated)
        if not pattern("span_to").fullmatch(text[earlier[1].end : later[1].start].strip())
    ]
    for day, when in dated:
        if is_ours and len(dated) > 1 and _is_aside(remark, when.start, about):
            continue
        before, after = text[: when.start], text[when.end :]
        first, last = when.words.split()[0], when.words[-4:] + after[:4]
        if ends_with("deadline", before) or says("deadline", f"{first} {last}"):
            yield _Mention(day, is_act=True)
        elif says("moved", text) and not says("notifying", text) and day > today:
            yield _Mention(day, is_act=False)
        elif len({day for day, _ in dated}) > 1 and is_ours:
            yield _Mention(day, is_act=day == min(day for day, _ in dated))
        elif has_hangul(text):
            is_act = says("notifying", after) and not says("occasion", last)
            yield _Mention(day, is_act, is_sure="에" in when.words[-1:] + after[:1])
        else:
            is_occasion = ends_with("occasion", re.sub(r"(?:on|the|this) $", "", before)) or says("occasion", first)
            yield _Mention(day, is_ours and says("notifying", text) and not is_occasion, is_sure=when.relative)
