"""Meetings to learn from, written and recorded, with a target and a weight for each sentence and column."""

import json
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path

import numpy as np

from aftermeet_agents.domain.errors import BadInput
from aftermeet_agents.meeting.builtin.acts import Scene
from aftermeet_agents.meeting.builtin.evidence import Observed, observe
from aftermeet_agents.meeting.builtin.languages import scenes_of
from aftermeet_agents.meeting.builtin.networks import Table
from aftermeet_agents.meeting.builtin.roles import COLUMNS, SPOKEN_DECISION, STATES, TASK, TOUCHES, column
from aftermeet_agents.meeting.builtin.sentences import Sentence
from aftermeet_agents.meeting.builtin.threads import STATING, Role, Talk
from evals.corpus import FOLDER, WrittenMeeting
from evals.labelled import Labelled, labelled, meeting_of, talk_of
from evals.training.variations import excerpts, splices

FOLDS = 5
JUDGED = 1.0
"""What a model-labelled line of a recording weighs."""


@dataclass(frozen=True)
class Trust:
    """What a recorded corpus's labels weigh. They come from summaries, so an unmarked line may well be a task."""

    action: float
    decision: float
    unmarked: float


TRUST = {"ami-train": Trust(action=2.0, decision=0.9, unmarked=0.15), "icsi-train": Trust(0.25, 0.3, 0.05)}


def fold_of(name: str) -> int:
    return zlib.crc32(f"fold {name}".encode()) % FOLDS


@dataclass
class Example:
    name: str
    source: str
    talk: Talk
    scenes: list[Scene | None]
    observed: list[Observed]
    written: Labelled | None = None
    actions: list[set[int]] = field(default_factory=list)
    """For a recorded meeting, the lines of each action."""
    decisions: list[set[int]] = field(default_factory=list)

    judged: dict[int, str] = field(default_factory=dict)
    """For a recorded meeting, model-labelled lines: a role, "-" for none, or "?" where it is unclear."""
    novelty: float = 1
    """What its sentences weigh in a lexicon, which may have them from another example already."""

    @property
    def fold(self) -> int:
        return fold_of(self.name.partition("/")[0])

    def tag_of(self, sentence: Sentence) -> str | None:
        return next((self.judged[line] for line in sentence.lines if line in self.judged), None)

    def supervision(self) -> tuple[Table, Table]:
        """Targets and weights."""
        targets = np.zeros((len(self.observed), COLUMNS), np.float32)
        if self.written:
            standing = {item.number for item in self.written.written.items if item.kind != "dropped"}
            for at, labels in self.written.labels.items():
                for role, item in labels:
                    states = role in STATING
                    task = (states or role is Role.RECAP) and item in standing
                    flags = {
                        STATES: states,
                        TOUCHES: item is not None,
                        TASK: task,
                        SPOKEN_DECISION: role is Role.DECISION,
                    }
                    targets[at, [column(role), *(place for place, is_set in flags.items() if is_set)]] = 1
            return targets, np.ones_like(targets)

        trust = TRUST[self.source]
        weights = np.zeros_like(targets)
        for place, groups, weight in (
            (TASK, self.actions, trust.action),
            (SPOKEN_DECISION, self.decisions, trust.decision),
        ):
            marked = set().union(*groups)
            near = {line + step for line in marked for step in range(-2, 3)}
            for sentence, seen in zip(self.talk.sentences, self.observed, strict=True):
                is_marked = bool(marked.intersection(sentence.lines)) and seen.length > 3
                targets[sentence.index, place] = is_marked
                weights[sentence.index, place] = (
                    weight if is_marked else 0 if near.intersection(sentence.lines) else trust.unmarked
                )
        # Nothing says which role a marked line plays, but the unmarked ones show how much real talk plays none.
        plain = (targets.max(axis=1) == 0) & (weights[:, TASK:].min(axis=1) > 0)
        weights[plain, :TASK] = trust.unmarked / 3
        for sentence, seen in zip(self.talk.sentences, self.observed, strict=True):
            if (tag := self.tag_of(sentence)) and seen.length > 3:
                at, states = sentence.index, tag in STATING
                targets[at], weights[at] = 0, JUDGED * (tag != "?")
                targets[at, [STATES, TOUCHES, TASK, SPOKEN_DECISION]] = states, states, states, tag == Role.DECISION
                if tag not in "-?":
                    targets[at, column(Role(tag))] = 1
        return targets, weights


def written_examples(meetings: Sequence[WrittenMeeting]) -> list[Example]:
    """The meetings and their variations. A variation is in its source's fold, or it would give the answers away."""
    varied = [(0.15, excerpt) for meeting in meetings for excerpt in excerpts(meeting)]
    for fold, language in product(range(FOLDS), ("en", "ko")):
        alike = [each for each in meetings if (fold_of(each.id), each.language) == (fold, language) and each.lines[12:]]
        varied += [(0, spliced) for spliced in splices(alike)]
    examples = list(map(_written_example, meetings))
    for number, (novelty, meeting) in enumerate(varied):
        with suppress(BadInput):  # A heading alone is no transcript.
            examples.append(replace(_written_example(meeting), name=f"{meeting.id}/{number}", novelty=novelty))
    return examples


def _written_example(written: WrittenMeeting) -> Example:
    case = labelled(written)
    scenes = list(case.scenes)
    return Example(written.id, written.language, case.talk, scenes, list(observe(case.talk, scenes)), case)


def recorded_examples(path: Path) -> Iterator[Example]:
    judged = judged_lines()
    for row in map(json.loads, filter(None, path.read_text("utf-8").split("\n"))):
        talk = talk_of(meeting_of(row["lines"], row["id"] + row.get("suffix", ".txt")))
        scenes = scenes_of(talk)
        actions, decisions = ([set(item["lines"]) for item in row[kind]] for kind in ("actions", "decisions"))
        observed = list(observe(talk, scenes))
        yield Example(row["id"], path.stem, talk, scenes, observed, None, actions, decisions, judged.get(row["id"], {}))


def judged_lines() -> dict[str, dict[int, str]]:
    rows = (row.split() for row in (FOLDER / "icsi-lines.txt").read_text("utf-8").splitlines())
    return {name: {int(label[:-1]): label[-1] for label in labels} for name, *labels in rows}
