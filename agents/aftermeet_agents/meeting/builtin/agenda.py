"""The tasks and meetings raised so far, and which of them a later remark is about."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from aftermeet_agents.domain.transcript import Quote
from aftermeet_agents.meeting.builtin.acts import Reading, Task

_REMEMBERED = 24
"""How many items are kept for each term and as recent ones, which keeps the work linear."""


class State(Enum):
    ASKED = auto()
    PROPOSED = auto()
    AGREED = auto()
    DECLINED = auto()
    CANCELLED = auto()


@dataclass(eq=False)
class Item:
    origin: Reading
    task: Task
    state: State
    strength: float
    owner: str | None = None
    is_meeting: bool = False
    related: list[Quote] = field(default_factory=list)
    when: list[Quote] = field(default_factory=list)
    latest: Reading = field(init=False)
    """The last remark about it."""
    asker: str | None = field(init=False)
    """Who waits for an answer."""

    def __post_init__(self) -> None:
        self.latest = self.origin
        self.asker = self.origin.clause.sentence.speaker
        self.when = self.origin.clause.date_quotes()

    @property
    def is_open(self) -> bool:
        return self.state in (State.ASKED, State.PROPOSED, State.DECLINED)

    def sentences_before(self, reading: Reading) -> int:
        return reading.clause.sentence.index - self.latest.clause.sentence.index

    def turns_before(self, reading: Reading) -> int:
        return reading.clause.sentence.turn - self.latest.clause.sentence.turn


def overlap(one: frozenset[str], other: frozenset[str]) -> float:
    """The share of the smaller set that the other holds too."""
    return len(one & other) / min(len(one), len(other)) if one and other else 0


class Agenda:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self._recent: deque[Item] = deque(maxlen=_REMEMBERED)
        self._by_term: dict[str, deque[Item]] = {}

    def add(self, item: Item) -> None:
        self.items.append(item)
        self._remember(item)

    def note(self, item: Item, reading: Reading, *, dates: bool = True) -> None:
        """Records a later remark about an item, with the dates that it gives."""
        quote = reading.clause.quote()
        if reading.clause.sentence is not item.origin.clause.sentence and quote not in item.related[-3:]:
            item.related.append(quote)
        if dates:
            item.when.extend(reading.clause.date_quotes())
        item.latest = reading
        self._remember(item)

    def _remember(self, item: Item) -> None:
        by_term = (self._by_term.setdefault(term, deque(maxlen=_REMEMBERED)) for term in item.task.terms)
        for queue in (self._recent, *by_term):
            if item in queue:
                queue.remove(item)
            queue.append(item)

    def recent(self, reading: Reading, sentences: int) -> Iterator[Item]:
        """The latest first."""
        return (item for item in reversed(self._recent) if item.sentences_before(reading) <= sentences)

    def about(self, terms: frozenset[str], fits: Callable[[Item], bool]) -> Item | None:
        """The fitting item that shares the most terms, and of those the latest."""
        sharing = dict.fromkeys(item for term in sorted(terms) for item in self._by_term.get(term, ()))
        return max(
            filter(fits, sharing),
            key=lambda item: (len(item.task.terms & terms), item.latest.clause.sentence.index),
            default=None,
        )
