"""Cuts an English sentence into clauses and picks the dates that belong to each."""

import re
from functools import lru_cache

from aftermeet_agents.language.dates import When
from aftermeet_agents.meeting.builtin.acts import Clause
from aftermeet_agents.meeting.builtin.english.lexicon import FILLERS, STOP_WORDS, VERBS, WORK_VERBS
from aftermeet_agents.meeting.builtin.phrases import Phrases
from aftermeet_agents.meeting.builtin.sentences import Sentence

_JOINT = re.compile(r",? (?:and then|and also|and|but|so|then|plus) |[,;] | [—–] |—| -- ")
_NEW_SUBJECT = Phrases("""
    I'll, I will, I can, I can't, I'm (going|gonna), we'll, we will, let's, (can|could|would) you, you'll, please
    (don't|do not), no need, (how|what) about, (can|could|shall) we, make (that|it)
""")
_NAMED_SUBJECT = re.compile(
    r"[A-Z][a-z]+(?:'ll|'s \w+ing|,? (?:will|to|can|could|is going|is \w+ing|you|please)\b| [a-z]+s the)"
)
_LONE_NAME = re.compile(r"(?:^|[,;] |\b(?i:and|so|okay|ok|then|also) )(?:[A-Z][\w.'-]* ?){1,2}$")
_FOR_THEN_BY = re.compile(r"\bfor (?:[\w/]+ ){0,2}[\w/]+(?= by )")
_OBJECT = re.compile(r"(?:the|a|an|it|them|that|those|him|her|you|up|out|our|your|my|some|everyone|[A-Z]\w+)\b")
_BROKEN_OFF = re.compile(r"…|\.{3}|\b\w{1,12}-(?= |$)")
_STAMMER = re.compile(r"(?i)\b([\w']++(?: [\w']++)?)(?:,? \1\b(?!'))+")
_COMMAS = re.compile(r"(?: ?,)+")
_SPACE_BEFORE_STOP = re.compile(r" (?=[.?!]+$)")

_DEADLINE = Phrases("by, before, until, till, due [by|on], no later than, not later than, within")
_PREPOSITION = Phrases("""
    (by|before|until|till|on|at|for|to|in|from|around|within) [the] [end of] [the] [about|around], due [by|on]
    no later than, first thing [on], (later|early|sometime|some time), (by|on) (early|late)
""")
_DESCRIBES = Phrases("""
    the, our, your, my, their, about, of, from, since, last, that, not, than, instead of, regarding, a, an, like
""")
_ASIDE = Phrases("""
    (closed|shut|away|busy|on leave|on holiday) [on|till|until|from] [the], (spoke|talked) (to|with) * [on]
    (I'm|we're) back [on] [the], (rang|called|saw|asked|told|emailed) (him|her|them) [on]
""")
_SUGGESTED = Phrases("say [the], make (it|that) [the]")
_REASON = Phrases("""
    because, since, so that, so (we|I|you|they|it), which, as (I|we|it|they), (that|who) (came|arrived|is|are|was)
""")


def split_clauses(sentence: Sentence, start: int) -> list[Clause]:
    text, clauses = sentence.text, []
    for joint in _JOINT.finditer(text, start):
        if joint.start() > start and _begins_clause(text[start : joint.start()], joint.group(), text[joint.end() :]):
            clauses.append(make_clause(sentence, start, joint.start()))
            start = joint.end()
    return [*clauses, make_clause(sentence, start, len(text))]


def _begins_clause(before: str, joint: str, after: str) -> bool:
    if joint == "; " or (_NAMED_SUBJECT.match(after) and not (_LONE_NAME.search(before[-40:]) and "and" in joint)):
        return True
    if _NEW_SUBJECT.opens(after) or re.match(r"[A-Z][a-z]+, you\b", after):
        # A name or a date before the comma belongs to what follows.
        return joint != ", " or (len(before.split()) > 4 and not _LONE_NAME.search(before[-40:]))
    verb, _, rest = after.partition(" ")
    if before.endswith((" go", " ahead", " try", " come")) or len(before.split()) < 3:
        return False
    if rest.startswith(("it ", "them ")) or rest.rstrip(".?") in ("it", "them"):
        return False
    if verb == "let":
        return bool(re.match(r"(?:the )?\w+ know", rest)) and not rest.startswith(("you", "me", "us"))
    verbs = WORK_VERBS if joint == ", " else VERBS
    return verb in verbs and before.split()[-1] not in WORK_VERBS and bool(_OBJECT.match(rest))


