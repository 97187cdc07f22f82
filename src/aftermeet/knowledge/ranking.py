"""Ranks the clauses of one state of the library, by words and by meaning together."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from aftermeet.knowledge.embedding import Vectors
from aftermeet.knowledge.lexical import WordIndex
from aftermeet.knowledge.relevance import bears_on
from aftermeet.knowledge.words import Subject, subject, terms
from aftermeet_agents.domain.guidelines import Clause, Evidence

CANDIDATES = 50
"""How many clauses each of the two indexes puts forward."""
MEANING_WEIGHT = 0.6
TOPIC_WEIGHT = 0.15


@dataclass(frozen=True)
class Meaning:
    """A query's vector, and the clauses that the vector index found near it."""

    vector: Vectors
    nearest: Sequence[str]


def passage_of(clause: Clause) -> str:
    """What is indexed: a clause often leaves its subject to the headings above it."""
    return "\n".join(part for part in (clause.title, clause.section, clause.text) if part)


class Ranker:
    def __init__(
        self, clauses: Sequence[Clause], vectors: Mapping[str, Vectors], fluency: Callable[[str], float]
    ) -> None:
        self.clauses = clauses
        self.vectors = vectors
        self._fluency = fluency
        self._rows = {clause.chunk_id: row for row, clause in enumerate(clauses)}
        self._words = WordIndex([terms(passage_of(clause)) for clause in clauses])
        self._topics = WordIndex([sorted(subject(passage_of(clause)).topics) for clause in clauses])
        self._subjects: dict[int, tuple[Subject, Subject]] = {}

    def rows_in(self, category: str | None) -> list[int]:
        if not category:
            return list(range(len(self.clauses)))
        wanted = category.strip().casefold()
        return [row for row, clause in enumerate(self.clauses) if (clause.category or "").casefold() == wanted]

    def rank(self, query: str, meaning: Meaning | None, rows: Sequence[int], top_k: int) -> tuple[Evidence, ...]:
        about = subject(query)
        by_words = (1 - TOPIC_WEIGHT) * self._words.scores(terms(query))
        by_words += TOPIC_WEIGHT * self._topics.scores(sorted(about.topics))
        allowed = np.asarray(rows, dtype=np.intp)
        best = allowed[np.argsort(-by_words[allowed], kind="stable")[: max(CANDIDATES, top_k)]]
        candidates = {int(row) for row in best if by_words[row] > 0}
        candidates.update(self._rows[chunk_id] for chunk_id in (meaning.nearest if meaning else ()))
        fluency = self._fluency(query) if meaning else 0.0
        weight = MEANING_WEIGHT * fluency
        scored: list[tuple[float, int, float | None]] = []
        for row in candidates:
            cosine = self._cosine(row, meaning)
            score = weight * max(cosine or 0.0, 0.0) + (1 - weight) * float(by_words[row])
            scored.append((score, row, cosine if fluency >= 0.5 else None))
        scored.sort(key=lambda entry: (-entry[0], entry[1]))
        return tuple(
            _evidence(self.clauses[row], score, bears_on(about, *self._subject(row), cosine, len(rows)))
            for score, row, cosine in scored[:top_k]
        )

    def _cosine(self, row: int, meaning: Meaning | None) -> float | None:
        vector = self.vectors.get(self.clauses[row].chunk_id)
        return None if meaning is None or vector is None else float(vector @ meaning.vector)

    def _subject(self, row: int) -> tuple[Subject, Subject]:
        if row not in self._subjects:
            clause = self.clauses[row]
            self._subjects[row] = subject(f"{clause.title}\n{clause.section or ''}"), subject(clause.text)
        return self._subjects[row]


def _evidence(clause: Clause, score: float, relevant: bool) -> Evidence:
    return Evidence(
        chunk_id=clause.chunk_id,
        document_id=clause.document_id,
        title=clause.title,
        section=clause.section,
        category=clause.category,
        source=clause.source,
        excerpt=clause.text,
        similarity_score=round(min(score, 1.0), 4),
        relevant=relevant,
    )
