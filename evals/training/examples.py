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
from aftermeet_agents.meeting.builtin.roles import (
    COLUMNS,
    MINUTED_DECISION,
    MINUTED_TASK,
    SPOKEN_DECISION,
    STATES,
    TASK,
    TOUCHES,
    column,
)
from aftermeet_agents.meeting.builtin.sentences import Sentence
from aftermeet_agents.meeting.builtin.threads import STATING, Role, Talk
from evals.corpus import FOLDER, WrittenMeeting
from evals.labelled import Labelled, labelled, meeting_of, talk_of
from evals.training.variations import excerpts, splices

FOLDS = 5
SLACK = 2
JUDGED = 0.5
"""What a model-labelled line of a recording weighs."""


@dataclass(frozen=True)
class Trust:
    """What a corpus's own labels weigh in a column. They come from summaries, so an unmarked line may be a task."""

    marked: float
    unmarked: float


TRUST = {
    "ami-train": {
        TASK: Trust(2.5, 0.15),
        SPOKEN_DECISION: Trust(0.5, 0.15),
        MINUTED_TASK: Trust(6, 0.5),
        MINUTED_DECISION: Trust(1.4, 0.5),
    },
    "icsi-train": {
        TASK: Trust(0.25, 0.05),
        SPOKEN_DECISION: Trust(0.3, 0.04),
        MINUTED_TASK: Trust(0.3, 0.1),
        MINUTED_DECISION: Trust(0.5, 0.1),
    },
}
ASIDE = 0.1
"""What a label weighs in a column that is mostly another source's."""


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
        weights = np.zeros_like(targets)
        if self.written:
            standing = {item.number for item in self.written.written.items if item.kind != "dropped"}
            for at, labels in self.written.labels.items():
                for role, item in labels:
                    targets[at, _columns(role, stands=item in standing)] = 1
            weights[:, :MINUTED_TASK], weights[:, MINUTED_TASK:] = 1, ASIDE
        else:
            self._by_summaries(targets, weights)
            self._by_judged_lines(targets, weights)
        return targets, weights

    def _by_summaries(self, targets: Table, weights: Table) -> None:
        for place, trust in TRUST[self.source].items():
            marked = set[int]().union(*(self.actions if place in (TASK, MINUTED_TASK) else self.decisions))
            near = {line + step for line in marked for step in range(-SLACK, SLACK + 1)}
            for sentence, seen in zip(self.talk.sentences, self.observed, strict=True):
                if marked.intersection(sentence.lines) and seen.length > 3:
                    targets[sentence.index, place], weights[sentence.index, place] = 1, trust.marked
                elif not near.intersection(sentence.lines):
                    weights[sentence.index, place] = trust.unmarked
        # Nothing says which role a marked line plays, but the unmarked ones show how much real talk plays none.
        plain = (targets.max(axis=1) == 0) & (weights[:, TASK:].min(axis=1) > 0)
        weights[plain, :TASK] = TRUST[self.source][TASK].unmarked / 3

    def _by_judged_lines(self, targets: Table, weights: Table) -> None:
        for sentence, seen in zip(self.talk.sentences, self.observed, strict=True):
            if (tag := self.tag_of(sentence)) and seen.length > 3:
                at = sentence.index
                targets[at, :SPOKEN_DECISION], weights[at, :SPOKEN_DECISION] = 0, JUDGED * (tag != "?")
                if tag != Role.DECISION:
                    weights[at, column(Role.DECISION)] *= ASIDE
                if tag not in "-?":
                    chosen = [place for place in _columns(Role(tag), stands=True) if place < MINUTED_TASK]
                    targets[at, chosen], weights[at, chosen] = 1, 1


def _columns(role: Role, *, stands: bool) -> list[int]:
    if role in (Role.DECISION, Role.OPEN):
        return [column(role), *([SPOKEN_DECISION, MINUTED_DECISION] if role is Role.DECISION else [])]
    is_task = stands and (role in STATING or role is Role.RECAP)
    return [column(role), TOUCHES, *([STATES] if role in STATING else []), *([TASK, MINUTED_TASK] if is_task else [])]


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
