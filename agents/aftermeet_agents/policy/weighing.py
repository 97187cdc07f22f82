"""Decides whether a deed does what a ban forbids, by weights that `evals.policy_fitting` has fitted."""

import json
from functools import cache
from pathlib import Path

from aftermeet_agents.policy.signals import Signals

WEIGHTS = Path(__file__).with_name("weights.json")
MATCHED, UNMATCHED = -1.1, 0.8
"""The log odds that it takes where the words of the ban were matched, and where only some of them come up."""


@cache
def _weights() -> Signals:
    weights: Signals = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return weights


def is_breach(signals: Signals, *, is_matched: bool, weights: Signals | None = None) -> bool:
    known = weights or _weights()
    odds = sum(known.get(name, 0) * value for name, value in signals.items())
    return odds > (MATCHED if is_matched else UNMATCHED)