@lru_cache(maxsize=4096)
def make_clause(sentence: Sentence, start: int, end: int) -> Clause:
    text = sentence.text
    whens = sentence.whens
    if " by " in text and (booked := _FOR_THEN_BY.search(text, start, end)):
        # Side by side, the two dates of "for March 16 by Friday" would be read as one.
        whens = sentence.whens_in(text[: booked.start()] + "x" * len(booked.group()) + text[booked.end() :])
    own = [when for when in whens if start <= when.start < end and not when.past]
    dates = _dates(text, own, start) if own else []
    kept, at = [], start
    for when in dates:
        if text.startswith("'s", when.end) or when.words.endswith("'s"):
            continue
        lead = text[at : when.start]
        preposition = _PREPOSITION.closes(lead)
        kept.append(lead[: preposition.start()] if preposition else lead)
        at = when.end
    plain = fluent(" ".join([*kept, text[at:end]]))

    return Clause(sentence, start, end, plain, tuple(dates))


@lru_cache(maxsize=4096)
def fluent(text: str) -> str:
    """Without fillers, broken-off words and stammered repeats."""
    if "-" in text or "…" in text or "..." in text:
        text = _BROKEN_OFF.sub(" ", text)
    text = FILLERS.remove(text)
    text = _STAMMER.sub(r"\1", _COMMAS.sub(",", text) if " ," in text or ",," in text else text)
    return _SPACE_BEFORE_STOP.sub("", text).strip(" ,")


def _dates(text: str, whens: list[When], start: int) -> list[When]:
    """A deadline ("by Friday") wins over a day that only describes something ("the room for Monday")."""
    usable = [when for when in whens if not _describes(text, when)]
    if reason := _REASON.find(text[start:]):
        usable = [when for when in usable if when.start < start + reason.start() or reason.start() < 8] or usable
    usable = [when for when in usable if not _is_aside(text, when)] or [
        when for when in usable if not _ASIDE.closes(text[: when.start])
    ]
    if suggested := [when for when in usable if _SUGGESTED.closes(text[: when.start])]:
        return [when for when in usable if when.start >= suggested[-1].start or (when.day and not suggested[-1].day)]
    deadlines = [w for w in usable if _DEADLINE.closes(text[start : w.start]) or _DEADLINE.opens(w.words)]
    if not deadlines:
        direct = [when for when in usable if not text[: when.start].endswith("for ")]
        return direct if any(when.day for when in direct) else usable
    return [
        w for w in usable if any(0 <= w.start - deadline.start <= len(deadline.words) + 5 for deadline in deadlines)
    ]


def _is_aside(text: str, when: When) -> bool:
    """ "They're closed Mondays" explains a date and is not one."""
    return bool(
        _ASIDE.closes(text[: when.start])
        or (when.words.endswith("days") and when.recurrence)
        or text[: when.start].endswith("after ")
    )


def _describes(text: str, when: When) -> bool:
    before, after = text[: when.start], text[when.end :]
    if after.startswith("'s") or when.words.endswith(("'s", "’s")):
        return not _DEADLINE.closes(before) and not before.endswith((" on ", " in "))
    if before.endswith("later than "):
        return False
    found = _DESCRIBES.closes(before) if not before.endswith(", ") else None
    if not found or before.endswith("end of "):
        return False
    following = re.match(r" ([a-z]+)", after)
    is_article = found.group().strip().lower() in ("the", "that", "a", "an")
    return not is_article or bool(following and following[1] not in STOP_WORDS)
