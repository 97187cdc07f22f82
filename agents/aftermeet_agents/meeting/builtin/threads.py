"""A thread: everything that a meeting said about one task or one future meeting."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from aftermeet_agents.meeting.builtin.acts import Clause, Scene, Task
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.sentences import Sentence


class Role(StrEnum):
    """What a sentence does. The values are the tags of the written corpus."""

    COMMIT = "C"
    REQUEST = "R"
    GIVE = "G"
    NEED = "N"
    MEETING = "M"
    ACCEPT = "A"
    REFUSE = "F"
    WHEN = "W"
    CANCEL = "X"
    RECAP = "P"
    DECISION = "D"
    OPEN = "O"


STATING = frozenset({Role.COMMIT, Role.REQUEST, Role.GIVE, Role.NEED, Role.MEETING})


@dataclass(frozen=True)
class Part:
    """As much of a sentence as is about one item."""

    clause: Clause
    task: Task | None = None
    """None where the words name no work, as in "Sure" or "Thursday, then"."""
    person: str | None = None
    """Who is addressed or given the task. In a recap, "I" is the speaker's label."""


@dataclass(frozen=True)
class Remark:
    role: Role
    part: Part

    @property
    def sentence(self) -> Sentence:
        return self.part.clause.sentence


@dataclass(frozen=True)
class Talk:
    """The whole meeting, for what a sentence leaves to its surroundings."""

    sentences: Sequence[Sentence]
    cast: Cast

    def before(self, sentence: Sentence, most: int) -> list[Sentence]:
        """The nearest first."""
        return list(reversed(self.sentences[max(0, sentence.index - most) : sentence.index]))


@dataclass(frozen=True)
class Thread:
    remarks: Sequence[Remark]
    """In the order said."""
    is_meeting: bool


@dataclass(frozen=True)
class Grammar:
    """What a language does with a sentence whose role is already known."""

    marks: Callable[[Sentence, Scene], list[str]]
    """Names of the sentence's grammatical traits, as evidence for the classifier."""
    parts: Callable[[Sentence, Scene, Role], list[Part]]
    """One for each item that the sentence speaks of, and never none."""
    name: Callable[[Thread, Talk], Task]
    """The title, and whom the task is to write to. `points_back` stays set if the title cannot stand alone."""
    state: Callable[[Sentence, Scene, Role, Talk], str]
    """A decision or open issue as a short statement that stands alone, or "" if none can be made."""
