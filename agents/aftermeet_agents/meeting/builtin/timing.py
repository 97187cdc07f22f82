"""Picks the words that say when a task is due or a meeting is held."""

import datetime as dt
import re
from collections.abc import Sequence

from aftermeet_agents.domain.transcript import Quote
from aftermeet_agents.language.dates import When, combine, find_answers
from aftermeet_agents.meeting.builtin.phrases import Phrases
from aftermeet_agents.meeting.builtin.threads import STATING, Remark, Role, Talk, Thread

_COUNTER_OFFER = Phrases("but, (how|what) about, (can|could) we, make it, I (can|could) do, 대신, 말고")
_WHEREABOUTS = Phrases("(I'm|we're|he's|she's|they're) [only|not] (back|away|off|out|in|here), I get back, I leave")
_THAT_DAY = re.compile(
    r"(?i)\b(?:that|the same) (?:day|morning|afternoon|evening)\b|\b(?:it|go|that|them|by) then\W*$|그 ?날|그때"
)
_MOST_WEIGHED = 8


def date_words(thread: Thread, talk: Talk) -> tuple[Quote, ...]:
    """In the order said, without those that a later one wholly replaces."""
    said: list[Quote] = []
    refuser: Remark | None = None
    for remark in thread.remarks:
        mentions = _offered(remark, bool(said))
        if thread.is_meeting and said:
            # A deadline belongs to some task, and does not move a meeting.
            mentions = [when for when in mentions if not _is_deadline(when, remark.sentence.text)]
        quotes = {when.start: remark.sentence.quote(when.start, when.end) for when in mentions}
        if remark.role not in (Role.CANCEL, Role.REFUSE) and (said or mentions or thread.is_meeting):
            quotes |= _answers(remark, said, thread.is_meeting)
        if remark.role is Role.REFUSE and not quotes and _refuses_the_day(remark, said):
            refuser = remark
        elif quotes or (refuser and not thread.is_meeting and remark.sentence.speaker != refuser.sentence.speaker):
            refuser = None
        said += [quotes[start] for start in sorted(quotes)]
    if refuser:
        return ()
    return _needed(said or _pointed_at(thread, talk), thread.remarks[0].sentence.reference)


def names_a_day(said: Sequence[Quote], reference: dt.datetime) -> bool:
    when = combine([quote.text for quote in said], reference) if said else None
    return bool(when and not when.past and (when.moment(reference) or when.recurrence))


def _offered(remark: Remark, is_dated: bool) -> Sequence[When]:
    clause, text = remark.part.clause, remark.sentence.text
    if remark.role is Role.CANCEL or (is_dated and remark.role is Role.ACCEPT and _WHEREABOUTS.find(clause.text)):
        return ()
    if remark.role is Role.REFUSE:
        turn = _COUNTER_OFFER.find(text[4:])
        return [when for when in clause.dates if turn and when.start > turn.start() + 4]
    return clause.dates


def _is_deadline(when: When, text: str) -> bool:
    return bool(when.day) and (text[: when.start].lower().endswith("by ") or text.startswith("까지", when.end))


def _answers(remark: Remark, said: Sequence[Quote], is_meeting: bool) -> dict[int, Quote]:
    """ "Five's better" is a time only while one is being agreed."""
    sentence, clause = remark.sentence, remark.part.clause
    if remark.role in STATING - {Role.MEETING} and not is_meeting:
        return {}
    so_far = combine([quote.text for quote in said], sentence.reference) if said else None
    wants_hour = is_meeting or bool(so_far and so_far.time)
    spans = find_answers(sentence.verbatim, hours=wants_hour)
    return {
        start: sentence.quote(start, end)
        for start, end in spans
        if clause.start <= start < clause.end
        and not any(when.start < end and start < when.end for when in sentence.whens)
    }


def _refuses_the_day(remark: Remark, said: Sequence[Quote]) -> bool:
    standing = combine([quote.text for quote in said], remark.sentence.reference) if said else None
    return bool(standing and standing.day and any(when.day == standing.day for when in remark.sentence.whens))


def _pointed_at(thread: Thread, talk: Talk) -> list[Quote]:
    """The day that "I'll do it then" means."""
    for remark in thread.remarks:
        if remark.role not in (Role.REFUSE, Role.CANCEL) and _THAT_DAY.search(remark.part.clause.text):
            for sentence in (remark.sentence, *talk.before(remark.sentence, 3)):
                if days := [when for when in sentence.whens if when.day and not when.past]:
                    return [sentence.quote(days[-1].start, days[-1].end)]
    return []


def _needed(said: list[Quote], reference: dt.datetime) -> tuple[Quote, ...]:
    def meaning(quotes: Sequence[Quote]) -> object:
        when = combine([quote.text for quote in quotes], reference)
        return when and (when.day, when.time, when.duration, when.last_day, when.recurrence, when.approximate)

    kept = said[-_MOST_WEIGHED:]
    if len(kept) > 1:
        whole = meaning(kept)
        # Of two that say the same, the shorter goes: "Thursday at five" tells more than "Thursday".
        for quote in sorted(kept, key=lambda each: len(each.text)):
            rest = [each for each in kept if each is not quote]
            kept = rest if rest and meaning(rest) == whole else kept
    return tuple(dict.fromkeys(reversed(kept)))[::-1]
