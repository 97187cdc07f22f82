"""Weighs what speaks for a clause being the answer to a question. `evals.question_fitting` writes the weights."""

import json
import math
import re
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from aftermeet.knowledge import english, korean
from aftermeet.knowledge.questions import Question
from aftermeet.knowledge.ranking import Meaning, Ranker, passage_of
from aftermeet.knowledge.scripts import main_script
from aftermeet.knowledge.sentences import overlaps, sentences_of, without_markup
from aftermeet.knowledge.words import terms
from aftermeet_agents.domain.guidelines import Clause

Model = Literal["english", "refereed", "korean", "korean_read", "across"]
IN_DOUBT: dict[Model, Model] = {"english": "refereed", "korean": "korean_read"}
"""The model that takes over from each in a doubtful case."""

WEIGHTS = Path(__file__).with_name("weights.json")
MOST_LOGIT, ON_SUBJECT = 5.0, -5.0
USUAL_COSINE = 0.4
FEW_CLAUSES, MANY_CLAUSES = 3, 300
SHORTEST, LONGEST, MOST_FOUND = 20, 120, 6
"""Few of the questions that the weights were fitted on have fewer or more characters, or more key words in a clause."""
_FIGURE = re.compile(rf"\d|\b(?:{'|'.join(english.NUMBERS.split())})\b", re.IGNORECASE)
_REFERENCE = re.compile(r"<[^<>]*>|\[[^][]*\d\. ?]|제\s?\d+[조항호장](?:의\d+)?|^\d+\.")


class Signs(NamedTuple):
    """As weights, a logistic regression."""

    logit: float = 0
    margin: float = 0
    """How far the judge puts the clause above the middle one of those it read."""
    behind: float = 0
    """How far its place is below the first hit's."""
    answerable: float = 0
    likeness: float = 0
    weakest: float = 0
    """These three are the referee's `Opinion`."""
    read: float = 0
    """The reader's log odds."""
    cosine: float = 0
    share: float = 0
    """Of the question's key words, the share that the clause has."""
    found: float = 0
    """The logarithm of their number."""
    glossed: float = 0
    """Of the question's everyday words, the share that the clause has a rule's word for."""
    unheard: float = 0
    """The share of key words that no clause has, times `size`: a large library that never says "gym" has no rule."""
    lacking: float = 0
    """The judge's score when the clause lacks a key word: a near miss scores high on all the other words."""
    novel: float = 0
    """The same when every clause lacks one, times `size`."""
    covered: float = 0
    """Among few clauses none matches by chance, so one that covers the question needs less from the judge."""
    particular: float = 0
    no_figure: float = 0
    """The question wants a quantity, and the nearest sentence has none."""
    defers: float = 0
    """That sentence leaves the matter to another document."""
    length: float = 0
    """The logarithm of the question's. A story around a question lowers every other score."""
    size: float = 0
    """0 for a few clauses, to 1 for hundreds."""
    constant: float = 1


ACROSS_LANGUAGES = Signs(logit=0.8, covered=3.0, size=-0.6, constant=1.6)
"""Set by hand: there are too few such questions to fit them."""


def signs_of(
    question: Question, clause: Clause, ranker: Ranker, meaning: Meaning | None, logit: float, middle: float
) -> Signs:
    size = min(math.log(max(len(ranker.clauses) / FEW_CLAUSES, 1)) / math.log(MANY_CLAUSES / FEW_CLAUSES), 1)
    passage, cosine = passage_of(clause), ranker.cosine(clause, meaning)
    holds = set(terms(passage)).__contains__
    found, known = question.found_in(holds), question.found_in(ranker.holds)
    closeness = max(min(logit, MOST_LOGIT) - ON_SUBJECT, 0)
    sentence = _nearest_sentence(question.worded_like(holds), without_markup(clause.text))
    return Signs(
        logit=min(logit, MOST_LOGIT),
        margin=logit - middle,
        cosine=USUAL_COSINE if cosine is None else cosine,
        share=(sum(found) + 0.5) / (len(found) + 1),
        found=math.log1p(min(sum(found), MOST_FOUND)),
        glossed=question.glossed_in(holds) / (len(question.glosses) + 0.5),
        unheard=size * known.count(False) / max(len(known), 1),
        lacking=closeness * (not all(found)),
        novel=closeness * size * (not all(known)),
        covered=(1 - size) * question.covered_by(passage) ** 2,
        particular=question.wants_particular,
        no_figure=question.wants_quantity and not _FIGURE.search(_REFERENCE.sub("", sentence)),
        defers=any(cue in sentence for cue in korean.DEFERRALS),
        length=math.log(min(max(len(question.text), SHORTEST), LONGEST)),
        size=size,
    )


def _nearest_sentence(query: str, text: str) -> str:
    sentences = [text[start:end] for start, end in sentences_of(text)] or [text]
    shared = overlaps(query, sentences)
    return sentences[shared.index(max(shared))]


def model_for(question: Question, clause: Clause) -> Model:
    if main_script(clause.text) not in (question.script, None):
        return "across"
    return "korean" if question.script == "hangul" else "english"


def chance(signs: Signs, model: Model) -> float:
    return 1 / (1 + math.exp(-sum(sign * weight for sign, weight in zip(signs, _weights()[model], strict=True))))


@cache
def _weights() -> dict[str, Signs]:
    fitted = json.loads(WEIGHTS.read_text("utf-8"))
    return {"across": ACROSS_LANGUAGES} | {model: Signs(**weights) for model, weights in fitted.items()}
