"""Trains the built-in analyst and writes its weights into the package.

python -m evals.training FOLDER

FOLDER holds ami-train.jsonl and icsi-train.jsonl. The written corpus's check split is left out.
"""

import argparse
from dataclasses import asdict
from pathlib import Path
from typing import get_args

import numpy as np

from aftermeet_agents.domain.base import Language
from aftermeet_agents.meeting.builtin import networks
from aftermeet_agents.meeting.builtin.roles import COLUMNS, hearing_of
from evals.corpus import read_corpus
from evals.training.examples import TRUST, recorded_examples, written_examples
from evals.training.lexicons import fit_lexicon
from evals.training.stages import fit_networks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    examples = written_examples([written for written in read_corpus() if written.split != "check"])
    examples += [example for name in TRUST for example in recorded_examples(folder / f"{name}.jsonl")]

    held_out = {example.name: np.zeros((len(example.observed), COLUMNS), np.float32) for example in examples}
    models = {language: asdict(fit_lexicon(examples, language, held_out)) for language in get_args(Language)}
    heard = [(each, hearing_of(each.talk, each.scenes, each.observed, held_out[each.name])) for each in examples]
    models |= dict(zip(("roles", "links", "verdicts"), map(asdict, fit_networks(heard)), strict=True))
    for name, arrays in models.items():
        np.savez_compressed(Path(networks.__file__).with_name("weights") / f"{name}.npz", **arrays)


if __name__ == "__main__":
    main()
