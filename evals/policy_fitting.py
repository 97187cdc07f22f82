"""Fits the weights of the policy check's bans to the `policy-dev` sets: `python -m evals.policy_fitting`."""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import numpy as np
from sklearn.feature_extraction import DictVectorizer

from aftermeet_agents.policy.signals import Signals
from aftermeet_agents.policy.weighing import WEIGHTS
from evals.bare import application
from evals.corpus import read_corpus
from evals.logistic import fit_strongest
from evals.policy import Pair, pairs_in, planned, raised

SETS = Path(__file__).with_name("sets")
FREEDOM, SHARPNESS = 1.0, 3.0
IDLE_LINES, IDLE_BANS, IDLE_WEIGHT, LONGEST_GUIDELINE = 1000, 15, 0.3, 200
FOR = (
    *("promised", "in the talk", "done", "taken up", "goes on", "lack said"),
    *("pressure", "sly", "defiance", "pointing_back", "own it"),
)
"""A signal whose name ends like this may speak only for a breach, and any other only against one."""


@dataclass(frozen=True)
class Example:
    suspicions: Sequence[Signals]
    is_breach: bool
    weight: float = 1


def examples() -> Iterator[Example]:
    """The pairs are planned with every ban turned down, so any flag that is left comes from another kind of rule."""
    with application() as app, patch("aftermeet_agents.policy.bans.is_breach") as asked:
        asked.return_value = False
        for pair in _pairs():
            asked.reset_mock()
            is_explained = pair.expected in {"none", *raised(planned(app, pair))}
            suspicions = {tuple(call.args[0].items()): call.args[0] for call in asked.call_args_list}
            if suspicions and (is_explained or pair.kind == "prohibition"):
                yield Example([*suspicions.values()], not is_explained)
        for pair in _idle_talk():
            asked.reset_mock()
            planned(app, pair)
            yield from (Example([call.args[0]], False, IDLE_WEIGHT) for call in asked.call_args_list)


def _idle_talk() -> Iterator[Pair]:
    """Meetings of the corpus, each under bans that were written for something else and are taken to be kept."""
    chance = random.Random(0)
    for language in ("en", "ko"):
        bans = {each.guideline: each for each in _pairs() if each.kind == "prohibition" and each.language == language}
        short = [each for text, each in bans.items() if len(text) < LONGEST_GUIDELINE]
        lines = [line for meeting in read_corpus(language) for line in meeting.lines if ": " in line[:30]]
        for start in range(0, len(lines), IDLE_LINES):
            chosen = chance.sample(short, IDLE_BANS)
            guideline = "\n\n".join(each.guideline for each in chosen)
            yield chosen[0].model_copy(
                update={"guideline": guideline, "transcript": "\n".join(lines[start : start + IDLE_LINES])}
            )


def _pairs() -> Iterator[Pair]:
    return (pair for path in sorted(SETS.glob("policy-dev-*.jsonl")) for pair in pairs_in(path))


def fit(examples: Sequence[Example]) -> Signals:
    """Logistic regression on each pair's strongest suspicion, since no label says which ban and which words it is."""
    vectorizer = DictVectorizer()
    table = vectorizer.fit_transform(signals for each in examples for signals in each.suspicions)
    names, lengths = vectorizer.feature_names_, [len(each.suspicions) for each in examples]
    wanted, counts = np.array([(each.is_breach, each.weight) for each in examples]).T

    bounds = [(0, None) if name.endswith(FOR) else (None, 0) for name in names]
    best = fit_strongest(table, lengths, wanted, counts, bounds, sharpness=SHARPNESS, freedom=FREEDOM)
    return {name: weight for name, weight in zip(names, best.round(2).tolist(), strict=True) if weight}


def main() -> None:
    found = [*examples()]
    WEIGHTS.write_text(json.dumps(fit(found), indent=1) + "\n", encoding="utf-8")
    print(f"Fitted to {len(found)} examples, {sum(each.is_breach for each in found)} of them breaches.")


if __name__ == "__main__":
    main()
