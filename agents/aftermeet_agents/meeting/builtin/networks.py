"""The trained models, as plain arrays. evals/training makes them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from aftermeet_agents.domain.base import Language
from aftermeet_agents.meeting.builtin.evidence import Features

Table = NDArray[np.float32]


@dataclass(frozen=True)
class Lexicon:
    """Logistic regressions that share their features, a column each."""

    keys: NDArray[np.uint32]
    """Sorted."""
    weights: NDArray[np.int8]
    scale: Table
    bias: Table

    def logits(self, features: Features) -> Table:
        keys = np.fromiter(features, np.uint32, len(features))
        values = np.fromiter(features.values(), np.float32, len(features))
        rows = np.minimum(self.keys.searchsorted(keys), len(self.keys) - 1)
        known = self.keys.take(rows) == keys
        weights = self.weights.take(rows[known], axis=0).astype(np.float32)
        return np.asarray(values[known] @ weights * self.scale + self.bias, np.float32)


@dataclass(frozen=True)
class Network:
    """One hidden layer, and a probability for each output."""

    hidden: Table
    hidden_bias: Table
    output: Table
    output_bias: Table

    def logits(self, rows: Table) -> Table:
        return np.asarray(np.maximum(rows @ self.hidden + self.hidden_bias, 0) @ self.output + self.output_bias)

    def __call__(self, rows: Table) -> Table:
        return sigmoid(self.logits(rows))


@dataclass(frozen=True)
class Models:
    lexicons: Mapping[Language, Lexicon]
    roles: Network
    links: Network
    verdicts: Network


def sigmoid(logits: Table) -> Table:
    return np.asarray(1 / (1 + np.exp(-np.minimum(np.maximum(logits, -30), 30))), np.float32)


def logit(chance: float) -> float:
    """Scaled to about -2..2, for a network's input."""
    return float(np.log((chance + 0.002) / (1.002 - chance))) / 3


@cache
def shipped_models() -> Models:
    def arrays(name: str) -> dict[str, NDArray[np.generic]]:
        with files(__package__).joinpath("weights", f"{name}.npz").open("rb") as file:
            return dict(np.load(file, allow_pickle=False))

    return Models(
        {"en": Lexicon(**arrays("en")), "ko": Lexicon(**arrays("ko"))},  # type: ignore[arg-type]
        *(Network(**arrays(name)) for name in ("roles", "links", "verdicts")),  # type: ignore[arg-type]
    )
