"""What reflection works on, and what its steps hand to each other."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from typing_extensions import TypedDict

from aftermeet_agents.domain.memory import Claim, Fact
from aftermeet_agents.domain.rooms import Sitting
from aftermeet_agents.memory.hearing import Passage
from aftermeet_agents.memory.recollection import News, Recollection
from aftermeet_agents.ports import ChatModel

Vectors: TypeAlias = NDArray[np.float32]


@dataclass(frozen=True)
class Bars:
    confidence: float
    repeat: float
    """The cosine from which two facts may be one."""
    topic: Callable[[Vectors], float]
    """For a text's vector: the cosine with a centroid from which it belongs to that topic."""


@dataclass(frozen=True)
class Batch:
    """New turns of one meeting, or edits of the graph, or both."""

    memory: Recollection
    sitting: Sitting | None
    passage: Passage | None
    reworded: Collection[str]
    """The facts whose text the operator has changed."""
    stale_topics: Collection[str]
    bars: Bars
    embed: Callable[[Sequence[str]], Vectors]
    vectors: Callable[[Sequence[Fact]], list[Vectors]]
    """Of each fact's `gist`."""
    write: Callable[[News, Mapping[str, Vectors | None], str | None], None]
    """Takes the news, the changed centroids and a notice, and stores them in one transaction."""
    model: ChatModel | None = None


class ReflectionState(TypedDict, total=False):
    """Never checkpointed: a batch that is cut short has written nothing, and is begun again."""

    batch: Batch
    claims: dict[int, Claim]
    """By the index that their ties use."""
    news: News
    centroids: dict[str, Vectors | None]
    settled: list[Fact]
    """The decisions and constraints that hold, and are new or changed."""
    notice: str | None


def gist(fact: Fact) -> str:
    """The words that a fact is embedded by."""
    return fact.typed or gist_of_claim(fact.citations[0].claim)


def gist_of_claim(claim: Claim) -> str:
    return f"{claim.subject}: {claim.text}" if claim.subject else claim.text
