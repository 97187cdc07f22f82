"""A to-do or an event as the words of its title and of its talk."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from aftermeet_agents.domain.actions import Action
from aftermeet_agents.language.cues import Cue
from aftermeet_agents.memory.comparing.clauses import sentences_in
from aftermeet_agents.memory.comparing.phrases import Word, words_in
from aftermeet_agents.memory.comparing.position import keys_of
from aftermeet_agents.memory.comparing.subjects import telling
from aftermeet_agents.memory.comparing.vocabulary import vocabulary
from aftermeet_agents.memory.comparing.work import Work, work_of
from aftermeet_agents.memory.weighing.sides import Bag

_MONTHS = "january|february|march|april|(?<=the )may|(?<=in )may|june|july|august|september|october|november|december"
_NO_LABEL = f"the|at|by|on|of|to|in|for|from|and|about|are|is|have|got|need|may|{_MONTHS}"
_MARK = Cue(
    rf"\b(?:(?:{_MONTHS})(?! \d)|q[1-4]|(?:first|second|third|fourth)[ -]quarter|(?:mrs?|ms|dr)\.? \w+"
    rf"|(?:episode|issue|sprint|chapter|phase|unit) \w+|(?!(?:{_NO_LABEL}) )[a-z]+ \d{{1,4}}(?![:.,]\d| ?[ap]m))\b",
    r"\d+ ?(?:월(?! ?\d+일)|분기|주차|회차|회|화|차|호기|호|편|학기|동|층|번)"
    "|[가-힣]{2,3} (?:님|씨|어머님|아버님|고객)",
)


@dataclass(frozen=True, eq=False)
class Task:
    work: Work
    quote: str
    talk: str
    owner: str | None
    day: dt.date | None
    start: dt.date | None
    """Of an event."""
    said_on: dt.date

    @property
    def is_event(self) -> bool:
        return self.start is not None

    @property
    def things(self) -> tuple[Word, ...]:
        return self.work.occasion if self.is_event else self.work.things

    @cached_property
    def spoken(self) -> list[Word]:
        words = (word for each in sentences_in(self.talk) for word in words_in(each))
        return _distinct(telling(word for word in words if not word.is_empty))

    @cached_property
    def neighbours(self) -> list[tuple[Word, Word]]:
        """Each pair of words that stand side by side in a phrase."""
        runs = map(words_in, (self.work.title, *sentences_in(self.talk)))
        pairs = (pair for run in runs for pair in pairwise(run))
        return [(one, two) for one, two in pairs if one.phrase == two.phrase and not (one.is_empty or two.is_empty)]

    @cached_property
    def names(self) -> list[Word]:
        """Korean has no capitals, so any long uncommon noun may be one."""
        nouns = (word for word in (*self.work.things, *self.spoken) if not word.is_verb)
        return _distinct(
            word
            for word in nouns
            if word.text.lower() not in vocabulary().months
            if word.is_name or not (word.text.isascii() or word.is_common or len(word.text) < 4)
        )

    @cached_property
    def marks(self) -> set[str]:
        """What tells one of a series from the next, as "April", "turbine 7" and "윤서 님" do."""
        return {each[0].lower().replace(" ", "") for each in _MARK.finditer(f"{self.work.title}\n{self.talk}")}

    @cached_property
    def title(self) -> Bag:
        return Bag(self.things)

    @cached_property
    def whole(self) -> Bag:
        return Bag((*self.spoken, *self.work.things, *self.work.occasion))

    @cached_property
    def keys(self) -> frozenset[str]:
        return self.work.keys | keys_of(self.spoken)


def task_of(action: Action, said_on: dt.date) -> Task:
    """Once the operator has changed the title, the talk may be about something else."""
    is_retitled = action.origin.drafted_title not in (None, action.title)
    payload, talk = action.payload, "" if is_retitled else action.origin.talk
    owner = payload.owner if payload.tool == "todo" else None
    start = payload.start_at if payload.tool == "calendar" else None
    return _task(
        work_of(action.title), action.quote.text if action.quote else "", talk, owner, action.day, start, said_on
    )


_task = lru_cache(maxsize=20_000)(Task)


def _distinct(words: Iterable[Word]) -> list[Word]:
    return list({word.key: word for word in words}.values())
