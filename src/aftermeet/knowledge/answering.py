"""Orders the clauses that may answer a question, and decides which of them do."""

import math
from collections.abc import Sequence
from statistics import median

from aftermeet.knowledge.judge import Judge
from aftermeet.knowledge.questions import Question
from aftermeet.knowledge.ranking import Lead, Meaning, Ranker, Scope, passage_of
from aftermeet.knowledge.scripts import main_script
from aftermeet.knowledge.sentences import focus, without_markup
from aftermeet.knowledge.weighing import IN_DOUBT, Signs, chance, model_for, signs_of
from aftermeet.knowledge.words import terms
from aftermeet_agents.domain.errors import AftermeetError
from aftermeet_agents.domain.guidelines import Clause, Evidence

FIRST_READ, MOST_READ = 5, 16
SURE = 6.0
"""With a logit this high among the first clauses, the judge reads no more."""
READ_BYTES, BRIEF_BYTES = 700, 450
A_LOGIT = 0.06
"""What a logit adds to a clause's place, where the best lead starts at 1."""
MOST_REFEREED = 3
HOPELESS, PLAIN = 0.08, 0.85
"""The reader and the referee are asked only when the best chance lies between these."""
UNREFEREED = "An answer in other words than the question's may have been missed."


def answers(
    question: Question, ranker: Ranker, meaning: Meaning | None, scope: Scope, top_k: int, judge: Judge
) -> tuple[tuple[Evidence, ...], str | None]:
    """The hits, and a notice if the reader or the referee was needed and could not be had."""
    places, signs = shortlist(question, ranker, meaning, scope, top_k, judge)
    if not places:
        return (), None
    chances, notice = {lead: chance(signs[lead], model_for(question, lead.clause)) for lead in signs}, None
    if HOPELESS < max(chances.values(), default=0) < PLAIN:
        try:
            # In a doubtful case, a clause in the question's language can answer only if it was read again.
            unread = {lead: 0.0 for lead in signs if model_for(question, lead.clause) in IN_DOUBT}
            read = refereed(question, signs, judge)
            chances |= unread | {lead: chance(read[lead], IN_DOUBT[model_for(question, lead.clause)]) for lead in read}
        except AftermeetError as error:
            notice = f"{UNREFEREED} {error.message}"
    first = max(places.values())
    peak = (max(lead.score for lead in places) + max(chances.values(), default=0)) / 2
    hits = tuple(
        lead.clause.as_evidence(peak * math.exp(places[lead] - first), chances.get(lead, 0) >= 0.5)
        for lead in list(places)[:top_k]
    )
    return hits, notice


def shortlist(
    question: Question, ranker: Ranker, meaning: Meaning | None, scope: Scope, top_k: int, judge: Judge
) -> tuple[dict[Lead, float], dict[Lead, Signs]]:
    """The place of each lead, best first, and the signs of the best that the judge read."""
    leads = ranker.leads(question, meaning, scope, max(MOST_READ, top_k))
    if not leads:
        return {}, {}
    logits = _read(question, _readable(question, leads, ranker.crosses_languages), judge)
    best, unread, middle = max(leads[0].score, 1e-6), min(logits.values()), median(logits.values())
    places = {lead: lead.score / best + A_LOGIT * logits.get(lead, unread) for lead in leads}
    leads.sort(key=lambda lead: -places[lead])
    signs = {
        lead: signs_of(question, lead.clause, ranker, meaning, logits[lead], middle)._replace(
            behind=places[leads[0]] - places[lead]
        )
        for lead in leads[: max(top_k, FIRST_READ)]
        if lead in logits
    }
    return {lead: places[lead] for lead in leads}, signs


def refereed(question: Question, signs: dict[Lead, Signs], judge: Judge) -> dict[Lead, Signs]:
    """The best clauses in the question's language, with the reader's verdict, and in English the referee's too."""
    best = [lead for lead in signs if model_for(question, lead.clause) in IN_DOUBT][:MOST_REFEREED]
    readings = judge.readings([(question.text, _briefly(question, lead.clause)) for lead in best])
    read = {lead: signs[lead]._replace(read=odds) for lead, odds in zip(best, readings, strict=True)}
    english = [lead for lead in best if model_for(question, lead.clause) == "english"]
    for lead, opinion in zip(english, judge.opinions([_pair(question, lead.clause) for lead in english]), strict=True):
        read[lead] = read[lead]._replace(**opinion._asdict())
    return read


def _readable(question: Question, leads: Sequence[Lead], crosses_languages: bool) -> Sequence[Lead]:
    """A clause in the other language that only a topic put forward is not worth fetching the larger model for."""
    own = [lead for lead in leads if main_script(lead.clause.text) in (question.script, None)]
    return (own if own and question.script == "latin" and not crosses_languages else leads)[:MOST_READ]


def _read(question: Question, leads: Sequence[Lead], judge: Judge) -> dict[Lead, float]:
    logits = judge.logits([_pair(question, lead.clause) for lead in leads[:FIRST_READ]])
    if max(logits) < SURE:
        logits += judge.logits([_pair(question, lead.clause) for lead in leads[FIRST_READ:]])
    return dict(zip(leads, logits, strict=False))


def _pair(question: Question, clause: Clause) -> tuple[str, str]:
    worded = _worded(question, clause)
    return worded, passage_of(clause.but(text=focus(worded, without_markup(clause.text), READ_BYTES)))


def _briefly(question: Question, clause: Clause) -> str:
    """In the form that the reader was tuned on."""
    text = focus(_worded(question, clause), without_markup(clause.text), BRIEF_BYTES)
    return f"{(clause.section or clause.title).rpartition(' > ')[2]}: {' '.join(text.split())}"


def _worded(question: Question, clause: Clause) -> str:
    return question.worded_like(set(terms(passage_of(clause))).__contains__)
