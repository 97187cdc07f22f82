"""Trains what memory hears and weighs with: `python -m evals.memory_training [--meetings FILE]... [--check]`."""

import argparse
import datetime as dt
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import groupby
from pathlib import Path

import numpy as np

from aftermeet.bootstrap import Application
from aftermeet.services.intake import Submission
from aftermeet.transcripts import read_transcript
from aftermeet_agents import memory
from aftermeet_agents.domain.memory import Fact
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.meeting.builtin.networks import Lexicon
from aftermeet_agents.meeting.contrary import cardless
from aftermeet_agents.meeting.directory import Directory
from aftermeet_agents.memory.comparing import FactIndex, Position, position_of_fact
from aftermeet_agents.memory.intents import Intents
from aftermeet_agents.memory.weighing import Intent
from aftermeet_agents.memory.weighing.sides import Tension
from aftermeet_agents.memory.weighing.sorts import sorts_by
from aftermeet_agents.memory.weighing.verdict import BAR, NEAREST, RULED, tensions
from evals import memory_lexicons as lexicons
from evals.bare import application
from evals.corpus import read_corpus
from evals.memory import Pair, pairs_in
from evals.memory_fitting import Example, crossed, fit

SETS = Path(__file__).parent / "sets"
WEIGHTS = Path(memory.__file__).with_name("weights")
SHAPED_THE_RULES = frozenset({1, 2, 3, 4, 5, 7})
VARIATIONS = frozenset({7, 15, 28})
"""Their pairs share their subjects, so none is unrelated to another."""
FIRST_WRITER, LAST_WRITER = 16, 27
"""Between these, each writer has two files. The cue tables were written with the files before them in view."""
EARLY, UNRELATED, LONG = 0.5, 0.15, 0.5
"""What such an example counts for. Two pairs that were written apart may clash by chance."""
RULINGS, SORTS = 0.4, 0.7
"""How closely each lexicon is fitted."""
_KINDS = {
    "place": {"option", "ban"},
    "vendor": {"option", "ban"},
    "option": {"option", "ban"},
    "day": {"day", "ban"},
    "amount": {"amount"},
    "limit": {"amount", "day"},
    "negation": {"ban", "stop", "day"},
}
"""The tensions that a pair of each kind may show."""


@dataclass(frozen=True)
class Heard:
    facts: Sequence[Fact]
    """What stood before the meeting."""
    intents: Sequence[Intent]

    @property
    def positions(self) -> list[Position]:
        return [each.position for each in self.intents]


Pairs = Mapping[int, Sequence[tuple[Pair, Heard]]]
"""By the number of their file."""


def group_of(number: int) -> str:
    """What is left out together."""
    if FIRST_WRITER <= number <= LAST_WRITER:
        return f"files {number - number % 2} and {number - number % 2 + 1}"
    return f"file {number}"


def heard_in(app: Application, room: str, meetings: Iterable[tuple[str, dt.date]]) -> Iterator[Heard]:
    """Each meeting after the first. It is planned in an empty room, so that no earlier weights add a card."""
    operator = app.access.operator()
    facts: Sequence[Fact] = ()
    room_id = app.rooms.create(operator, room).id
    meetings = list(meetings)
    for number, (text, date) in enumerate(meetings):
        submission = Submission(read_transcript(text), date=date, again=True, room_id=room_id)
        if number:
            empty = app.rooms.create(operator, f"{room} {number}").id
            plan = app.workflow.plan(replace(submission, room_id=empty), operator)
            meeting = Meeting(id=room, title=room, transcript=submission.transcript, date=date, timezone=plan.timezone)
            intents = Intents(plan, meeting)
            own = (*plan.actions, *cardless(plan, meeting, Directory((), meeting.transcript)))
            actions = [intents.of_action(each) for each in own if each.tool != "email"]
            yield Heard(facts, [*actions, *map(intents.of_decision, intents.announced)])
        if number + 1 < len(meetings):
            app.workflow.plan(submission, operator)
            facts = app.memory.store.current(room_id).standing


def _tensions(
    sorts: Lexicon, facts: FactIndex, positions: Iterable[Position], without: Sequence[Fact] = ()
) -> list[Tension]:
    near = (
        (position_of_fact(fact), each)
        for each in positions
        for fact in facts.closest(each, NEAREST)
        if fact not in without
    )
    return [tension for fact, each in near for tension in tensions(fact, each, sorts_by(sorts, fact))]


def sorts_of(pairs: Pairs, without: str = "") -> Lexicon:
    kept = (each for number, file in pairs.items() if group_of(number) != without for each in file)
    return lexicons.fit_lexicon([row for pair, heard in kept for row in lexicons.sort_of(pair, heard.facts)], SORTS)


