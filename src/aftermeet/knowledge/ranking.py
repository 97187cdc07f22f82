"""Ranks the clauses of one state of the library, by words and by meaning together."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aftermeet.knowledge.embedding import Vectors, unit
from aftermeet.knowledge.lexical import WordIndex
from aftermeet.knowledge.questions import Question
from aftermeet.knowledge.relevance import MOST_POINTS, SHARE_OF_BEST, Candidate, bears_on, points_for
from aftermeet.knowledge.scripts import main_script
from aftermeet.knowledge.sentences import without_markup
from aftermeet.knowledge.words import Subject, subject, terms, topics
from aftermeet_agents.domain.guidelines import Clause, Evidence

CANDIDATES = 50
"""How many clauses each of the two indexes puts forward."""
SHORTLIST = 20
MEANING_WEIGHT = 0.6
SCORE_A_POINT = 0.01
"""Lifts a clause on the query's subject above one that only shares its phrasing."""
TOPIC_WEIGHT = 0.1
GLOSS_WEIGHT, KOREAN_GLOSS_WEIGHT = 0.6, 1.0
KOREAN_NOUN_WEIGHT = 0.5
"""Most syllables of a spoken question are verbs and endings, which match by chance."""
CONTEXT_WEIGHT = 0.4
"""The part of a clause's meaning that comes from its whole section."""
REPEAT_DISCOUNT = 0.85
QUESTION_MEANING_WEIGHT, QUESTION_REPEAT_DISCOUNT = 0.7, 0.6
"""An answer often shares few words with its question, and the judge should see many sections."""
FLUENT = 0.8
"""A cosine judges relevance only when the embedder reads this much of both texts."""
COMMON_COUNT, COMMON_SHARE = 5, 0.03
"""A word in more clauses than both of these says little about any one of them."""

Section = tuple[str, str | None]


@dataclass(frozen=True)
class Meaning:
    """A query's vector, and the clauses that the vector index found near it."""

    vector: Vectors
    nearest: Sequence[str]


class Scope(NamedTuple):
    """The clauses that a search may find."""

    rows: NDArray[np.intp]
    among: tuple[str, ...] | None
    """The ids of those that have a vector. None for the whole library."""


class Lead(NamedTuple):
    clause: Clause
    score: float


class _Wording(NamedTuple):
    terms: list[str]
    topics: list[str]


class _Reading(NamedTuple):
    heading: Subject
    whole: Subject
    is_fluent: bool


def passage_of(clause: Clause) -> str:
    """What is indexed: a clause often leaves its subject to the headings above it."""
    title = clause.title if any(letter.isalpha() for letter in clause.title) else None
    return "\n".join(part for part in (title, clause.section, without_markup(clause.text)) if part)


