"""What a statement holds: its subject, what it chooses, its figures and days, and what it rules out."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from zoneinfo import ZoneInfo

from aftermeet_agents.domain.memory import Fact
from aftermeet_agents.memory.comparing.choices import PLACE, THING, Choice
from aftermeet_agents.memory.comparing.clauses import Ban, Clause, clauses_in, sentences_in
from aftermeet_agents.memory.comparing.cues import begins_with, says
from aftermeet_agents.memory.comparing.figures import Figure, Time
from aftermeet_agents.memory.comparing.phrases import Word, words_in

LONGEST = 1200
"""In characters. What goes beyond it is no single statement."""
FEW_WORDS = 4


@dataclass(frozen=True, eq=False)
class Position:
    """Read only as far as it is asked, since most are only ever asked for their keys."""

    text: str
    context: str
    reference: dt.datetime
    is_errand: bool = False
    """A to-do or an event: it carries out a choice, and its day may be only when someone will see to it."""
    is_event: bool = False
    typed: str = ""
    """What the operator has added. A choice or a figure in it stands for those of the text."""
    close: str = ""
    """The part of the talk that is nearest: a fact's quote, or an action's own turn and the remark before it."""

    @cached_property
    def own_keys(self) -> frozenset[str]:
        return keys_of(_plain_words(f"{self.text}\n{self.typed}"))

    @cached_property
    def keys(self) -> frozenset[str]:
        """Two positions that share none are never related."""
        leans = self.is_errand or sum(not word.is_name for word in _plain_words(self.text)) <= FEW_WORDS
        return self.own_keys | keys_of(_plain_words(self.context)) if leans else self.own_keys

    @cached_property
    def clauses(self) -> list[Clause]:
        heard, typed = self._read(self.text), self._read(self.typed)
        if any(choice.is_firm for clause in typed for choice in clause.choices):
            chosen = {word.key for clause in heard for choice in clause.choices for word in choice.words}
            heard = [
                replace(each, choices=(), words=tuple(w for w in each.words if w.key not in chosen)) for each in heard
            ]
        if any(clause.figures for clause in typed):
            heard = [replace(clause, figures=()) for clause in heard]
        return [*heard, *typed]

    @cached_property
    def nearby(self) -> list[Clause]:
        return self._read(self.context)

    @cached_property
    def words(self) -> list[Word]:
        """Those that are not ruled out."""
        left = {word.key for ban in self.bans if ban.is_left for word in ban.words[-1:]}
        left -= {word.key for each in self.clauses if each.bans for word in each.words}
        return [word for clause in self.clauses for word in clause.words if word.key not in left]

    @cached_property
    def choices(self) -> list[Choice]:
        return [choice for clause in self.clauses for choice in clause.choices]

    @cached_property
    def figures(self) -> list[Figure]:
        return [figure for clause in self.clauses for figure in clause.figures]

    @cached_property
    def times(self) -> list[Time]:
        return [time for clause in self.clauses for time in clause.times]

    @cached_property
    def bans(self) -> list[Ban]:
        return [ban for clause in self.clauses for ban in clause.bans]

    @cached_property
    def subject(self) -> list[Word]:
        """What it is about, by its own words."""
        banned = [word for ban in self.bans if not ban.is_left for word in ban.words]
        return self._unchosen([*self.words, *banned])

    @cached_property
    def around(self) -> list[Word]:
        """What the nearby talk is about."""
        banned = [word for clause in self.nearby for ban in clause.bans for word in ban.words]
        return self._unchosen([*(word for clause in self.nearby for word in clause.words), *banned])

    @cached_property
    def heading(self) -> list[Word]:
        """The first line of the nearby talk, which for a fact is its subject."""
        return _plain_words(self.context.partition("\n")[0])

    @cached_property
    def asked(self) -> list[Word]:
        """What the nearby talk puts up to be settled: its heading, and its questions."""
        questions = (each for each in sentences_in(self.context) if each.endswith("?"))
        return _plain_words("\n".join((self.context.partition("\n")[0], *questions)))

    @cached_property
    def exempt(self) -> list[Word]:
        """What the talk leaves out of it, as in "And workshops?" "Those are separate"."""
        said, found = sentences_in(self.context), []
        for before, sentence in zip(["", *said], said, strict=False):
            if says("exempting", sentence) or (says("including", before) and begins_with("refusing", sentence)):
                asked = before if before.endswith("?") and says("pointing_back", sentence) else sentence
                found += _plain_words(asked)
        own = {word.key for word in _plain_words(self.text)}
        return [word for word in found if word.key not in own and word.weight == 1 and not word.is_verb]

    def _read(self, text: str) -> list[Clause]:
        return [clause for each in sentences_in(text) for clause in clauses_in(each, self.reference)]

    def _unchosen(self, words: Iterable[Word]) -> list[Word]:
        chosen = {word.key for each in self.choices if each.is_firm and each.family != THING for word in each.words}
        chosen |= {each.head for each in self.choices if each.is_firm and each.family == PLACE}
        return [word for word in words if word.key not in chosen]


@lru_cache(maxsize=4096)
def position_of(text: str, context: str, reference: dt.datetime) -> Position:
    """`context` is nearby talk that may name the subject, and `reference` the meeting's midnight in its zone."""
    return Position(text[:LONGEST], context[:LONGEST], reference)


@lru_cache(maxsize=4096)
def position_of_errand(
    text: str, context: str, reference: dt.datetime, is_event: bool = False, typed: str = "", close: str = ""
) -> Position:
    return Position(text[:LONGEST], context[:LONGEST], reference, True, is_event, typed[:LONGEST], close[:LONGEST])


def position_of_fact(fact: Fact) -> Position:
    first = fact.citations[0]
    stands_alone = fact.typed and any(not word.is_name for word in _plain_words(fact.typed))
    subject, context = ("", "") if stands_alone else (first.claim.subject, first.claim.context)
    return _of_fact(fact.text, subject, context, first.quote.text, first.date, first.timezone)


@lru_cache(maxsize=50_000)
def _of_fact(text: str, subject: str, context: str, quote: str, day: dt.date, zone: str) -> Position:
    reference = dt.datetime.combine(day, dt.time(), ZoneInfo(zone))
    return Position(text[:LONGEST], f"{subject}\n{context}"[:LONGEST], reference, close=quote)


def _plain_words(text: str) -> list[Word]:
    return [word for each in sentences_in(text) for word in words_in(each) if not word.is_empty]


def keys_of(words: Iterable[Word]) -> frozenset[str]:
    keys = set[str]()
    for word in words:
        # Korean writes compounds without a space.
        keys.update(
            (word.key, word.trade or word.key, *word.kinds),
            () if word.text.isascii() else (word.text[:2], word.text[-2:]),
        )
    return frozenset(keys)
