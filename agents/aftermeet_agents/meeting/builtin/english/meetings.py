"""Recognises an English clause that proposes or announces a meeting, and names the meeting."""

import re

from aftermeet_agents.meeting.builtin.acts import Act, Clause, Reading, Task
from aftermeet_agents.meeting.builtin.english import cues, lexicon
from aftermeet_agents.meeting.builtin.english.tasks import capitalised, shorten, terms

_UNNAMED = terms("meeting call follow-up sync session meet")
_ARRANGERS = re.compile(r"(?:I'll|I will) (?=set up|schedule|book|put in|arrange)")


def read_meeting(clause: Clause) -> Reading | None:
    text = lexicon.OPENERS.trim_start(re.sub(r"(?i)^next\b", "the next", clause.plain))
    has_time = any(when.time for when in clause.dates)
    lead = cues.TOGETHER.find(text) or cues.ANNOUNCING.find(text) or (_ARRANGERS.match(text) if has_time else None)
    rest = lexicon.ADVERBS.trim_start(text[lead.end() :]) if lead else text
    rest = re.sub(r"^meeting\b", "meet", re.sub(r"^having\b", "have", rest)) if lead else rest
    proposed = bool(cues.TOGETHER.find(text)) or clause.sentence.is_question
    if (gathering := cues.GATHERING.opens(rest)) and (lead or (has_time and rest.lower().startswith("see"))):
        title = _with_purpose("Follow-up meeting", rest[gathering.end() :])
    elif lead and (arranging := cues.ARRANGING.opens(rest)) and (named := _named(rest[arranging.end() :])):
        title = named
    elif lead and (has_time or (clause.dates and "together" in rest)) and cues.JOINT_WORK.opens(rest):
        title = _tidy(rest.replace(" together", ""))
        title = title if terms(title.partition(" ")[2]) else "Follow-up meeting"
    elif lead and has_time and (purpose := re.search(rf"\bto {cues.JOINT_WORK.source}.*", rest)):
        title = _with_purpose("Follow-up meeting", purpose.group())
    elif clause.dates and (again := cues.RECONVENING.find(text)):
        title = _with_purpose("Follow-up meeting", text[again.end() :])
    elif clause.dates and (named := _announced(text, rest if lead else "", proposed)):
        title = named
    else:
        return None
    about = terms(title) - _UNNAMED
    strength = 0.75 if has_time else 0.6 if clause.dates else 0.4
    if lexicon.HEDGES.find(text) or lexicon.CONDITIONS.opens(text):
        strength -= 0.2
    task = Task(shorten(capitalised(title)), "meet", about, points_back=not about)
    return Reading(Act.MEETING, clause, strength, task, settled=not proposed)


def _announced(text: str, after_lead: str, proposed: bool) -> str | None:
    """ "The site visit is on Friday", "There will be a demo", "How about a call"."""
    if re.match(r"an? ", after_lead):
        return _named(after_lead)
    if proposed and (purpose := re.search(r"\bfor ((?:the|a|our) .+)", text)):
        return _named(purpose[1])
    verb = cues.HAPPENS.find(text)
    subject = (text[: verb.start()] if verb else text).replace(" itself", "")
    if re.search(r"\b(?:due|was|were|not|isn't|cancell?ed|off)\b", text) or re.match(
        r"(?i)(?:I|you|he|she|they|my)\b", text
    ):
        return None
    subject = re.sub(r"(?i)^(?:how|what) about ", "", subject)
    if re.search(r"\S (?:the|our|an?|that) ", subject):
        return None  # In "push the meeting" it is the object of something else.
    return _named(subject) if lexicon.MEETING_NOUNS.closes(subject.strip()) and len(subject.split()) <= 6 else None


def _named(phrase: str) -> str | None:
    """The title in "a quick budget review with Sam"."""
    phrase = phrase.strip()
    noun = lexicon.MEETING_NOUNS.find(phrase)
    if (
        not noun
        or len(phrase[: noun.start()].split()) > 6
        or re.search(r"\b(?:for|to|of|in|on|at)\b", phrase[: noun.start()])
    ):
        return None
    end = noun.end()
    while following := lexicon.MEETING_NOUNS.opens(phrase[end + 1 :]):
        end += following.end() + 1
    if re.match(r" (?:room|notes|minutes|agenda|materials?|slides|report|plan|invite|link)\b", phrase[end:]):
        return None
    name = re.sub(r"(?i)^(?:(?:an?|the|our|another|quick|short|brief|new|that|this) )+", "", phrase[:end])
    return _with_purpose(name, phrase[end:])


def _with_purpose(name: str, rest: str) -> str:
    purpose = re.search(r"\b(?:to|about|on|for|with) \w.*", lexicon.TAILS.before(rest))
    if not purpose or not terms(purpose.group()):
        return name
    return f"{'Meeting' if name == 'Follow-up meeting' else name} {_tidy(purpose.group())}"


def _tidy(text: str) -> str:
    return lexicon.TRAILERS.trim_end(lexicon.TAILS.before(text).split(",")[0])