class Ranker:
    def __init__(
        self,
        clauses: Sequence[Clause],
        vectors: Mapping[str, Vectors],
        fluency: Callable[[str], float],
        cosine_excess: float | None,
        crosses_languages: bool,
        earlier: "Ranker | None" = None,
    ) -> None:
        """Without a `cosine_excess`, words alone judge what is relevant.

        Clauses that `earlier` has read are not read again.
        """
        self._cosine_excess = cosine_excess
        self.crosses_languages = crosses_languages
        self.clauses = clauses
        self.vectors = vectors
        self.scripts = {main_script(clause.text) for clause in clauses}
        self._fluency = fluency
        self._rows = {clause.chunk_id: row for row, clause in enumerate(clauses)}
        known = earlier._wordings if earlier else {}
        self._wordings: dict[str, _Wording] = {
            clause.chunk_id: known.get(clause.chunk_id) or _wording_of(clause) for clause in clauses
        }
        self._words = WordIndex([wording.terms for wording in self._wordings.values()])
        self._topics = WordIndex([wording.topics for wording in self._wordings.values()])
        self._readings: dict[str, _Reading] = {}
        self._blends = _blends_of(clauses, vectors)
        by_category: dict[str, list[int]] = defaultdict(list)
        for row, clause in enumerate(clauses):
            by_category[(clause.category or "").casefold()].append(row)
        self._whole = Scope(np.arange(len(clauses)), None)
        self._scopes = {category: self._scope_of(rows) for category, rows in by_category.items()}

    def scope(self, category: str | None) -> Scope:
        return self._scopes.get(category.strip().casefold(), self._scope_of([])) if category else self._whole

    def _scope_of(self, rows: list[int]) -> Scope:
        among = tuple(key for row in rows if (key := self.clauses[row].chunk_id) in self.vectors)
        return Scope(np.array(rows, np.intp), among if len(rows) < len(self.clauses) else None)

    def rank(self, query: str, meaning: Meaning | None, scope: Scope, top_k: int) -> tuple[Evidence, ...]:
        about = subject(query)
        fluency = self._fluency(query) if meaning else 0.0
        by_words = self._words.scores(terms(query))
        scores = self._shortlist(query, by_words, meaning, MEANING_WEIGHT * fluency, scope.rows, max(SHORTLIST, top_k))
        bears: dict[int, bool] = {}
        is_common = cache(self._is_common)
        for row, score in scores.items():
            candidate = self._candidate(self.clauses[row], meaning if fluency >= FLUENT else None)
            points = points_for(about, candidate, is_common)
            bears[row] = bears_on(about, candidate, points, len(scope.rows))
            scores[row] = score + (1 - score) * SCORE_A_POINT * min(points, MOST_POINTS)
        floor = SHARE_OF_BEST * max((score for row, score in scores.items() if bears[row]), default=0.0)
        return tuple(
            self.clauses[row].as_evidence(score, bears[row] and scores[row] >= floor)
            for row, score in self._varied(scores, REPEAT_DISCOUNT)[:top_k]
        )

    def leads(self, question: Question, meaning: Meaning | None, scope: Scope, count: int) -> list[Lead]:
        """The clauses that may answer a question, best first."""
        weight = QUESTION_MEANING_WEIGHT * self._fluency(question.text) if meaning else 0.0
        scores = self._shortlist(question.text, self._by_wording(question), meaning, weight, scope.rows, 3 * count)
        if len(scope.rows) <= count:
            # The judge has time for them all, and an answer may share no word with its question.
            own = (row for row in scope.rows.tolist() if main_script(self.clauses[row].text) == question.script)
            scores = dict.fromkeys(own, 0.0) | scores
        return [Lead(self.clauses[row], score) for row, score in self._varied(scores, QUESTION_REPEAT_DISCOUNT)[:count]]

    def cosine(self, clause: Clause, meaning: Meaning | None) -> float | None:
        """On the default embedder's scale. None when it would not be a fair one."""
        if meaning is None or self._cosine_excess is None or clause.chunk_id not in self.vectors:
            return None
        fluent = self._reading(clause).is_fluent
        return float(self.vectors[clause.chunk_id] @ meaning.vector) - self._cosine_excess if fluent else None

    def holds(self, term: str) -> bool:
        return self._words.holders(term) > 0

    def _by_wording(self, question: Question) -> Vectors:
        """Of the rules' words for something that the question names, each clause is credited with its best."""
        own = terms(question.text)
        scores, whole = self._words.scores(own), self._words.weight(own)
        gloss_weight = GLOSS_WEIGHT
        if question.script == "hangul":
            nouns, gloss_weight = question.key_terms, KOREAN_GLOSS_WEIGHT
            by_nouns = self._words.scores(nouns) * min(self._words.weight(nouns) / max(whole, 1e-6), 1)
            scores += KOREAN_NOUN_WEIGHT * (by_nouns - scores)
        for gloss in dict.fromkeys(each.formal for each in question.glosses):
            others = [[term for term in terms(phrase) if term not in own] for phrase in gloss]
            shares = [self._words.scores(each) * self._words.weight(each) / max(len(each), 1) ** 0.5 for each in others]
            scores += (1 - scores) * np.minimum(gloss_weight * np.max(shares, axis=0) / max(whole, 1e-6), 1)
        return scores

    def _shortlist(
        self, query: str, by_words: Vectors, meaning: Meaning | None, weight: float, rows: NDArray[np.intp], count: int
    ) -> dict[int, float]:
        """The clauses worth a closer look, with their scores."""
        by_words += (1 - by_words) * TOPIC_WEIGHT * self._topics.scores(sorted(subject(query).topics))
        candidates = set(_best(rows, by_words[rows], max(CANDIDATES, count)))
        candidates.update(self._rows[chunk_id] for chunk_id in (meaning.nearest if meaning else ()))
        ordered = np.array(sorted(candidates), np.intp)
        scores = weight * self._by_meaning(ordered, meaning) + (1 - weight) * by_words[ordered].astype(float)
        best = np.argsort(-scores, kind="stable")[:count]
        return dict(zip(ordered[best].tolist(), scores[best].tolist(), strict=True))

    def _by_meaning(self, rows: NDArray[np.intp], meaning: Meaning | None) -> NDArray[np.float64]:
        if meaning is None or not self.vectors:
            return np.zeros(len(rows))
        return np.asarray(np.maximum(np.vecdot(self._blends[rows], meaning.vector), 0), np.float64)

    def _varied(self, scores: Mapping[int, float], discount: float) -> list[tuple[int, float]]:
        """Best first, without letting one long section fill the list."""
        seen: set[Section] = set()
        varied: list[tuple[int, float]] = []
        for row in sorted(scores, key=lambda row: -scores[row]):
            section = _section(self.clauses[row])
            varied.append((row, scores[row] * (discount if section in seen else 1.0)))
            seen.add(section)
        return sorted(varied, key=lambda entry: -entry[1])

    def _candidate(self, clause: Clause, meaning: Meaning | None) -> Candidate:
        reading = self._reading(clause)
        return Candidate(reading.heading, reading.whole, self.cosine(clause, meaning))

    def _reading(self, clause: Clause) -> _Reading:
        if (reading := self._readings.get(clause.chunk_id)) is None:
            passage = passage_of(clause)
            reading = _Reading(
                subject(clause.section or clause.title), subject(passage), self._fluency(passage) >= FLUENT
            )
            self._readings[clause.chunk_id] = reading
        return reading

    def _is_common(self, word: str) -> bool:
        holders = min(map(self._words.holders, terms(word)), default=0)
        return max(holders, self._words.holders(word)) > max(COMMON_COUNT, COMMON_SHARE * len(self.clauses))


