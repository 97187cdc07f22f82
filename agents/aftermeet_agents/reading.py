"""Spends a fixed amount of the reader's time on one check of a plan."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from aftermeet_agents.domain.errors import AftermeetError
from aftermeet_agents.ports import Reader

MOST_CARDS = 50
"""On a plan with more, the words alone take all the time that a plan has, and a few readings would cover little."""

Pair = tuple[str, str]


class Reading:
    def __init__(self, reader: Reader | None, most: int) -> None:
        self._reader = reader
        self._most = most
        self._odds: dict[Pair, float] = {}
        self.failure: str | None = None
        """Why a pair that should have been read was not."""

    def serves(self, cards: int) -> bool:
        return self._reader is not None and cards <= MOST_CARDS

    def prepare(self) -> None:
        """So that no write to the database waits for the model to load. A failure is reported once it matters."""
        if self._reader:
            with suppress(AftermeetError):
                self._reader.prepare()

    def of(self, pairs: Iterable[Pair]) -> Mapping[Pair, float]:
        """The log odds of all that has been read. The first pairs are read first."""
        unread = [pair for pair in dict.fromkeys(pairs) if pair not in self._odds][: self._most - len(self._odds)]
        if unread and self._reader and not self.failure:
            try:
                self._odds.update(zip(unread, self._reader.log_odds(unread), strict=True))
            except AftermeetError as error:
                self.failure = error.message
        return self._odds
