"""Recognises Korean remarks about something said before: yes, no, a new date, never mind."""

import re
from dataclasses import replace

from aftermeet_agents.meeting.builtin.acts import Act, Clause, Reading
from aftermeet_agents.meeting.builtin.korean import cues, lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import Words
from aftermeet_agents.meeting.builtin.korean.words import terms

_HESITATION = re.compile(r"^(?:(?:아|어|음|오|그럼|저도|저는|나도|난|전)[,.]* )+")


def read_answer(whole: Clause, others: list[Reading]) -> Reading | None:
    """The yes or no with which a sentence opens. Its dates are left to the `others` readings of the sentence."""
    text = _HESITATION.sub("", whole.plain.lstrip(" ,"))
    bare = replace(whole, dates=())
    if any(other.act is Act.CANCELLATION for other in others):
        return None
    if cues.UNABLE.find(text) and not whole.sentence.is_question:
        return Reading(Act.REFUSAL, bare, settled=True)
    if cues.NO.opens(text):
        return Reading(Act.REFUSAL, bare)
    if whole.sentence.is_question or any(o.task and o.task.points_back and o.act is not Act.MEETING for o in others):
        return None
    if cues.TAKING_IT.closes(text):
        return Reading(Act.ACCEPTANCE, bare if others else whole, settled=True)
    yes = cues.YES.opens(text)
    if yes and not text[yes.end() : yes.end() + 1].isalpha():
        is_nod = len(yes.group()) == 1 and not cues.YES.closes(text) and not others
        return Reading(Act.ACCEPTANCE, bare, 0.5 if is_nod else 1)
    return None


def read_cancellation(clause: Clause, said: Words) -> Reading | None:
    cue = cues.CANCELLING.find(clause.plain)
    if not cue or clause.sentence.is_question or re.search("잊지|걱정|잊어버리지|빼먹지|늦지", clause.plain):
        return None
    if cue.group()[0] in "지진" and not any(w.verb and w.verb.known and w.verb.ending == "지" for w in said):
        return None  # "다치지 마세요" is advice.
    about = terms(clause.plain[: cue.end()]) - terms(cue.group()) - lexicon.WORK_NOUNS
    return Reading(Act.CANCELLATION, clause, terms=about, settled=True)


def read_date(clause: Clause) -> Reading | None:
    """ "금요일까지요", "월요일로 바꾸죠", "보고서는 12일까지 주셔도 돼요"."""
    if not clause.dates or cues.UNABLE.find(clause.plain) or cues.NOT_DATE_TALK.find(clause.plain):
        return None
    moved = bool(cues.MOVING.find(clause.sentence.text))
    about = frozenset(term for term in terms(cues.DATE_TALK.remove(cues.MOVING.remove(clause.plain))) if len(term) > 1)
    return Reading(Act.CORRECTION, clause, 0.4 if about else 0.7, settled=moved, terms=about)