def _section(clause: Clause) -> Section:
    return clause.document_id, clause.section


def _wording_of(clause: Clause) -> _Wording:
    passage = passage_of(clause)
    return _Wording(terms(passage), sorted(topics(passage)))


def _blends_of(clauses: Sequence[Clause], vectors: Mapping[str, Vectors]) -> Vectors:
    """For each clause its vector mixed with its section's, or zeros if it has none."""
    sums: dict[Section, Vectors] = {}
    for clause in clauses:
        if (vector := vectors.get(clause.chunk_id)) is not None:
            section = _section(clause)
            sums[section] = sums[section] + vector if section in sums else vector
    contexts = dict(zip(sums, unit(np.array(list(sums.values()))), strict=True))
    blends = np.zeros((len(clauses), len(next(iter(vectors.values()), ()))), np.float32)
    for row, clause in enumerate(clauses):
        if (vector := vectors.get(clause.chunk_id)) is not None:
            blends[row] = (1 - CONTEXT_WEIGHT) * vector + CONTEXT_WEIGHT * contexts[_section(clause)]
    return blends


def _best(rows: NDArray[np.intp], scores: Vectors, count: int) -> list[int]:
    """The rows of the highest scores above 0. Of equal ones, the first."""
    least = np.partition(scores, -count)[-count] if len(scores) > count else 0
    places = np.flatnonzero(scores >= least if least else scores > 0)
    best: list[int] = rows[places[np.argsort(-scores[places], kind="stable")[:count]]].tolist()
    return best
