"""Fits how the words' score and the reader's count in a contradiction: `python -m evals.memory_reading`.

Neither was trained on the `memory-reading` sets. It prints the three constants of `weighing/suspicions.py`.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from aftermeet.knowledge.reader import local_reader
from aftermeet_agents.memory.comparing import FactIndex
from aftermeet_agents.memory.weighing.suspicions import suspicions_of
from evals.bare import application
from evals.logistic import Numbers, fit_strongest
from evals.memory import pairs_in
from evals.memory_training import SETS, Heard, heard_in

SHARPNESS, FREEDOM = 3.0, 100.0
CAUTION = 1.0
"""In log odds. A false flag is worse than a missed one."""


class Example(NamedTuple):
    rows: Numbers
    """The words' score, the reader's and -1, for each fact and intent."""
    contradicts: bool


def rows_of(earlier: Heard, later: Heard) -> Numbers:
    found = [each for intent in later.intents for each in suspicions_of(FactIndex(earlier.facts), intent)]
    read = local_reader("against").log_odds([each.pair for each in found])
    return np.array([(each.score, odds, -1) for each, odds in zip(found, read, strict=True)]).reshape(-1, 3)


def writers() -> Iterator[tuple[list[Example], list[Example]]]:
    """Each one's pairs, and later meetings against the facts of another pair."""
    with application() as app:
        for file in sorted(SETS.glob("memory-reading-*.jsonl")):
            pairs, heard = sorted(pairs_in(file), key=lambda pair: pair.language), list[Heard]()
            for pair in pairs:
                heard += heard_in(app, pair.id, [(pair.earlier, pair.earlier_date), (pair.later, pair.later_date)])
            own = [Example(rows_of(one, one), pair.expected != "none") for pair, one in zip(pairs, heard, strict=True)]
            yield own, [Example(rows_of(heard[at - 7], heard[at]), False) for at in range(0, len(heard), 2)]


def fit(examples: Sequence[Example]) -> Numbers:
    rows, wanted = zip(*(each for each in examples if len(each.rows)), strict=True)
    table, lengths, bounds = np.concatenate(rows), [*map(len, rows)], [(None, None)] * 3
    best = fit_strongest(
        table, lengths, np.array(wanted, float), np.ones(len(rows)), bounds, sharpness=SHARPNESS, freedom=FREEDOM
    )
    return np.add(best, [0, 0, CAUTION])


def flagged(examples: Sequence[Example], weights: Numbers) -> list[bool]:
    """Whether each that is flagged contradicts."""
    return [each.contradicts for each in examples if (each.rows @ weights > 0).any()]


def main() -> None:
    files = list(writers())
    for at, (own, unrelated) in enumerate(files):
        weights = fit([each for pairs, strays in files[:at] + files[at + 1 :] for each in (*pairs, *strays)])
        found = flagged(own, weights)
        print(
            f"writer {at + 1}, left out: found {sum(found)} of {sum(each.contradicts for each in own)}, "
            f"{found.count(False)} false, {len(flagged(unrelated, weights))} of {len(unrelated)} unrelated flagged"
        )
    weights = fit([each for pairs, strays in files for each in (*pairs, *strays)])
    print("WORDS, READER, JOINT_BAR =", ", ".join(f"{each:.2f}" for each in weights))


if __name__ == "__main__":
    main()
