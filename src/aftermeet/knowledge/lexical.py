"""Scores clauses by the words they share with a query, with Lucene's BM25."""

import math
from collections.abc import Sequence
from itertools import chain

import numpy as np

from aftermeet.knowledge.embedding import Vectors

K1, B = 1.2, 0.75


class WordIndex:
    """Built in whole arrays, since each change to the library builds it anew."""

    def __init__(self, passages: Sequence[Sequence[str]]) -> None:
        self._size = len(passages)
        self._numbers = {term: number for number, term in enumerate(dict.fromkeys(chain.from_iterable(passages)))}
        lengths = np.fromiter(map(len, passages), np.int64)
        numbers = np.fromiter(map(self._numbers.__getitem__, chain.from_iterable(passages)), np.int64)
        # Sorted by term and then by row, so the passages that hold a term are one stretch.
        pairs, counts = np.unique(numbers * self._size + np.repeat(np.arange(self._size), lengths), return_counts=True)
        numbers, self._rows = np.divmod(pairs, max(self._size, 1))
        self._starts: list[int] = np.searchsorted(numbers, np.arange(len(self._numbers) + 1)).tolist()
        relative_lengths = lengths[self._rows] * self._size / max(lengths.sum(), 1)
        self._weights = (counts / (counts + K1 * (1 - B + B * relative_lengths))).astype(np.float32)

    def scores(self, query: Sequence[str]) -> Vectors:
        """For each passage, BM25 as a share of the most that the query could score: 0 to 1 in any library."""
        scores = np.zeros(self._size, dtype=np.float32)
        rarities = {term: self._rarity(term) for term in query}
        most = sum(rarities.values())
        for term, rarity in rarities.items():
            stretch = self._stretch(term)
            np.add.at(scores, self._rows[stretch], self._weights[stretch] * (rarity / most))
        return scores

    def weight(self, query: Sequence[str]) -> float:
        """The most that the query could score."""
        return sum(map(self._rarity, dict.fromkeys(query)))

    def holders(self, term: str) -> int:
        number = self._numbers.get(term)
        return 0 if number is None else self._starts[number + 1] - self._starts[number]

    def _stretch(self, term: str) -> slice:
        number = self._numbers.get(term)
        return slice(0) if number is None else slice(self._starts[number], self._starts[number + 1])

    def _rarity(self, term: str) -> float:
        holders = max(self.holders(term), 1)
        return math.log(1 + (self._size - holders + 0.5) / (holders + 0.5))
