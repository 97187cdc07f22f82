"""What the graphs need from the outside world."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from pydantic import BaseModel

from aftermeet_agents.domain.analysis import Analysis, Usage
from aftermeet_agents.domain.guidelines import Search
from aftermeet_agents.domain.transcript import Meeting

Reply = TypeVar("Reply", bound=BaseModel)


class Analyst(Protocol):
    def analyze(self, meeting: Meeting, instruction: str | None = None) -> Analysis:
        """Raises `ModelFailed` rather than report an empty meeting that it could not read."""


class ChatModel(Protocol):
    @property
    def name(self) -> str: ...

    def ask(self, system: str, user: str, reply: type[Reply]) -> tuple[Reply, Usage]:
        """One complete structured answer. Raises `ModelCutOff` or `ModelFailed` otherwise."""


class Retriever(Protocol):
    def search(self, queries: Sequence[str], top_k: int = 3, category: str | None = None) -> list[Search]:
        """One result a query. Raises `GuidelinesUnavailable` when the search itself cannot run."""

    def is_empty(self) -> bool: ...
