"""Fits the weights of the `duplicate` flag, and cross-validates them: `python -m evals.duplicate_training`."""

import datetime as dt
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from aftermeet.bootstrap import Application
from aftermeet.services.intake import Submission
from aftermeet.transcripts import read_transcript
from aftermeet_agents.domain.base import Language
from aftermeet_agents.domain.commitments import Commitment
from aftermeet_agents.domain.plan import Plan
from aftermeet_agents.memory import repeating
from aftermeet_agents.memory.duplicates import Duplicates
from aftermeet_agents.memory.repeating.signals import signals_of
from aftermeet_agents.memory.repeating.tasks import Task, task_of
from aftermeet_agents.memory.repeating.verdict import is_ruled_out, speak_for_a_repeat
from aftermeet_agents.memory.weighing.sides import Signals
from evals.bare import application
from evals.corpus import read_corpus
from evals.logistic import fit_strongest
from evals.memory import both_planned, pairs_in

SETS = Path(__file__).parent / "sets"
REPEATED, UNRELATED = 0.3, 0.3
"""What a made-up example counts for. Writers seldom repeat a task word for word, as meetings do."""
STRANGERS, NEIGHBOURS = 80, 20
LANGUAGES: tuple[Language, ...] = ("en", "ko")
FREEDOM = 2.0
FREE = frozenset({"any", "event"})
AGAINST = frozenset(
    """old title strange, new title strange, both titles strange, other names, other modifier, other mark, another,
    other hour, other deed, other owner, another's own, was due, regular, follows on, other deed and thing,
    other modifier in the titles""".replace("\n    ", " ").split(", ")
)
"""These may be found worthless, but never to speak for a repeat. Nor may the others speak against one."""


@dataclass(frozen=True)
class Example:
    file: str
    signals: Signals
    repeats: bool
    weight: float = 1


def candidates(earlier: Sequence[Plan], later: Plan) -> Iterator[tuple[Task, Task]]:
    held = [
        Commitment(action=action, plan_id=plan.id, meeting=plan.title, date=plan.date, timezone=plan.timezone)
        for plan in earlier
        for action in plan.actions
    ]
    duplicates = Duplicates(held, later.date)
    for action in (each for each in later.actions if each.tool != "email"):
        for each in duplicates.near(action):
            if not is_ruled_out(old := task_of(each.action, each.date), new := task_of(action, later.date)):
                yield old, new


def examples_in(name: str, pairs: Sequence[tuple[bool, Plan, Plan]]) -> Iterator[Example]:
    for is_repeat, earlier, later in pairs:
        if own := [signals_of(*each) for each in candidates([earlier], later)]:
            yield Example(name, max(own, key=lambda each: each["words shared"] + each["title known"]), is_repeat)
        for old, new in candidates([other for _, other, _ in pairs if other is not earlier], later):
            yield Example(name, signals_of(old, new), False, UNRELATED)
        for old in (task_of(each, earlier.date) for each in earlier.actions[:1] if each.tool != "email"):
            yield Example(name, signals_of(old, _said_again(old, later, is_repeat)), True, REPEATED)


def strangers(app: Application, language: Language) -> list[Plan]:
    """Meetings of the written corpus, which have nothing to do with each other."""
    actor, day = app.access.operator(), dt.date(2027, 3, 1)
    meetings = sorted(read_corpus(language), key=lambda meeting: -len(meeting.lines))[:STRANGERS]
    return [
        app.workflow.preview(Submission(read_transcript("\n".join(each.lines)), date=day), actor) for each in meetings
    ]


def examples_among(name: str, plans: Sequence[Plan]) -> Iterator[Example]:
    for at, plan in enumerate(plans):
        for old, new in candidates(plans[max(at - NEIGHBOURS, 0) : at], plan):
            yield Example(name, signals_of(old, new), False, UNRELATED)


def _said_again(old: Task, later: Plan, by_another: bool) -> Task:
    """With no talk before it."""
    day = old.day if old.is_event or not old.day else later.date + dt.timedelta(days=3)
    return replace(old, talk=old.quote, said_on=later.date, day=day, owner="" if by_another else old.owner)


def fit(examples: Sequence[Example]) -> Signals:
    names = sorted({name for each in examples for name in each.signals})
    table = np.array([[each.signals.get(name, 0) for name in names] for each in examples], float)
    wanted, counts = np.array([(each.repeats, each.weight) for each in examples], float).T

    bounds = [(None, None) if name in FREE else (None, 0) if name in AGAINST else (0, None) for name in names]
    best = fit_strongest(table, [1] * len(examples), wanted, counts, bounds, freedom=FREEDOM)
    return {name: weight for name, weight in zip(names, best.round(2).tolist(), strict=True) if weight}


def report(name: str, examples: Sequence[Example]) -> str:
    """By weights that were fitted without the file."""
    weights = fit([each for each in examples if each.file != name])
    own = [each for each in examples if each.file == name]
    flagged = [(each.repeats, each.weight == 1) for each in own if speak_for_a_repeat(each.signals, weights)]
    found, false, stray = map(flagged.count, ((True, True), (False, True), (False, False)))
    return f"{name}: found {found}, {false} false, {stray} unrelated flagged"


def main() -> None:
    examples: list[Example] = []
    with application() as app:
        for file in sorted(SETS.glob("duplicates-dev-*.jsonl")):
            both = [(pair.expected == "duplicate", *both_planned(app, pair)) for pair in pairs_in(file)]
            examples += examples_in(file.stem, both)
        for language in LANGUAGES:
            examples += examples_among(f"corpus-{language}", strangers(app, language))
    print(*(report(name, examples) for name in dict.fromkeys(each.file for each in examples)), sep="\n")
    weights = json.dumps(fit(examples), indent=0)
    Path(repeating.__file__).with_name("weights.json").write_text(f"{weights}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
