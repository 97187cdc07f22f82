"""Runs one round of tuning the reader: `python -m evals.tuning ROUND`. It needs PyTorch."""

import argparse
import random
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np
import torch

from aftermeet.knowledge.deberta import Pairing
from aftermeet.knowledge.download import ModelFiles
from aftermeet.knowledge.published import SAFETENSORS
from aftermeet.knowledge.reader import REPOSITORY, SKILLS, Skill
from evals.tuning.groups import FOLDER, examples_in
from evals.tuning.network import Network


class Round(NamedTuple):
    skill: Skill
    start: tuple[float, float, float] | None
    """None to go on from the skill's weights."""
    passes: int
    rate: float
    again: Mapping[str, int] = {}
    """How many groups of earlier rounds are mixed in, so that those are not forgotten."""


ROUNDS = {
    "against": Round("against", (-0.1, -0.2, 0.3), 2, 1e-3),
    "near-misses": Round("against", None, 1, 6e-4),
    "literal": Round("against", None, 1, 5e-4, {"against": 200, "near-misses": 120}),
    "answers": Round("answers", (0.2, -0.3, 0.1), 2, 1e-3),
}
"""Each has a folder of groups."""
GROUPS_A_STEP, WARM_UP = 3, 15
REPORT_EVERY = 25

Row = tuple[list[int], bool]


def steps_of(groups: Sequence[list[Row]], passes: int, chance: random.Random) -> Iterator[Sequence[list[Row]]]:
    for _ in range(passes):
        shuffled = chance.sample(groups, len(groups))
        yield from (shuffled[at : at + GROUPS_A_STEP] for at in range(0, len(groups), GROUPS_A_STEP))


def tune(network: Network, steps: Sequence[Sequence[list[Row]]], rate: float) -> Iterator[str]:
    """In the first pass each group is scored before it is learnt from, so those reports are of unseen text."""
    optimiser = torch.optim.AdamW(network.learnt.values(), betas=(0.9, 0.98))
    seen: list[tuple[float, bool]] = []
    for number, step in enumerate(steps, 1):
        optimiser.param_groups[0]["lr"] = rate * min(number / WARM_UP, 1, 1.5 * (1 - (number - 1) / len(steps)))
        # A group's rows are nearly of one length, so little is padded.
        for group in step:
            odds = network.log_odds([ids for ids, _ in group])
            wanted = torch.tensor([is_so for _, is_so in group])
            losses = torch.nn.functional.binary_cross_entropy_with_logits(odds, wanted.float(), reduction="none")
            (losses.sum() / sum(map(len, step))).backward()
            seen += zip(losses.tolist(), ((odds > 0) == wanted).tolist(), strict=True)
        torch.nn.utils.clip_grad_norm_(network.learnt.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if number % REPORT_EVERY == 0 or number == len(steps):
            loss, right = map(fmean, zip(*seen, strict=True))
            yield f"step {number} of {len(steps)}: loss {loss:.3f}, right {right:.3f}"
            seen.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("round", choices=ROUNDS)
    parser.add_argument("--to", type=Path, default=SKILLS, help="The folder for the weights.")
    arguments = parser.parse_args()
    torch.manual_seed(0)
    chance, (skill, start, passes, rate, again) = random.Random(0), ROUNDS[arguments.round]
    _, tokenizer, weights = ModelFiles(REPOSITORY, SAFETENSORS).paths()
    pairing, network, file = Pairing(tokenizer), Network(weights, start or (0.0,) * 3), arguments.to / f"{skill}.npz"
    if not start:
        network.resume(np.load(file))
    written = examples_in(FOLDER / arguments.round, chance)
    for name, count in again.items():
        written += chance.sample(examples_in(FOLDER / name, chance), count)
    groups = [[(pairing.ids(each.first, each.second), each.is_so) for each in group] for group in written]
    for report in tune(network, list(steps_of(groups, passes, chance)), rate):
        print(report, flush=True)
        np.savez(file, **network.changes())


if __name__ == "__main__":
    main()
