"""Reads the written groups. README.md beside this file gives the format."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from aftermeet_agents.language.excerpts import excerpt

FOLDER = Path(__file__).with_name("groups")
CHATTY, STRAY = 0.15, 0.3
"""The share of meetings that get a turn from elsewhere, and of groups that get a case from another group."""
_TURN = re.compile(r"\s*[A-Z](\*?):\s*(.*)")


@dataclass(frozen=True)
class Group:
    kind: str
    ground: str
    """A decision's meeting, a guideline or a passage."""
    cases: Sequence[tuple[str, bool]]


@dataclass(frozen=True)
class Example:
    first: str
    second: str
    is_so: bool


def groups_in(file: Path) -> Iterator[Group]:
    for block in re.split(r"\n\s*\n", file.read_text("utf-8").strip()):
        head, ground, *cases = block.splitlines()
        if not (head[0] == "#" and ground[0] == "=" and cases and all(each[0] in "+-" for each in cases)):
            raise ValueError(f"{file.name} has a group that is out of form: {ground}")
        yield Group(head.split()[1], ground[2:], [(each[2:], each[0] == "+") for each in cases])


def examples_in(folder: Path, chance: random.Random) -> list[list[Example]]:
    """A list for each group. Groups of one file are in one language, and are taken to be unrelated."""
    files = [list(groups_in(file)) for file in sorted(folder.glob("*.txt"))]
    return [_examples(group, [each for each in own if each is not group], chance) for own in files for group in own]


def _examples(group: Group, others: Sequence[Group], chance: random.Random) -> list[Example]:
    def other_case() -> str:
        return chance.choice(chance.choice(others).cases)[0]

    def heard(meeting: str) -> str:
        before, own, after = _turns(meeting)
        aside = _turns(other_case())[0][:1] if chance.random() < CHATTY else []
        return excerpt([*aside, *before], own, after)

    cases = [*group.cases, *([(other_case(), False)] if chance.random() < STRAY else [])]
    if group.kind == "passage":
        return [Example(group.ground, question, is_so) for question, is_so in cases]
    ground = heard(group.ground) if group.kind == "decision" else group.ground
    return [Example(ground, heard(meeting), is_so) for meeting, is_so in cases]


def _turns(meeting: str) -> tuple[list[str], str, list[str]]:
    """Those before the starred one, itself, and those after it."""
    turns = [turn for each in meeting.split(" | ") if (turn := _TURN.fullmatch(each))]
    starred = [at for at, turn in enumerate(turns) if turn[1]]
    if not starred:
        raise ValueError(f"No turn is starred in: {meeting}")
    texts = [turn[2] for turn in turns]
    return texts[: starred[-1]], texts[starred[-1]], texts[starred[-1] + 1 :]