def examples_of_pairs(pairs: Pairs, number: int) -> Iterator[Example]:
    """Each pair; and its later meeting against the facts of all the other pairs, and of one other alone."""
    file, group = pairs[number], group_of(number)
    sorts, everything = sorts_of(pairs, group), FactIndex(fact for _, heard in file for fact in heard.facts)
    for at, (pair, heard) in enumerate(file):
        found = _tensions(sorts, FactIndex(heard.facts), heard.positions)
        weight, kinds = EARLY if number < FIRST_WRITER else 1, frozenset({RULED, *_KINDS[pair.kind]})
        yield Example(
            group, found, pair.expected != "none", weight, number in SHAPED_THE_RULES, len(heard.facts), kinds
        )
        if number not in VARIATIONS:
            others = (each for other, each in (*file[at + 1 :], *file[:at]) if other.language == pair.language)
            for facts in (everything, FactIndex(next(others).facts)):
                found = _tensions(sorts, facts, heard.positions, without=heard.facts)
                yield Example(group, found, False, UNRELATED, facts=len(facts))


def heard_in_meetings(app: Application, file: Path) -> Iterator[Heard]:
    """Meetings whose ids differ only in the last sign share a room."""
    records = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    for room, series in groupby(records, key=lambda record: record["id"][:-1]):
        dated = (("\n".join(each["lines"]), dt.date(2026, 3, 2) + dt.timedelta(at)) for at, each in enumerate(series))
        yield from heard_in(app, room, dated)


def examples_of_meetings(sorts: Lexicon, group: str, meetings: Iterable[Heard]) -> Iterator[Example]:
    """Each action is taken for harmless."""
    for heard in meetings:
        facts = FactIndex(heard.facts)
        for position in heard.positions:
            yield Example(group, _tensions(sorts, facts, [position]), False, LONG, facts=len(facts))


def rulings_of(files: Mapping[int, Sequence[Pair]]) -> Lexicon:
    rows = [
        row for meeting in read_corpus() if meeting.split != "check" for row in lexicons.rulings_of_written(meeting)
    ]
    for line in (SETS / "memory-news.txt").read_text(encoding="utf-8").splitlines():
        rows += lexicons.rulings_of_news(line)
    for number, pairs in files.items():
        weight = EARLY if number < FIRST_WRITER else 1 + EARLY
        rows += (row for pair in pairs for row in lexicons.rulings_of_pair(pair, weight))
    return lexicons.fit_lexicon(rows, RULINGS)


def report(scored: Sequence[tuple[Example, float]]) -> Iterator[str]:
    for group, members in groupby(scored, key=lambda each: each[0].group):
        flagged = [(example, score > BAR) for example, score in members]
        pairs = [(example.contradicts, is_flagged) for example, is_flagged in flagged if example.kinds]
        strays = [is_flagged for example, is_flagged in flagged if not example.kinds]
        yield (
            f"{group}: found {pairs.count((True, True))} of {sum(wanted for wanted, _ in pairs)}, "
            f"{pairs.count((False, True))} false, {sum(strays)} of {len(strays)} unrelated flagged"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--meetings", type=Path, action="append", default=[], help="JSON lines with `id` and `lines`.")
    parser.add_argument("--check", action="store_true", help="Only cross-validate the weighing, a writer at a time.")
    arguments = parser.parse_args()
    numbers = sorted(int(file.stem.rpartition("-")[2]) for file in SETS.glob("memory-dev-*.jsonl"))
    files = {number: pairs_in(SETS / f"memory-dev-{number}.jsonl") for number in numbers}
    if not arguments.check:
        np.savez_compressed(WEIGHTS / "counts.npz", allow_pickle=False, **lexicons.word_counts())
        np.savez_compressed(WEIGHTS / "rulings.npz", **asdict(rulings_of(files)))
    pairs: dict[int, list[tuple[Pair, Heard]]] = {number: [] for number in numbers}
    with application() as app:
        for number, file in files.items():
            for at, pair in enumerate(file):
                both = (pair.earlier, pair.earlier_date), (pair.later, pair.later_date)
                pairs[number] += ((pair, heard) for heard in heard_in(app, f"pair {number}.{at}", both))
        long = {file.stem: list(heard_in_meetings(app, file)) for file in arguments.meetings}
    sorts = sorts_of(pairs)
    examples = [each for number in numbers for each in examples_of_pairs(pairs, number)]
    examples += [each for name, meetings in long.items() for each in examples_of_meetings(sorts, name, meetings)]
    print(*report(crossed(examples, list(dict.fromkeys(each.group for each in examples)))), sep="\n")
    if not arguments.check:
        np.savez_compressed(WEIGHTS / "sorts.npz", **asdict(sorts))
        weights = json.dumps(fit(examples), ensure_ascii=False, indent=0, sort_keys=True)
        (WEIGHTS / "tensions.json").write_text(f"{weights}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
