"""Recognises English decisions and open issues, and words them cleanly."""

import re

from aftermeet_agents.meeting.builtin.acts import Act, Clause, Reading
from aftermeet_agents.meeting.builtin.english import cues, lexicon
from aftermeet_agents.meeting.builtin.english.clauses import fluent
from aftermeet_agents.meeting.builtin.english.tasks import base_form, capitalised, shorten, terms
from aftermeet_agents.meeting.builtin.phrases import Phrases

_LONGEST = 160
_FIRM = Phrases("we'll, we will, we're [not] [going to|gonna], we are [not] [going to], we won't")
_MOVED = Phrases(
    "let's, I (propose|suggest|move|vote|say) [that] we, (I think|then) we should, (shall|should) we, why don't we"
)
_EARLIER = Phrases("(previous|last) (call|meeting|time|week|year)")
_FROM_NOW = Phrases("from now on, going forward, (from|starting) next (month|year|term|quarter)")
_DOUBT = Phrases("not, haven't, hasn't, never, once, when, until, whether, what, have, had")
_REASONS = Phrases("because, since, so that, which, but, so (we|I|it)")
_FIRM_CHOICE = Phrases("(go|going) (with|for), (stick|sticking) with, (go|going) ahead with, settle on")


def tidy(text: str) -> str:
    text = lexicon.OPENERS.trim_start(fluent(text))
    return capitalised(shorten(lexicon.TRAILERS.trim_end(text), _LONGEST)) + ("?" if text.endswith("?") else "")


def read_statement(clause: Clause) -> Reading | None:
    text = lexicon.OPENERS.trim_start(fluent(clause.text))
    if cues.UNRESOLVED.find(text):
        specific = terms(cues.UNRESOLVED.remove(text)) and len(text.split()) <= 22
        return Reading(Act.OPEN_ISSUE, clause, 0.7 if specific else 0.3, statement=tidy(text))
    if lexicon.CONDITIONS.opens(text) or lexicon.ON_THE_SPOT.find(text):
        return None
    asked = clause.sentence.is_question
    if cues.SEALING.is_all(text) and not asked and text.lower().strip(".!") != "agreed":
        return Reading(Act.DECISION, clause, 0.8)
    deciding = None if _EARLIER.find(text) else cues.DECIDING.find(text)
    if deciding and not asked and (not deciding.group().lower().endswith("decision") or deciding.start() == 0):
        lead_in = text[: deciding.start()]
        if not (lexicon.CONDITIONS.find(lead_in) or _DOUBT.find(lead_in)) and terms(text[deciding.end() :]):
            decided = text[deciding.start() :] if deciding.group().endswith(" on") else text[deciding.end() :]
            return Reading(Act.DECISION, clause, 0.85, statement=tidy(_REASONS.before(decided)))
    if cues.RATIFIED.find(text) and not asked and len(text.split()) <= 16:
        return Reading(Act.DECISION, clause, 0.65, statement=tidy(text))
    lead = _FIRM.find(text) or _MOVED.find(text)
    if not lead or lexicon.CONDITIONS.find(text[: lead.start()]) or lexicon.HEDGES.find(text):
        return None
    choice = lexicon.ADVERBS.trim_start(text[lead.end() :])
    verb = cues.CHOOSING.opens(choice)
    if not verb and "not" in lead.group() and base_form(choice.partition(" ")[0]) in lexicon.WORK_VERBS:
        verb = re.match(r"\w+", choice)
    if not verb or not terms(_REASONS.before(choice[verb.end() :])):
        return None
    first, _, rest = choice.partition(" ")
    negation = "do not " if re.search(r"not|won't", lead.group()) else ""
    statement = tidy(_REASONS.before(f"{negation}{base_form(first) or first} {rest}").rstrip("?"))
    is_firm = not asked and (
        _FIRM_CHOICE.opens(choice)
        or (_FIRM.opens(_FROM_NOW.trim_start(lexicon.OPENERS.trim_start(clause.plain))) and len(text.split()) <= 20)
    )
    return Reading(Act.DECISION if is_firm else Act.PROPOSAL, clause, 0.7 if is_firm else 0.45, statement=statement)
