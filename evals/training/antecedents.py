"""Fits the weights with which an English title finds what "it" means, and prints them for `english/antecedents.py`.

python -m evals.training.antecedents
"""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from aftermeet_agents.meeting.builtin.english.antecedents import PRONOUN, candidates, context_of, echo_of, pronoun_of
from aftermeet_agents.meeting.builtin.english.tasks import terms
from aftermeet_agents.meeting.builtin.threads import STATING, Role, Talk, Thread
from evals.corpus import read_corpus
from evals.labelled import labelled

_STEPS = 400
_RATE = 0.5
_DECAY = 0.002
_TOPIC_SHARE = 0.5
"""Titles with no pronoun are many, and most want nothing."""


@dataclass(frozen=True)
class Choice:
    traits: list[dict[str, float]]
    right: list[bool]
    """Whether the labelled title names each thing."""
    weight: float


def choices(thread: Thread, talk: Talk, wanted: str) -> Iterator[Choice]:
    for remark in thread.remarks:
        task = remark.part.task
        if not task or remark.role not in STATING | {Role.ACCEPT} or remark.sentence.language != "en":
            continue
        found = PRONOUN.search(task.title)
        if not found and (remark.role is Role.ACCEPT or len(task.terms) > 3):
            continue
        echo = echo_of(remark, thread.remarks, talk)
        pronoun = pronoun_of(found) if found else ""
        if things := list(candidates(pronoun, context_of(remark, talk), talk.cast, task.title, echo)):
            right = [bool(terms(thing.head) & terms(wanted)) for thing, _ in things]
            yield Choice([traits for _, traits in things], right, 1 if found else _TOPIC_SHARE)


def fit(examples: list[Choice]) -> dict[str, float]:
    """A softmax over the things of each choice and "none of them", which scores 0."""
    names = sorted(examples[0].traits[0])
    rows = np.array(
        [[traits.get(name, 0) for name in names] for each in examples for traits in [*each.traits, {}]], float
    )
    right = np.array([mark for each in examples for mark in [*each.right, not any(each.right)]])
    group = np.repeat(np.arange(len(examples)), [len(each.right) + 1 for each in examples])
    share = np.array([each.weight for each in examples])
    weights, speed = np.zeros(len(names)), np.zeros(len(names))
    for _ in range(_STEPS):
        odds = np.exp(rows @ weights)
        error = odds * right / np.bincount(group, odds * right)[group] - odds / np.bincount(group, odds)[group]
        speed = 0.9 * speed + (error * share[group]) @ rows / share.sum() - _DECAY * weights
        weights += _RATE * speed
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def main() -> None:
    examples: list[Choice] = []
    for written in read_corpus("en"):
        if written.split == "train":
            case = labelled(written)
            threads = case.threads()
            for item in written.items:
                if item.kind != "dropped" and item.number in threads:
                    examples += choices(threads[item.number], case.talk, item.title)
    # An underscore keeps each entry on one line.
    table = " ".join(f'"{name}": {weight},'.replace(" ", "_") for name, weight in fit(examples).items())
    print(textwrap.indent(textwrap.fill(table, 116), "    ").replace("_", " "))


if __name__ == "__main__":
    main()
