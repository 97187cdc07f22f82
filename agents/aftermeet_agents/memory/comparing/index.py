"""Finds the few facts, among thousands, that a position may bear on."""

import heapq
from collections import defaultdict
from collections.abc import Iterable
from weakref import finalize

from aftermeet_agents.domain.memory import Fact
from aftermeet_agents.memory.comparing.position import Position, position_of_fact
from aftermeet_agents.memory.recollection import Recollection

NEARBY = 0.3
"""What a word of the nearby talk counts for."""
MANY = 20
"""Among more facts than this, a single word in common says nothing unless no other fact has it."""
AMONG_MANY = 2
"""How many of them are worth weighing."""
MOST_PER_KEY = 200
"""Of the facts that share a common key only the last count, so that a search takes no longer as memory grows."""


class FactIndex:
    def __init__(self, facts: Iterable[Fact]) -> None:
        self._facts = list(facts)
        self._by_key: dict[str, list[int]] = {}
        for at, fact in enumerate(self._facts):
            for key in position_of_fact(fact).keys:
                self._by_key.setdefault(key, []).append(at)

    def __len__(self) -> int:
        return len(self._facts)

    def closest(self, position: Position, most: int) -> list[Fact]:
        """Among few, filled up with the last facts, since only the talk around one may name its subject."""
        if len(self) > MANY:
            return [fact for fact in self.near(position, min(most, AMONG_MANY)) if self._shares_enough(fact, position)]
        found = {fact.id: fact for fact in (*self.near(position, most), *self._facts[: -most - 1 : -1])}
        return list(found.values())[:most]

    def _shares_enough(self, fact: Fact, position: Position) -> bool:
        settled = position_of_fact(fact)
        shared = settled.keys & position.keys
        if shared.isdisjoint(position.own_keys) and len(shared & settled.own_keys) < 2:
            return False
        return len(shared) > 1 or any(len(self._by_key[key]) == 1 for key in shared & position.own_keys)

    def near(self, position: Position, most: int = 30) -> list[Fact]:
        """Those that share the rarest keys come first."""
        scores: dict[int, float] = defaultdict(float)
        for key in sorted(self._by_key.keys() & position.keys):
            sharing = self._by_key[key]
            share = (1 if key in position.own_keys else NEARBY) / len(sharing)
            for at in sharing[-MOST_PER_KEY:]:
                scores[at] += share
        return [self._facts[at] for _, at in heapq.nlargest(most, zip(scores.values(), scores, strict=True))]


_indexes: dict[int, FactIndex] = {}


def standing_index(memory: Recollection) -> FactIndex:
    """Kept for as long as the recollection is."""
    if (index := _indexes.get(id(memory))) is None:
        index = _indexes[id(memory)] = FactIndex(memory.standing)
        finalize(memory, _indexes.pop, id(memory), None)
    return index
