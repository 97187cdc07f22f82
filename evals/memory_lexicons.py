"""Fits memory's models of a sentence: whether it states what was settled, and what sort of thing it settles."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from aftermeet.transcripts import read_transcript
from aftermeet_agents.domain.memory import BINDING, Fact
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.meeting.builtin.analyst import BuiltinAnalyst
from aftermeet_agents.meeting.builtin.evidence import Features
from aftermeet_agents.meeting.builtin.korean.words import split_particle, verb_inside
from aftermeet_agents.meeting.builtin.networks import Lexicon
from aftermeet_agents.memory.comparing import position_of_fact
from aftermeet_agents.memory.comparing.vocabulary import stem
from aftermeet_agents.memory.hearing import Passage
from aftermeet_agents.memory.hearing.positions import positions
from aftermeet_agents.memory.hearing.remarks import remarks_in
from aftermeet_agents.memory.hearing.rulings import Saying, features_of, sayings_in
from aftermeet_agents.memory.hearing.talk import Talk
from aftermeet_agents.memory.weighing import sorts
from aftermeet_agents.memory.weighing.usage import COMMONEST
from evals.corpus import WrittenMeeting, read_corpus
from evals.memory import Pair

LATER, WRITTEN, NEWS = 0.3, 0.4, 2.0
"""What a sentence counts for if it is from a pair's later meeting, the analyst's corpus, or talk that is only news."""
LEAST_WEIGHT = 0.01


@dataclass(frozen=True)
class Row:
    features: Features
    targets: Sequence[bool]
    weight: float = 1


def passage_of(text: str, date: dt.date) -> Passage:
    meeting = Meeting(id="", title="", transcript=read_transcript(text), date=date, timezone="UTC")
    found = BuiltinAnalyst().analyze(meeting)
    return Passage(meeting, 1, found.decisions, found.open_issues)


def sayings_of(passage: Passage) -> list[Saying]:
    talk = Talk(remarks_in(passage.meeting))
    return [] if talk.is_loose else sayings_in(talk, positions(talk, passage))


def rulings_of_news(text: str) -> Iterator[Row]:
    """Talk that settles nothing, with " / " between its turns."""
    sayings = sayings_of(passage_of(text.replace(" / ", "\n"), dt.date(2026, 3, 3)))
    yield from (Row(features_of(sayings, at), [False], NEWS) for at in range(len(sayings)))


def rulings_of_pair(pair: Pair, weight: float) -> Iterator[Row]:
    """A later meeting is about carrying things out, so what no rule takes for a decision there is none."""
    if pair.rulings is None:
        return
    sayings = sayings_of(passage_of(pair.earlier, pair.earlier_date))
    for at, saying in enumerate(sayings):
        if saying.text not in pair.restated:
            yield Row(features_of(sayings, at), [saying.text in pair.rulings], weight)
    sayings = sayings_of(passage_of(pair.later, pair.later_date))
    yield from (Row(features_of(sayings, at), [False], LATER) for at, each in enumerate(sayings) if not each.binding)


def rulings_of_written(meeting: WrittenMeeting) -> Iterator[Row]:
    """The corpus marks no limits, so what a rule binds and it leaves unmarked is left out."""
    sayings = sayings_of(passage_of("\n".join(meeting.lines), meeting.date))
    marks = [mark for mark in meeting.marks if mark.act == "D"]
    for at, saying in enumerate(sayings):
        sentence = saying.remarks[0].sentence
        is_marked = any(mark.line in sentence.lines and mark.before.endswith(sentence.verbatim) for mark in marks)
        if is_marked or not saying.binding:
            yield Row(features_of(sayings, at), [is_marked], WRITTEN)


def sort_of(pair: Pair, facts: Sequence[Fact]) -> Iterator[Row]:
    marked = (
        fact
        for fact in facts
        if fact.kind in BINDING and any(fact.latest.quote.text in each for each in pair.rulings or ())
    )
    if pair.kind in sorts.SORTS and (fact := next(marked, None)):
        yield Row(sorts.features_of(position_of_fact(fact)), [pair.kind == each for each in sorts.SORTS])


def word_counts() -> dict[str, NDArray[np.generic]]:
    """Of the written corpus, by stem. No measuring set adds a word."""
    speech = " ".join(line.partition(": ")[2] for meeting in read_corpus() for line in meeting.lines).lower()
    counts = Counter[str]()
    for word, count in Counter(re.findall("[a-z]{2,}|[가-힣]+", speech)).items():
        verb = None if word.isascii() else verb_inside(word)
        counts[stem(word) if word.isascii() else (verb.noun or verb.stem) if verb else split_particle(word)[0]] += count
    words = sorted(counts)
    return {
        "words": np.frombuffer("\n".join(words).encode(), np.uint8),
        "counts": np.array([min(counts[word], COMMONEST) for word in words], np.uint16),
    }


def fit_lexicon(rows: Sequence[Row], strength: float) -> Lexicon:
    """`strength` is scikit-learn's C. A feature that only one row has is dropped."""
    every_key = np.fromiter((key for row in rows for key in row.features), np.uint32)
    values = np.fromiter((value for row in rows for value in row.features.values()), np.float32)
    keys, columns, counts = np.unique(every_key, return_inverse=True, return_counts=True)
    matrix = csr_matrix((values, columns, np.cumsum([0, *(len(row.features) for row in rows)])))[:, counts > 1]
    models = [
        LogisticRegression(
            C=strength, solver="liblinear", dual=True, intercept_scaling=3, tol=0.05, random_state=0
        ).fit(matrix, targets, sample_weight=[row.weight for row in rows])
        for targets in np.array([row.targets for row in rows]).T
    ]
    weights = np.array([model.coef_[0] for model in models], np.float32).T
    useful, scale = np.abs(weights).max(axis=1) >= LEAST_WEIGHT, np.abs(weights).max(axis=0) / 127
    bias = np.array([model.intercept_[0] for model in models], np.float32)
    return Lexicon(keys[counts > 1][useful], np.round(weights[useful] / scale).astype(np.int8), scale, bias)
