"""Tells whether two titles name the same piece of work, or the same event."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.memory.comparing.cues import says
from aftermeet_agents.memory.comparing.phrases import Word, words_in
from aftermeet_agents.memory.comparing.position import Position, keys_of
from aftermeet_agents.memory.comparing.vocabulary import vocabulary

_ANY_DAY = dt.datetime(2001, 1, 1, tzinfo=dt.UTC)


@dataclass(frozen=True, eq=False)
class Work:
    title: str
    deeds: frozenset[str]
    """What is to be done: a line of the table of deeds, or else the verb."""
    things: tuple[Word, ...]
    """What it is done to."""
    occasion: tuple[Word, ...]
    """What it is about, if it is an event."""
    keys: frozenset[str]

    @cached_property
    def marks(self) -> frozenset[object]:
        """The numbers and months that tell one of a series from the next."""
        read = Position(self.title, "", _ANY_DAY)
        periods = {(time.when.said.month, time.when.said.quarter) for time in read.times if time.role == "on"}
        numbers = {word.key for word in words_in(self.title) if any(map(str.isdigit, word.key))}
        return frozenset({*periods, *numbers} - {(None, None)})

    @cached_property
    def is_regular(self) -> bool:
        return says("each_time", self.title)

    @cached_property
    def is_personal(self) -> bool:
        """Each person has one of their own."""
        return says("personal", self.title)


@lru_cache(maxsize=20_000)
def work_of(title: str) -> Work:
    known, words = vocabulary(), words_in(title)
    is_english = not has_hangul(title)
    first = words[:1] if is_english else words[-1:]
    verbs = [word for word in first if word.is_verb or _plain(word) in known.deeds]
    deeds = frozenset(deed for word in verbs for deed in known.deeds.get(_plain(word), (word.key,)))
    full = [word for word in words if not word.is_empty or word.key in known.objects]
    full = [word for word in full if not says("each_time", word.text) or word.key in known.objects]
    things = tuple(word for word in full if word not in verbs and not says("incidental", word.text))
    occasion = tuple(word for word in full if not says("gathering", word.text))
    return Work(title, deeds, things, occasion, keys_of((*things, *occasion)))


def is_same_work(one: Work, other: Work, *, is_event: bool = False, loosely: bool = False) -> bool:
    """`loosely` where something else speaks for it, as when two events begin at the same hour."""
    if not is_event and one.deeds and other.deeds and one.deeds.isdisjoint(other.deeds):
        return False
    ours, theirs = (one.occasion, other.occasion) if is_event else (one.things, other.things)
    if not ours or not theirs:
        return is_event and (loosely or not (ours or theirs))
    only_ours = [word for word in ours if not _is_in(word, theirs)]
    only_theirs = [word for word in theirs if not _is_in(word, ours)]
    shared = len(ours) - len(only_ours)
    if not shared or (one.marks and other.marks and one.marks != other.marks):
        return False
    if only_ours and only_theirs:
        rest = [*only_ours, *only_theirs]
        return loosely or (shared > 1 and len(rest) == 2 and all(word.weight < 1 for word in rest))
    short, long = (theirs, ours) if only_ours else (ours, theirs)
    if not (only_ours or only_theirs) or loosely:
        return True
    # "The offsite" is not "the offsite catering", but "the budget" may be "the marketing budget".
    return _is_in(_head(long), short) and (shared > 1 or (short[0].weight == 1 and len(long) <= 3))


def _plain(word: Word) -> str:
    return word.key if word.text.isascii() else word.text


def _head(things: Sequence[Word]) -> Word:
    if not things[0].text.isascii():
        return things[-1]
    return [word for word in things if word.phrase == things[0].phrase][-1]


def _is_in(word: Word, others: Sequence[Word]) -> bool:
    joined = "".join(each.text for each in others)
    if word.text.isascii():
        return any(word.key == each.key for each in others)
    is_compound = sum(len(each.text) for each in others if each.text in word.text) >= len(word.text)
    return any(word.key == each.key for each in others) or is_compound or (len(word.text) > 1 and word.text in joined)
