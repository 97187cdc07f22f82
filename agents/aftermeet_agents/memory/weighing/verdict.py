"""Scores each tension between a fact and an action, and gives the strongest."""

import json
import math
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files

from aftermeet_agents.domain.memory import Fact
from aftermeet_agents.memory.comparing import FactIndex, Position, compare, position_of_fact
from aftermeet_agents.memory.weighing.amounts import other_amounts
from aftermeet_agents.memory.weighing.days import other_days
from aftermeet_agents.memory.weighing.likeness import likeness
from aftermeet_agents.memory.weighing.options import other_options
from aftermeet_agents.memory.weighing.overlap import deed_signals, shared_signals
from aftermeet_agents.memory.weighing.polarity import UNDOES, done_anyway, undone
from aftermeet_agents.memory.weighing.sides import Signals, Tension, side_of
from aftermeet_agents.memory.weighing.sorts import SORTS, Sorts, trained_sorts

BAR, TRUST = 1.0, 0.7
"""In log odds. The bar is lower by `TRUST` where the rules agree, so that a plain case stays flagged."""
FEW_FACTS, MANY_FACTS, PER_TENFOLD = 5, 200, 1.0
NEAREST = 3
RULED, BASE = "ruled", "base"
RUN_OUT = frozenset({"lapsed", "gone by"})
UNLIKELY = 0.06
FINDERS = (
    (other_options, ("place", "vendor")),
    (other_amounts, ("amount", "limit")),
    (other_days, ("day", "limit")),
    (done_anyway, SORTS),
    (undone, ("negation",)),
)
"""Each with the sorts of fact that it is tried on."""

Weights = dict[str, Signals]
"""By the kind of tension."""


@dataclass(frozen=True)
class Verdict:
    score: float
    reason: str
    has_run_out: bool
    """The day or the ban that it rests on."""


def contradicted(index: FactIndex, position: Position) -> list[tuple[Fact, str]]:
    """Each fact that the position goes against, with the reason. The surest comes first."""
    bar = BAR + handicap(len(index))
    weighed = [(fact, weigh(position_of_fact(fact), position)) for fact in index.closest(position, NEAREST)]
    found = [(verdict.score, fact, verdict.reason) for fact, verdict in weighed if verdict and verdict.score > bar]
    return [(fact, reason) for _, fact, reason in sorted(found, key=lambda each: -each[0])]


def handicap(facts: int) -> float:
    """The more facts a room has, the likelier it is that one resembles an action by chance."""
    return PER_TENFOLD * math.log10(min(max(facts, FEW_FACTS), MANY_FACTS) / FEW_FACTS)


@lru_cache(maxsize=8192)
def weigh(settled: Position, new: Position) -> Verdict | None:
    weights = trained_weights()
    verdicts = (
        Verdict(score(each, weights), each.reason, not RUN_OUT.isdisjoint(each.signals))
        for each in tensions(settled, new, trained_sorts(settled))
    )
    return max(verdicts, key=lambda each: each.score, default=None)


def score(tension: Tension, weights: Weights) -> float:
    own, signals = weights.get(tension.kind, {}), tension.signals
    return TRUST * (RULED in signals) + sum(value * own.get(name, 0) for name, value in signals.items())


def tensions(settled: Position, new: Position, sorts: Sorts) -> list[Tension]:
    """Each with its own signals and those that the two passages give."""
    fact, deed = side_of(settled), side_of(new)
    ruling = compare(settled, new)
    reason = ruling.reason if ruling and ruling.relation in {"clash", "exceeds"} else ""
    if not reason and (fact.rambles or deed.rambles):
        # In talk that falters, the words that stand side by side say too little.
        return []
    finders = (find for find, kinds in FINDERS if sum(sorts[kind] for kind in kinds) > UNLIKELY)
    found = [each for find in finders for each in find(fact, deed, sorts)]
    if reason and all(each.reason != reason for each in found):
        found.append(Tension(RULED, reason))
    if not found:
        return []
    shared = shared_signals(fact, deed) | likeness(fact, deed) | {BASE: 1, RULED: bool(reason)}
    doing = deed_signals(fact, deed)

    def whole(tension: Tension) -> Tension:
        # To stop something is the very thing that those signals excuse.
        signals = (
            shared
            | ({} if tension.reason.endswith(UNDOES) else doing)
            | tension.signals
            | {"same reason": tension.reason == reason}
        )
        return replace(tension, signals={name: value for name, value in signals.items() if value})

    return [whole(each) for each in found]


@cache
def trained_weights() -> Weights:
    """`python -m evals.memory_training` writes them."""
    file = files("aftermeet_agents.memory").joinpath("weights", "tensions.json")
    weights: Weights = json.loads(file.read_text("utf-8"))
    return weights
