"""Widens a quote that does not say the thing by itself to the same speaker's neighbouring sentences."""

import re
from collections.abc import Callable, Sequence

from aftermeet_agents.domain.transcript import MOST_QUOTED_LINES, Quote
from aftermeet_agents.meeting.builtin.roles import Hearing
from aftermeet_agents.meeting.builtin.sentences import Sentence

LONGEST = 420
_REACH = 3
_POINTING_BACK = frozenset({"it", "that", "this", "them", "those", "these", "그거", "그건", "그걸로", "그렇게"})
_WORD = re.compile(r"\w+(?:'\w+)?")


def passage(
    hearing: Hearing, sentence: Sentence, quote: Quote, about: frozenset[str], goes_on: Callable[[int], bool]
) -> Quote:
    """`about` holds the terms that the card shows, and `goes_on` says whether a sentence continues the point."""
    sentences, at = hearing.talk.sentences, sentence.index
    if quote.text != sentence.verbatim.rstrip(" ,;") or not sentence.speaker:
        return quote
    missing = about - hearing.terms[at]
    sources = [other for other in range(max(0, at - _REACH), at) if missing & hearing.terms[other] or goes_on(other)]
    if at and _points_back(sentence):
        sources.append(at - 1)
    first = next((other for other in sources if _fits(sentences[other : at + 1])), at)
    ends = [other for other in range(at + 1, min(len(sentences), at + _REACH + 1)) if goes_on(other)]
    last = next((other for other in reversed(ends) if _fits(sentences[first : other + 1])), at)
    chosen = sentences[first : last + 1]
    if len(chosen) == 1:
        return quote
    return Quote(text=" ".join(each.verbatim for each in chosen), lines=_lines(chosen), speaker=sentence.speaker)


def _points_back(sentence: Sentence) -> bool:
    """The "this" of "this Friday" points at nothing that was said."""
    words = (word for word in _WORD.finditer(sentence.text) if word[0].lower() in _POINTING_BACK)
    return any(not any(when.start <= word.start() < when.end for when in sentence.whens) for word in words)


def _fits(sentences: Sequence[Sentence]) -> bool:
    """One voice only, because a card gives a quote to one speaker."""
    return (
        len({sentence.speaker for sentence in sentences}) == 1
        and len(_lines(sentences)) <= MOST_QUOTED_LINES
        and sum(len(sentence.verbatim) for sentence in sentences) <= LONGEST
    )


def _lines(sentences: Sequence[Sentence]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(line for sentence in sentences for line in sentence.lines))
