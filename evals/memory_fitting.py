"""Fits the weights that aftermeet_agents.memory.weighing reads."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import diags
from sklearn.feature_extraction import DictVectorizer

from aftermeet_agents.memory.weighing.sides import WORD, Signals, Tension
from aftermeet_agents.memory.weighing.verdict import BASE, RULED, Weights, handicap, score
from evals.logistic import fit_strongest

SHARED, OWN, ONE_WORD, KIND = 1.0, 0.3, 0.6, 20.0
"""How far a weight may stray from nought: of a signal for any kind, of that signal for one kind, of a word, and of a
kind."""
SHARPNESS = 2.0
LEAST_SEEN = 3
MISTAKEN = 0.3
"""What it counts for that a contradiction is not of another kind, whose reason would be untrue."""
UNRULED = "read without the rules"
"""It takes up what that costs, and is then dropped."""

FOR = frozenset(
    """day ruled out, own words shared, fact's words in the talk, a word shared, two words shared, talk known,
    compound shared, fair tie, faint word shared, reversal, committing, ruled, weighed earlier, both names, same role,
    same family, same line, same trade, same head, old name, new name, old firm, new firm, old choice, new choice,
    in the title, same unit, limit, regular, same form, form shared, target, new repeats, ban in the action, kept,
    kept in the talk, fact will not stop, stopped thing in the fact, sort, sort of sum, sort of limit, sort of vendor,
    in the pledge, same reason, same field, ban like the pledge, some like the pledge, defiant, lead-up in the talk,
    topic known, pledge committing, own field, field in the talk, field of the talk, any field, not yet,
    matter is pledged, matter is talked of, its subject is pledged, its subject is talked of, mean,
    best""".replace("\n    ", " ").split(", ")
)
AGAINST = frozenset(
    """title strange, object strange, head missing, both strange, bare action, action strange, other modifier,
    own modifier, modifier missing, other head, told apart, other topic, exempt, exemption made,
    asked about and left out, left open, set apart, as agreed, choice kept, figure kept, winding_up, beside, side_work,
    mentioning, part, inquiring, borrowed, old borrowed, place and firm, for something else, name kept, new purpose,
    old purpose, new aside, old aside, aside, another in the title, one complies, other unit, other basis, far,
    multiple, under a likely limit, adds up, income, gone by, new is vague, old in the talk, name missing, lapsed,
    only mentioned, action rules out, cleared, other name, leads up, far off, pledge complies, talk complies, even part,
    second choice, second option, name kept in the pledge, only keeps, left out in the talk, strange topic,
    strange purpose, strange and known, strange in the lead-up, strange compound, named afterwards, only tells,
    pledge undoing, pledge declining, pledge preparing, pledge inquiring, pledge winding_up, pledge reducing,
    other field, field missing, worst""".replace("\n    ", " ").split(", ")
)
"""A signal whose meaning is plain may be found worthless, but never to mean the opposite."""


@dataclass(frozen=True)
class Example:
    group: str
    tensions: Sequence[Tension]
    contradicts: bool
    weight: float = 1
    shaped_the_rules: bool = False
    facts: int = 1
    """How many stand in its room."""
    kinds: frozenset[str] | None = None
    """Those of tension that the contradiction may be, if that is known."""

    def score(self, weights: Weights) -> float:
        return max((score(each, weights) for each in self.tensions), default=-np.inf) - handicap(self.facts)


def fit(examples: Sequence[Example]) -> Weights:
    """Nobody marks which tension is the contradiction: a pair's error goes to those that spoke most for one."""
    examples = [part for each in examples for part in _by_kind(each) if part.tensions]
    vectorizer = DictVectorizer()
    table = vectorizer.fit_transform(_row(tension, each) for each in examples for tension in each.tensions)
    is_seen = (table != 0).sum(axis=0).A1 >= LEAST_SEEN
    names = [name.split("|") for name, seen in zip(vectorizer.feature_names_, is_seen, strict=True) if seen]
    scale = np.sqrt([_freedom(kind, signal) for kind, signal in names])
    table = (table[:, is_seen] @ diags(scale)).tocsr()
    lengths = [len(each.tensions) for each in examples]
    wanted, counts, bars = np.array([(each.contradicts, each.weight, handicap(each.facts)) for each in examples]).T

    bounds = [_bounds(signal) for _, signal in names]
    best = fit_strongest(table, lengths, wanted, counts, bounds, sharpness=SHARPNESS, bars=bars, steps=100)
    weights: Weights = {kind: {} for kind, _ in names if kind}
    for (kind, signal), weight in zip(names, (best * scale).tolist(), strict=True):
        for own in [weights[kind]] if kind else weights.values():
            own[signal] = own.get(signal, 0) + weight
    return {
        kind: {signal: round(weight, 2) for signal, weight in own.items() if round(weight, 2) and signal != UNRULED}
        for kind, own in weights.items()
    }


def _by_kind(example: Example) -> list[Example]:
    if example.shaped_the_rules:
        example = replace(example, tensions=[each for each in example.tensions if each.kind != RULED])
    if not example.contradicts or example.kinds is None:
        return [example]
    right = [each for each in example.tensions if each.kind in example.kinds]
    wrong = [each for each in example.tensions if each.kind not in example.kinds]
    mistaken = replace(example, tensions=wrong, contradicts=False, weight=example.weight * MISTAKEN)
    return [replace(example, tensions=right), mistaken]


def _row(tension: Tension, example: Example) -> Signals:
    """On the pairs that they were written for the rules are always right, which would teach the model nothing else."""
    signals = tension.signals
    if example.shaped_the_rules:
        signals = {name: value for name, value in signals.items() if name not in (RULED, "same reason")} | {UNRULED: 1}
    return {f"{kind}|{name}": float(value) for name, value in signals.items() for kind in ("", tension.kind)}


def _bounds(signal: str) -> tuple[float | None, float | None]:
    meaning = signal.rpartition(", ")[2]
    return 0 if meaning in FOR else None, 0 if meaning in AGAINST else None


def _freedom(kind: str, signal: str) -> float:
    if signal in (BASE, UNRULED):
        return KIND
    return ONE_WORD if signal.startswith(f"{WORD} ") else OWN if kind else SHARED


def crossed(examples: Sequence[Example], groups: Sequence[str]) -> list[tuple[Example, float]]:
    """The score of each example of `groups`, by weights that were fitted without its group."""
    scored = []
    for group in groups:
        weights = fit([each for each in examples if each.group != group])
        scored += [(each, each.score(weights)) for each in examples if each.group == group]
    return scored
