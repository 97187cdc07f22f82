"""Names a future meeting for its subject."""

import re

from aftermeet_agents.meeting.builtin.acts import Clause, Task
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.english import cues, lexicon
from aftermeet_agents.meeting.builtin.english.morphology import is_action, is_gerund
from aftermeet_agents.meeting.builtin.english.tasks import capitalised, make_task, shorten, terms
from aftermeet_agents.meeting.builtin.english.things import Thing, things_in
from aftermeet_agents.meeting.builtin.english.work import is_talk, work_in
from aftermeet_agents.meeting.builtin.phrases import Phrases, words

FOLLOW_UP = "Follow-up meeting"
_PLAIN = words("meeting call sync sync-up catch-up catchup check-in follow-up session huddle chat talk one")
_EVENTS = Phrases("""
    breakfast, lunch, dinner, party, hearing, orientation, induction, refresher, class, lesson, fitting, viewing, tour
    drill, assessment, audit, presentation, seminar, webinar, clinic, assembly, ceremony, talks, chat, handover, trial
    appt, offsite, social, forum, launch, planning, walkround, walk-round, supervision, audition, screening, committee
""")
_FILLING = words("quick short brief proper little new separate full whole big usual regular two same")
_PLACES = words("room office place hall site here floor building diary diaries calendar invite link zoom person")
_MEETS = Phrases("meet [up], meets, meeting, see, sit down, talk, speak, catch up, check in, sync [up], visit")
_ONLY_MEETING = Phrases("""
    do, make, have, get, put, set, book, schedule, hold, go (to|with|for), come, say, pencil, keep, try, move, send
    meet, find, call it, run it, grab, take, block, give, pick, aim, plan (on|for), bring, stick, use, start, arrange
""")
_LENGTH = re.compile(r"\b(?<=a )\w+[ -](?:minute|min|hour) ")
_UNNAMED = terms("meeting call follow-up sync session meet catch-up check-in chat")
_OF_THE = re.compile(r" of the(?: \w+){1,2}?(?=\W*$|,| (?:with|in|at|on)\b)")
_ASKS = re.compile(r" (?:wants?|would like|(?:is|are) coming)\b")
_ANNOUNCED = re.compile(r"(?i)(?:'s| is| are| will be| meets?)(?: on| at)?(?=,|\.|$| in | at )")


def meeting_task(clause: Clause, cast: Cast) -> Task:
    """`points_back` says that the words leave the subject out."""
    text = re.sub(r"(?i)\b(?:a|an|the) (?:half )?hour\b|\w+ minutes", "a meeting", _LENGTH.sub("", clause.plain))
    name, party, subject = event_in(text), _party(text, cast), _subject(text)
    if name and (shown := _OF_THE.match(text, text.find(f"{name} of the") + len(name))) and name + shown[0] in text:
        name += shown[0]
    purpose = _purpose(text, cast)
    is_plain = not name or name.lower() in _PLAIN
    if is_plain and purpose and not subject:
        title = purpose if not party or party in purpose else f"{purpose} with {party}"
    else:
        title = name or ("Meeting" if party or subject else FOLLOW_UP)
        title += f" with {party}" if party and not terms(party) <= terms(title) else ""
        title += f" on {subject}" if subject and not terms(subject) & terms(title) else ""
    about = terms(title) - _UNNAMED
    return Task(
        shorten(capitalised(title)), "meet", about, points_back=not about, generic=is_plain and not (purpose or subject)
    )


def event_in(text: str) -> str | None:
    """ "Budget review" in "let's have a quick budget review"."""
    named = []
    for thing in things_in(text):
        kept = [word for word in thing.words if word.lower() not in _FILLING]
        phrase = " ".join(kept)
        is_event = lexicon.MEETING_NOUNS.closes(phrase.removesuffix("s")) or _EVENTS.closes(phrase)
        if is_event and thing.after not in ("after", "before", "since") and kept[0] != "last":
            named.append(f"{phrase} meeting" if thing.head == "committee" else phrase)
    named += re.findall(r"\b([A-Z]{3,6})(?:,? will be| is)(?: at| on|,|\.)", text)
    named += re.findall(
        r"\b(?:the|an?|our) ((?:[\w-]+ ){1,2}(?:talk|check|test|run|walk))(?= on | with |,|\.| is\b)", text
    )
    named += re.findall(r"\b(\w+s' (?:evening|night|day)|(?i:open) (?:evening|day))\b", text)
    opening = lexicon.MEETING_NOUNS.opens(text) or _EVENTS.opens(text)
    if opening and re.match(r" (?:with|on|for|at)\b", text[opening.end() :]):
        named.append(opening.group())
    if named:
        return next((name for name in named if name.lower() not in _PLAIN), named[0])
    first = next(iter(things_in(lexicon.OPENERS.trim_start(text))), None)
    if first and not _is_place(first):
        for announced in _ANNOUNCED.finditer(text):
            if text[: announced.start()].lower().endswith(first.head):
                return " ".join(first.words) + " meeting" * ("meet" in first.head + announced.group())
    held = re.search(
        r"(?i)\b(?:do|have|hold|run|schedule|book|put|set up|got|there's|(?:how|what) about) (?=(?:an?|the|our) )", text
    )
    event = next(iter(things_in(text[held.end() :])), None) if held else None
    if event and event.determiner and not (_is_place(event) or event.is_person or event.head == "slot"):
        return " ".join(word for word in event.words if word not in _FILLING) or None
    noun = re.search(rf"(?i)\b(?:an?|the|another|next) (?:\w+ )?({lexicon.MEETING_NOUNS.source})", text)
    return (noun.group() if noun.group().lower().startswith("next") else noun[1]) if noun else None


def _is_place(thing: Thing) -> bool:
    return thing.head in _PLACES


def _party(text: str, cast: Cast) -> str | None:
    for thing in things_in(text):
        is_met = thing.after == "with" or _MEETS.is_all(thing.after)
        asks = any(text.endswith(thing.head, 0, each.start()) for each in _ASKS.finditer(text))
        is_coming = thing.determiner and (asks or (thing.is_person and thing.is_subject))
        is_party = (thing.is_person or thing.is_name or thing.determiner) and not _is_place(thing)
        if (is_met or is_coming) and is_party and not cast.knows(thing.words[0]):
            return thing.text
    return None


def _subject(text: str) -> str | None:
    for thing in things_in(text):
        is_subject = thing.after in ("about", "regarding", "on", "for") and not re.search(
            r"(?i)(?:how|what) about", text
        )
        if is_subject and not _is_place(thing) and not thing.is_person and thing.head not in _PLAIN:
            return thing.text if thing.determiner else " ".join(thing.words)
    return None


def _purpose(text: str, cast: Cast) -> str | None:
    text = re.sub(r" together\b| properly\b", "", text)
    steps = [
        text[found.start(1) :]
        for found in re.finditer(r"(?:\bto|\band|,) (?=(\w+) )", text)
        if is_action(found[1]) and not is_gerund(found[1])
    ]
    work = work_in(text, cast)
    for task in (work.task if work and work.rank > 2 else None, *(make_task(step) for step in steps)):
        if task and not task.points_back and not is_talk(task):
            is_meeting = _ONLY_MEETING.opens(task.title) or cues.GATHERING.opens(task.title) or _MEETS.opens(task.title)
            if not is_meeting:
                return task.title.split(",")[0]
    return None
