"""Scores clauses by the words they share with a query, with BM25."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from aftermeet.knowledge.embedding import Vectors


class WordIndex:
    def __init__(self, passages: Sequence[list[str]]) -> None:
        import bm25s

        self._size = len(passages)
        self._holders = Counter(term for passage in passages for term in set(passage))
        self._bm25 = bm25s.BM25(k1=1.2, b=0.75)
        if self._holders:
            self._bm25.index(list(passages), show_progress=False)

    def scores(self, query: Sequence[str]) -> Vectors:
        """For each passage, BM25 as a share of the most that the query could score: 0 to 1 in any library."""
        known = [term for term in dict.fromkeys(query) if term in self._holders]
        if not known:
            return np.zeros(self._size, dtype=np.float32)
        most = sum(self._rarity(term) for term in dict.fromkeys(query))
        return np.asarray(self._bm25.get_scores(known) / most, dtype=np.float32)

    def holders(self, term: str) -> int:
        return self._holders[term]

    def _rarity(self, term: str) -> float:
        holders = max(self._holders[term], 1)
        return math.log(1 + (self._size - holders + 0.5) / (holders + 0.5))
