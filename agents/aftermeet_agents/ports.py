"""What the graphs need from the outside world."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Protocol, TypeVar

from pydantic import BaseModel

from aftermeet_agents.domain.actions import Precedent
from aftermeet_agents.domain.analysis import Analysis, Usage
from aftermeet_agents.domain.answers import WebResult
from aftermeet_agents.domain.base import Language
from aftermeet_agents.domain.delivery import Attempt, Check, Connection, Diary, Period, Receipt
from aftermeet_agents.domain.guidelines import Search
from aftermeet_agents.domain.pages import Page
from aftermeet_agents.domain.people import Person
from aftermeet_agents.domain.plan import Plan
from aftermeet_agents.domain.replies import Mail
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.domain.workings import Chart, Working

Reply = TypeVar("Reply", bound=BaseModel)


class Analyst(Protocol):
    def analyze(self, meeting: Meeting, instruction: str | None = None) -> Analysis:
        """Raises `ModelFailed` rather than report an empty meeting that it could not read."""


class ChatModel(Protocol):
    @property
    def name(self) -> str: ...

    def ask(self, system: str, user: str, reply: type[Reply]) -> tuple[Reply, Usage]:
        """One complete structured answer. Raises `ModelCutOff` or `ModelFailed` otherwise."""

    def stream(self, system: str, user: str) -> Iterator[str]:
        """Plain text as it is written. Raises like `ask`, also after some text has come."""


class Reader(Protocol):
    """A model on this machine that answers one question about two texts. Both methods raise an `AftermeetError`."""

    def prepare(self) -> None: ...

    def log_odds(self, pairs: Sequence[tuple[str, str]]) -> list[float]: ...


class WebSearch(Protocol):
    def search(self, query: str, count: int = 5) -> list[WebResult]:
        """Raises `WebUnavailable` when the search itself cannot run."""


class Websites(Protocol):
    def open(self, url: str) -> Page:
        """Raises `PageUnavailable`, with the cause, for whatever may not or cannot be read."""


class Mathematics(Protocol):
    """Each method takes a user's sentence, and raises `BadInput`, in `language`, for what it cannot read or do."""

    def solve(self, problem: str, language: Language) -> Working: ...

    def check(self, working: str, language: Language) -> Working:
        """Finds the first wrong step in the user's own working."""

    def variant(self, problem: str, language: Language, seed: int) -> Working:
        """The same problem with other numbers, solved."""

    def chart(self, request: str, language: Language) -> Chart:
        """Of the function or the table in `request`."""


class Retriever(Protocol):
    def search(self, queries: Sequence[str], top_k: int = 3, category: str | None = None) -> list[Search]:
        """One result a query. Raises `GuidelinesUnavailable` when the search itself cannot run."""

    def is_empty(self) -> bool: ...


class Records(Protocol):
    """The stored state that a graph works on. Checkpoints hold only a plan's id."""

    def plan(self, plan_id: str) -> Plan: ...

    def meeting(self, plan: Plan) -> Meeting: ...

    def save(self, plan: Plan) -> None:
        """Stores work in progress. Refused once the plan has been handed to the operator."""

    def people(self) -> Sequence[Person]: ...

    def precedents(self, plan: Plan) -> Sequence[Precedent]:
        """What other plans of the same transcript have approved or delivered."""


class Provider(Protocol):
    """A calendar, task list and mailbox, safe to share between threads. Failures are the `ProviderError` kinds."""

    @property
    def concurrency(self) -> int:
        """How many actions may be under way at once."""

    def account(self) -> str:
        """Whose workspace this is, with no outside call. Only the same account can say what became of an attempt."""

    def deliver(self, attempt: Attempt, proceed: Callable[[str], None]) -> Receipt:
        """Writes once, and neither retries nor repeats a write whose reply was lost.

        A write in two steps calls `proceed` with its handle before the second. That stores the handle, and raises
        `NotDelivered` if the delivery may no longer go ahead.
        """

    def find(self, attempt: Attempt) -> Receipt | None:
        """None means provably absent. Raises `OutcomeUnknown` when there is no proof either way."""

    def is_once_only(self, attempt: Attempt) -> bool:
        """Whether the provider itself would refuse a second copy, should the first still arrive late."""

    def remove(self, attempt: Attempt) -> None:
        """Deletes a delivered event or task. One that is already gone counts as removed."""

    def completed(self, attempts: Sequence[Attempt]) -> dict[str, bool]:
        """By delivery key, whether each delivered to-do is completed. One that is no longer there is left out.

        Raises `ProviderError` if the tasks cannot be read.
        """

    def diary(self, period: Period, guests: Sequence[str]) -> Diary:
        """Raises `ProviderError` if the operator's own calendar cannot be read."""

    def thread(self, attempt: Attempt) -> list[Mail]:
        """The thread of a mail that was delivered, the oldest first. Raises `ProviderError` if it cannot be read."""

    def check(self) -> list[Check]:
        """Tries the sign-in and each permission, creating nothing and raising nothing."""


class SignIn(Protocol):
    """OAuth with a redirect. What must stay secret between the two steps is kept on this machine."""

    def begin(self, redirect_uri: str) -> str:
        """The address at which the operator consents."""

    def finish(self, reply: Mapping[str, str]) -> Connection:
        """Takes the redirect's query, once. Raises `BadInput` for a refusal, or a state that is unknown or old."""

    def connection(self) -> Connection | None:
        """With no outside call."""

    def disconnect(self) -> None: ...
