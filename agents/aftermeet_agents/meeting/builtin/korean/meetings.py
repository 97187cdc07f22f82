"""Recognises a Korean clause that proposes or announces a meeting, and names the meeting."""

import re

from aftermeet_agents.meeting.builtin.acts import Act, Clause, Reading, Task
from aftermeet_agents.meeting.builtin.korean import cues, lexicon
from aftermeet_agents.meeting.builtin.korean.tasks import content_words
from aftermeet_agents.meeting.builtin.korean.words import bare, is_inflected, open_ending, predicate, terms

_UNNAMED = frozenset({"회의", "미팅", "모임", "후속"})
_ASIDES = r"(?:[은는을를이가도]|으?로)? ?(?:(?:\S{1,20}에서|한 ?번|다시|같이|좀|더|[은는]) ?){0,4}"
_HOLD_VERBS = "하|해|잡|잡아|잡으|진행|진행하|진행해|갖|가지|여|열|열어|개최|개최하|정하"
_HOLDING = re.compile(rf"{_ASIDES}(?:{_HOLD_VERBS})?(?:도록 하)?")
_TOGETHER = re.compile(r"같이|함께|모여서|만나서|다 같이")


def read_meeting(clause: Clause) -> Reading | None:
    text = open_ending(clause.plain)
    announcing = cues.ANNOUNCING.closes(text)
    ending = announcing or cues.JOINTLY.closes(text)
    head = (text[: ending.start()] if ending else text).strip()
    has_time = any(when.time for when in clause.dates)
    is_own_work = bool(lexicon.FIRST_PERSON & set(text.split()))
    title = _named(head) if clause.dates or (ending and not announcing) else None
    if title and (is_own_work or head.endswith(("잡", "잡으"))) and announcing and not has_time:
        return None
    if not title and ending and clause.dates and not is_own_work and "까지" not in clause.text:
        title = _gathering(head, has_time)
    if not title or "안건" in title:
        return None
    about = terms(title) - _UNNAMED
    strength = 0.75 if has_time else 0.6 if clause.dates else 0.4
    settled = (bool(announcing) or not ending) and not clause.sentence.is_question
    return Reading(Act.MEETING, clause, strength, Task(title, "회의", about, points_back=not about), settled=settled)


def _named(head: str) -> str | None:
    """The title in "예산 회의는 (3시에) 하죠"."""
    at = 0
    while noun := lexicon.MEETING_NOUNS.find(head[at:]):
        at += noun.end()
        if _HOLDING.fullmatch(head[at:]):
            said = content_words(head[:at])
            return " ".join(word for word in said[-5:] if not is_inflected(word) and not word.endswith("에서"))
    return None


def _gathering(head: str, has_time: bool) -> str | None:
    before, _, verb = head.rpartition(" ")
    subject = [word for word in content_words(_TOGETHER.sub("", before)) if not word.endswith("에서")]
    if cues.GATHERING.is_all(verb) and (not verb.startswith(("보", "봐")) or has_time or not subject):
        return " ".join([*map(bare, subject[-4:]), "회의"]) if subject else "후속 회의"
    found = predicate(_TOGETHER.sub("", head))
    discusses = re.search(r"(?:논의|얘기|이야기)(?:하|해)$", head) and has_time
    if discusses or (_TOGETHER.search(head) and found and has_time):
        return " ".join([*subject[-4:], found.verb if found else "논의"]).strip() if subject else "후속 회의"
    return None
