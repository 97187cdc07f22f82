"""Measures the warnings of memory end to end: `python -m evals.memory FILE [--misses]`."""

import argparse
import datetime as dt
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from aftermeet.bootstrap import Application
from aftermeet.knowledge.reader import local_reader
from aftermeet.services.intake import Submission
from aftermeet.transcripts import read_transcript
from aftermeet_agents.domain.plan import Plan
from evals.bare import application


class Pair(BaseModel):
    id: str
    language: str
    kind: str
    earlier_date: dt.date
    earlier: str
    later_date: dt.date
    later: str
    expected: Literal["contradicts", "duplicate", "none"]
    why: str = ""
    rulings: list[str] | None = None
    """The sentences of the earlier meeting that best state what stands, where they were marked."""
    restated: list[str] = []
    """Others that would do."""


def pairs_in(file: Path) -> list[Pair]:
    return [*map(Pair.model_validate_json, filter(str.strip, file.read_text(encoding="utf-8").splitlines()))]


def planned(app: Application, pair: Pair) -> Plan:
    """The later meeting's plan, in a room that knows only the earlier one."""
    return both_planned(app, pair)[1]


def both_planned(app: Application, pair: Pair) -> tuple[Plan, Plan]:
    operator = app.access.operator()
    room_id = app.rooms.create(operator, pair.id).id

    def plan(text: str, date: dt.date) -> Plan:
        submission = Submission(read_transcript(text), date=date, again=True, room_id=room_id)
        return app.workflow.plan(submission, operator).unless_failed()

    return plan(pair.earlier, pair.earlier_date), plan(pair.later, pair.later_date)


def warnings(plan: Plan, code: str = "contradicts_decision") -> list[str]:
    """Those on the plan's cards. One on a mere suggestion does not count."""
    return [flag.message for action in plan.actions for flag in action.flags if flag.code == code]


def score(results: Sequence[tuple[Pair, bool]]) -> str:
    """Of the pairs, each with whether it was flagged."""
    hits = sum(flagged and pair.expected != "none" for pair, flagged in results)
    totals = sum(pair.expected != "none" for pair, _ in results), sum(flagged for _, flagged in results)
    recall, precision = (f"{hits / total:.3f} ({hits}/{total})" if total else "none" for total in totals)
    return f"{len(results)} pairs, recall {recall}, precision {precision}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="List them. Never for the held-out set.")
    parser.add_argument("--words", action="store_true", help="Without the reader.")
    arguments = parser.parse_args()
    pairs, results = pairs_in(arguments.file), []
    code = "duplicate" if any(pair.expected == "duplicate" for pair in pairs) else "contradicts_decision"
    with application(reader=None if arguments.words else local_reader("against")) as app:
        for pair in pairs:
            found = warnings(plan := planned(app, pair), code)
            results.append((pair, bool(found)))
            if arguments.misses and bool(found) == (pair.expected == "none"):
                print(f"\n{pair.id}: expected {pair.expected}. {pair.why}\n{pair.earlier}\n{pair.later}")
                print(*(f"  action: {action.title}" for action in plan.actions), *found, sep="\n")
    for language in sorted({pair.language for pair, _ in results}):
        print(f"{language}: {score([each for each in results if each[0].language == language])}")
    print(f"all: {score(results)}")
    for kind in sorted({pair.kind for pair, _ in results}):
        print(f"  {kind}: {score([each for each in results if each[0].kind == kind])}")


if __name__ == "__main__":
    main()
