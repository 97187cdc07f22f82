"""Fits the three networks, each on what the stage before it says of meetings that the lexicons had not seen."""

from collections.abc import Sequence

import numpy as np

from aftermeet_agents.meeting.builtin.linking import Mention, Strand, by_network, link, mentions_of
from aftermeet_agents.meeting.builtin.merging import merged
from aftermeet_agents.meeting.builtin.networks import Network, Table
from aftermeet_agents.meeting.builtin.roles import Hearing, chances_of, context_rows
from aftermeet_agents.meeting.builtin.threads import STATING, Role
from aftermeet_agents.meeting.builtin.verdicts import strand_rows, thread_of
from evals.training.descent import fit_network
from evals.training.examples import JUDGED, SLACK, Example

Heard = tuple[Example, Hearing]

MARKED_STRAND, UNMARKED_STRAND = 3.5, 0.12
"""For a recording that has only its summary's labels, which leave real tasks out."""


def fit_networks(heard: Sequence[Heard]) -> tuple[Network, Network, Network]:
    supervision = [example.supervision() for example, _ in heard]
    roles = fit_network(
        np.vstack([context_rows(hearing) for _, hearing in heard]),
        np.vstack([targets for targets, _ in supervision]),
        np.vstack([weights for _, weights in supervision]),
        width=64,
        steps=3500,
        decay=0.3,
    )
    mentions = [list(mentions_of(hearing, chances_of(hearing, roles))) for _, hearing in heard]
    links = _fit_links(heard, mentions)
    return roles, links, _fit_verdicts(heard, mentions, links)


def _items_of(example: Example, mentions: Sequence[Mention]) -> dict[Mention, set[int]]:
    """The labelled items that each mention is about. The parts of a sentence take its items in order."""
    labels = example.written.labels if example.written else {}
    items = {}
    for mention in mentions:
        numbers = list(dict.fromkeys(item for _, item in labels.get(mention.index, ()) if item is not None))
        shares = mention.place or any(other.index == mention.index and other.place for other in mentions)
        items[mention] = set(numbers[min(mention.place, len(numbers) - 1) :][:1] if shares else numbers)
    return items


def _fit_links(heard: Sequence[Heard], mentions: Sequence[list[Mention]]) -> Network:
    rows: list[Table] = []
    targets: list[bool] = []
    for (example, hearing), own in zip(heard, mentions, strict=True):
        if not example.written:
            continue
        items = _items_of(example, own)

        def teacher(
            mention: Mention, strands: Sequence[Strand], evidence: Table, items: dict[Mention, set[int]] = items
        ) -> list[float]:
            belongs = [bool(items[mention] & items[strand.mentions[0]]) for strand in strands]
            rows.append(evidence)
            targets.extend(belongs)
            return [0.85 * each for each in belongs]

        link(hearing, own, teacher)
    wanted = np.array(targets, np.float32)[:, None]
    return fit_network(np.vstack(rows), wanted, np.ones_like(wanted), width=64, steps=6000, decay=0.15)


def _fit_verdicts(heard: Sequence[Heard], mentions: Sequence[list[Mention]], links: Network) -> Network:
    rows, answers = [], []
    for (example, hearing), own in zip(heard, mentions, strict=True):
        if strands := merged(link(hearing, own, by_network(links)), hearing):
            rows.append(strand_rows(hearing, strands))
            answers += (
                _written_answers(example, own, strands) if example.written else _recorded_answers(example, strands)
            )
    table = np.array(answers, np.float32)
    return fit_network(np.vstack(rows), table[:, :2], table[:, 2:], width=24, steps=900, decay=1.0, copies=5)


def _written_answers(example: Example, mentions: Sequence[Mention], strands: Sequence[Strand]) -> list[list[float]]:
    """For each strand: stands, is a meeting, and the weight of each. Of an item's strands only the best stands."""
    assert example.written
    items = _items_of(example, mentions)
    kinds = {item.number: item.kind for item in example.written.written.items}
    answers = [[0.0, 0.0, 1.0, 0.0] for _ in strands]
    taken: set[int] = set()
    for at in sorted(range(len(strands)), key=lambda at: -sum(mention.opens for mention in strands[at].mentions)):
        opening = thread_of(strands[at], is_meeting=False).remarks[0].part
        about = next(items[mention] for mention in strands[at].mentions if mention.remark.part.clause is opening.clause)
        if standing := sorted(number for number in about if kinds.get(number, "dropped") != "dropped"):
            number = next((number for number in standing if number not in taken), standing[0])
            answers[at] = [number not in taken, kinds[number] == "meeting", 1, 1]
            taken.add(number)
    return answers


def _recorded_answers(example: Example, strands: Sequence[Strand]) -> list[list[float]]:
    near = {line + step for lines in example.actions for line in lines for step in range(-SLACK, SLACK + 1)}
    answers = []
    for strand in strands:
        opening = thread_of(strand, is_meeting=False).remarks[0].sentence
        stands = bool(near.intersection(opening.lines))
        weight = MARKED_STRAND if stands else UNMARKED_STRAND
        tag = example.tag_of(opening)
        if example.judged:
            stands, weight = tag in STATING, JUDGED * {"?": 0, None: 0.5}.get(tag, 1)
        answers.append([stands, tag == Role.MEETING, weight, weight * stands / 4])
    return answers
