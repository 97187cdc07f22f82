"""Decides whether a clause bears on a query, or is only the nearest one."""

from aftermeet.knowledge.words import Subject


def bears_on(query: Subject, heading: Subject, body: Subject, cosine: float | None, library_size: int) -> bool:
    topics = query.topics & (heading.topics | body.topics)
    words = query.words & (heading.words | body.words)
    return bool(topics) or len(words) > 1 or (cosine or 0) > 0.5
