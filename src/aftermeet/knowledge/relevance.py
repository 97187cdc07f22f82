"""Decides whether a clause bears on a query, or is only the nearest one.

A rank cannot say that, since some clause always comes first. So the signs of a shared subject are added up and held
against a bar, which rises with the library: among more clauses, some will resemble any query by chance.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from aftermeet.knowledge.words import Subject

# Points for each sign.
TOPIC = 2.0
WORD = 1.0
COMMON_WORD = 0.4
IN_HEADING = 0.8
REPEATED = 0.5
"""This and the one above are shares added to a word's points: a title's word that the quote repeats is its subject."""
AMOUNTS = 0.4

# With a small library, and with a large one.
POINTS_NEEDED = (1.4, 2.25)
COSINE_NEEDED = (0.36, 0.55)
SMALL_LIBRARY, LARGE_LIBRARY = 10, 2000

COSINE_A_POINT = 0.07
MOST_POINTS = 4.0
"""Shared words make up for a low cosine only so far: a long quote shares some with anything."""
SHORT_QUERY = 2
SHARE_OF_BEST = 0.7
"""A clause that scores under this share of the best hit's score is left off the card."""


@dataclass(frozen=True)
class Candidate:
    heading: Subject
    whole: Subject
    cosine: float | None
    """None where the embedder is missing, or cannot read the query or the clause."""


def bears_on(query: Subject, clause: Candidate, points: float, library_size: int) -> bool:
    if clause.cosine is not None:
        return clause.cosine + COSINE_A_POINT * min(points, MOST_POINTS) >= _bar(COSINE_NEEDED, library_size)
    # A query of a word or two cannot collect many points, but it can be matched in full.
    in_full = query.length <= SHORT_QUERY and all(clause.whole.mentions(word) for word in query.words)
    return points >= _bar(POINTS_NEEDED, library_size) or (in_full and bool(query.words))


def points_for(query: Subject, clause: Candidate, is_common: Callable[[str], bool]) -> float:
    topics = query.topics & clause.whole.topics
    points = TOPIC * len(topics) + IN_HEADING * len(topics & clause.heading.topics)
    for word in filter(clause.whole.mentions, query.words):
        stress = 1 + IN_HEADING * clause.heading.mentions(word) + REPEATED * (word in query.repeated)
        points += stress * (COMMON_WORD if is_common(word) else WORD)
    return points + AMOUNTS * (query.has_amount and clause.whole.has_amount)


@lru_cache(maxsize=16)
def _bar(ends: tuple[float, float], library_size: int) -> float:
    growth = math.log(max(library_size, SMALL_LIBRARY) / SMALL_LIBRARY) / math.log(LARGE_LIBRARY / SMALL_LIBRARY)
    return ends[0] + (ends[1] - ends[0]) * min(growth, 1.0)
