"""Mends the rules' reading with a trained one: adds the arrangement that they miss, and drops the talk around it."""

from collections.abc import Iterator, Mapping, Sequence

from aftermeet_agents.memory.comparing import position_of
from aftermeet_agents.memory.comparing.cues import says
from aftermeet_agents.memory.hearing.drafts import LEAST_CONFIDENCE, Draft, Minutes
from aftermeet_agents.memory.hearing.moves import Act, Answer
from aftermeet_agents.memory.hearing.remarks import Remark
from aftermeet_agents.memory.hearing.revisions import is_revision, tie_revisions
from aftermeet_agents.memory.hearing.rulings import ONE_MATTER, REACH, Saying, chance_of, sayings_in
from aftermeet_agents.memory.hearing.talk import Talk

SURE, LIKELY, ALONE, ARRANGED, UNLIKELY = 0.9, 0.5, 0.35, 0.12, 0.15
"""In talk about one matter `ALONE` is enough for the likeliest value, and `ARRANGED` if it answers a question or
somebody speaks of a ruling."""
_SAYS_ENOUGH = 4
_REPLIES = 2

Chances = Mapping[Saying, float]


def with_arrangements(talk: Talk, drafts: Sequence[Draft]) -> list[Draft]:
    sayings, minutes = sayings_in(talk, drafts), Minutes(talk)
    is_short = len(sayings) <= ONE_MATTER
    chances = {
        each: chance_of(sayings, at) if is_short or _may_rule(sayings, at) else 0 for at, each in enumerate(sayings)
    }
    dropped = set(_outdone(sayings, chances, drafts) if is_short else ())
    for at, saying in enumerate(sayings):
        before, after = sayings[max(0, at - REACH) : at], sayings[at + 1 : at + 1 + REACH]
        chance, near = chances[saying], (*before, *after)
        if is_short and not saying.binding and is_revision(saying, max(saying.remarks, key=_definiteness), before):
            chance = max(chance, LIKELY)
        if saying.binding or chance < ARRANGED:
            continue
        rivals = [each for each in near if chances[each] > chance or {*each.binding} - dropped]
        is_alone = (
            is_short
            and saying.values
            and not any(each.values and chances[each] > min(chance, LIKELY) for each in rivals)
        )
        if chance < (LIKELY if not is_alone else ARRANGED if _is_arranged(saying, before, after) else ALONE):
            continue
        if chance < SURE and _is_diary_entry(saying, near):
            continue
        if any(_says_it(each, saying) for each in rivals) or _binds_nobody(saying, before, after):
            continue
        exchange = [remark for each in (*before, saying, *after[:_REPLIES]) for remark in each.remarks]
        best, confidence = max(saying.remarks, key=_definiteness), max(LEAST_CONFIDENCE, chance - UNLIKELY)
        if decision := minutes.add("decision", _with_matter(best, exchange), best, confidence):
            decision.settled_at = exchange[-1].index
    kept = [each for each in (*drafts, *minutes.drafts) if each not in dropped]
    tie_revisions(sayings_in(talk, kept))
    return kept


def _is_diary_entry(saying: Saying, near: Sequence[Saying]) -> bool:
    """What is set for tomorrow or for Monday is mostly a chore or an appointment."""
    whens = saying.remarks[0].sentence.whens
    is_soon = any(when.day and not when.said.has("day_of_month", "month", "repeat") for when in whens)
    is_lasting = says("regular", saying.text) or any("closing" in each.traits for each in (saying, *near))
    return is_soon and not is_lasting and not saying.values.keys() & {"figure", "ban"}


def _may_rule(sayings: Sequence[Saying], at: int) -> bool:
    """It takes time to weigh a sentence, so in a long meeting there has to be some word of a ruling."""
    saying = sayings[at]
    if saying.binding or saying.remarks[-1].is_question or len(saying.terms) < 2:
        return False
    return says("ruling", saying.text) or any(says("closing", each.text) for each in sayings[at : at + REACH])


def _outdone(sayings: Sequence[Saying], chances: Chances, drafts: Sequence[Draft]) -> Iterator[Draft]:
    """The complaint that leads up to a ruling is none itself, nor is "no date yet"."""
    tied, best = {other for draft in drafts for _, other in draft.ties}, max(chances.values(), default=0)
    for saying in sayings:
        is_open = not saying.values and "undecided" in saying.traits
        if chances[saying] < UNLIKELY and (is_open or best > LIKELY):
            yield from (each for each in saying.binding if not (each in tied or each.ties))


def _is_arranged(saying: Saying, before: Sequence[Saying], after: Sequence[Saying]) -> bool:
    """What follows an objection mostly adds to it."""
    replies = before[-1].remarks if before[1:] and before[-2].drafts else ()
    if any(each.leaning < 0 or each.answer is Answer.DOUBT for each in replies):
        return False
    is_ruled = any(each.traits & {"ruling", "closing"} for each in (*before, saying, *after))
    return is_ruled or any("asked" in each.traits for each in before)


def _binds_nobody(saying: Saying, before: Sequence[Saying], after: Sequence[Saying]) -> bool:
    """It says nothing, is a chore, is refused, put off or taken back, is news, or is only about when to meet again."""
    answers = {remark.answer for each in (saying, *after[:_REPLIES]) for remark in each.remarks}
    replies = [remark for each in after[:1] for remark in each.remarks]
    is_opposed = bool(saying.drafts) and any(each.leaning < 0 for each in replies)
    is_closed = any(each.binding or "closing" in each.traits for each in after)
    return (
        not (saying.values or saying.terms or saying.remarks[0].ear.points_back(saying.text))
        or bool(answers & {Answer.LATER, Answer.JOKE} or saying.traits & {"past", "undecided"})
        or saying.traits & {"income", "ruling", "closing", "ceiling"} == {"income"}
        or ("ERRAND" in saying.traits and not saying.traits & {"ceiling", "closing", "ruling"})
        or any(each.turned_down for each in saying.drafts)
        or (not is_closed and (is_opposed or any("undecided" in each.traits for each in after[: _REPLIES + 1])))
        or any("diary" in each.traits for each in (*before, saying))
    )


def _says_it(rival: Saying, saying: Saying) -> bool:
    """People say a decision again in other words, but one that gives another sort of value adds to it."""
    if not saying.values:
        return bool(rival.values or rival.terms & saying.terms)
    return all(values <= rival.values.get(kind, frozenset()) for kind, values in saying.values.items())


def _definiteness(remark: Remark) -> tuple[bool, bool, int]:
    position = position_of(remark.said, "", remark.sentence.reference)
    is_valued = bool(position.figures or position.times or position.choices or position.bans)
    return is_valued, remark.move.act is not Act.NONE, len(remark.terms)


def _with_matter(remark: Remark, exchange: Sequence[Remark]) -> str:
    """What opened the exchange says what a short answer is about."""
    ear, opener = remark.ear, exchange[0]
    text = (remark.move.text if remark.move.act in (Act.STATE, Act.SETTLE) else "") or remark.text.rstrip(".?!")
    if opener is remark or len(remark.terms) > _SAYS_ENOUGH or remark.terms & opener.terms:
        return text
    matter = ear.heading(opener.sentence) or ear.subject(opener.text)
    return ear.completed(text, matter) if matter else text
