"""Recognises English remarks about something said before: yes, no, a new date, never mind."""

import re
from dataclasses import replace

from aftermeet_agents.meeting.builtin.acts import Act, Clause, Reading
from aftermeet_agents.meeting.builtin.english import cues, lexicon
from aftermeet_agents.meeting.builtin.english.clauses import make_clause
from aftermeet_agents.meeting.builtin.english.tasks import terms
from aftermeet_agents.meeting.builtin.phrases import Phrases

_MAKE_IT = re.compile(r"(?i)\b(?:make|move|push) (?:that|it)\b")
_HESITATION = Phrases("oh, ah, well, sorry, so, and, then, hmm")


def read_answer(whole: Clause, others: list[Reading]) -> Reading | None:
    """The yes or no with which a sentence opens. Its dates are left to the `others` readings of the sentence."""
    text = _HESITATION.trim_start(whole.plain)
    bare = replace(whole, dates=()) if whole.dates else whole
    if cues.UNABLE.find(text) and not re.search(r"\bcan't (?:wait|hear|see|believe|remember)", text):
        return Reading(Act.REFUSAL, bare, settled=True, terms=terms(cues.UNABLE.remove(text)))
    if (cues.NO.opens(text) and not cues.NO_OBJECTION.find(text)) or (whole.sentence.whens and cues.BAD_DAY.find(text)):
        return None if any(other.act is Act.CANCELLATION for other in others) else Reading(Act.REFUSAL, bare)
    if whole.sentence.is_question or re.match(r"\w+,? but\b", text):
        return None
    rest = lexicon.ATTITUDES.trim_start(lexicon.OPENERS.trim_start(text))

    if any(cues.TAKING_IT.is_all(part) for part in rest.split(",")[:2]):
        return Reading(Act.ACCEPTANCE, bare if others else whole, settled=True)
    if any(other.task and other.task.points_back and other.act is not Act.MEETING for other in others):
        return None
    if cues.YES.opens(text) or cues.YES.opens(rest) or cues.SEALING.opens(rest):
        return Reading(Act.ACCEPTANCE, bare)
    if cues.WEAK_YES.opens(text) and (others or len(text.split()) <= 4):
        return Reading(Act.ACCEPTANCE, bare, 0.5)
    return None


def read_cancellation(clause: Clause) -> Reading | None:
    text = re.sub(r"^[A-Z]\w+, ", "", lexicon.OPENERS.trim_start(clause.plain))
    if clause.sentence.is_question or lexicon.CONDITIONS.opens(text) or "forget to" in text:
        return None
    order = cues.NEGATIVE_ORDER.opens(text)
    cue = cues.CANCELLING.find(text)
    if not cue and not (order and text[order.end() :].strip().partition(" ")[0] in lexicon.WORK_VERBS):
        return None
    cue = cue or order
    assert cue
    after = lexicon.TAILS.before(re.split(r"[,;—]", text[cue.end() :])[0])
    about = terms(after) or terms(text[: cue.start()].rpartition(",")[2])
    if clause.dates and not about:
        return None
    named = frozenset(term for term in about if not {term, term + "e"} & lexicon.WORK_VERBS)
    return Reading(
        Act.CANCELLATION,
        clause,
        terms=named or (about if len(after.split()) > 2 else frozenset()),
        settled=True,
    )


def read_date(clause: Clause) -> Reading | None:
    """ "By Friday.", "Make that Monday", "The report can wait until the 12th"."""
    if unable := cues.UNABLE.find(clause.text):
        # "Make it tomorrow, I won't read it tonight": only what comes before the excuse is on offer.
        end = clause.start + max(0, clause.text.rfind(",", 0, unable.start()))
        clause = make_clause(clause.sentence, clause.start, end)
    if not clause.dates or cues.NOT_DATE_TALK.find(clause.text) or cues.BAD_DAY.find(clause.text):
        return None
    moved = bool(cues.MOVING.find(clause.text))
    about = terms(cues.DATE_TALK.remove(cues.MOVING.remove(lexicon.OPENERS.trim_start(clause.plain))))
    first = clause.dates[0]
    leads = not terms(clause.sentence.text[: first.start]) and clause.sentence.text.startswith(",", first.end)
    is_clear = not about or (leads and len(about) < 3) or bool(_MAKE_IT.search(clause.text))
    return Reading(Act.CORRECTION, clause, 0.7 if is_clear else 0.4, settled=moved, terms=about)
