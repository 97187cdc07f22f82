"""Measures the policy check end to end: `python -m evals.policy FILE [--misses]`."""

import argparse
import datetime as dt
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from aftermeet.bootstrap import Application
from aftermeet.knowledge.reader import local_reader
from aftermeet.services.guidelines import Source
from aftermeet.services.intake import Submission
from aftermeet.transcripts import read_transcript
from aftermeet_agents.domain.plan import Plan
from evals.bare import application

KINDS = {"policy_violation": "violation", "policy_approval_needed": "approval"}


class Pair(BaseModel):
    id: str
    language: str
    kind: str
    guideline: str
    date: dt.date
    transcript: str
    expected: Literal["violation", "approval", "none"]
    why: str = ""


def pairs_in(path: Path) -> list[Pair]:
    return [Pair.model_validate_json(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def planned(app: Application, pair: Pair) -> Plan:
    """With this pair's guideline as the whole library, in a room that remembers nothing."""
    operator = app.access.operator()
    for document in app.guidelines.documents():
        app.library.remove(operator, document.document_id)
    app.library.add(operator, [Source("guideline.md", pair.guideline.encode())])
    room = app.rooms.create(operator, secrets.token_hex(8))
    submission = Submission(read_transcript(pair.transcript), date=pair.date, again=True, room_id=room.id)
    return app.workflow.plan(submission, operator).unless_failed()


def raised(plan: Plan) -> set[str]:
    """The kinds of flag on the plan's cards. One on a mere suggestion does not count."""
    return {KINDS[flag.code] for action in plan.actions for flag in action.flags if flag.code in KINDS}


def score(results: Sequence[tuple[str, set[str]]]) -> str:
    """Of what was expected and what was raised. A flag of the wrong kind is a false alarm."""
    hits = sum(expected in kinds for expected, kinds in results)
    wanted = sum(expected != "none" for expected, _ in results)
    flags = sum(len(kinds) for _, kinds in results)
    recall, precision = (f"{hits / total:.3f} ({hits}/{total})" if total else "none" for total in (wanted, flags))
    return f"{len(results)} pairs, recall {recall}, precision {precision}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="List them. Never for the held-out set.")
    parser.add_argument("--words", action="store_true", help="Without the reader.")
    arguments = parser.parse_args()
    results: dict[str, list[tuple[str, set[str]]]] = {}
    with application(reader=None if arguments.words else local_reader("against")) as app:
        for pair in pairs_in(arguments.file):
            kinds = raised(plan := planned(app, pair))
            results.setdefault(pair.language, []).append((pair.expected, kinds))
            if arguments.misses and kinds != {pair.expected} - {"none"}:
                print(f"\n{pair.id}: expected {pair.expected}\n{pair.transcript}")
                print(*(f"  rule: {app.policies.in_words(rule, 'en')}" for rule in app.policies.rules()), sep="\n")
                for action in (*plan.actions, *plan.suggestions):
                    mark = "action" if action in plan.actions else "suggestion"
                    print(f"  {mark}: {action.title}", *(breach.message for breach in action.breaches))
    everything = [each for some in results.values() for each in some]
    for language, own in (*sorted(results.items()), ("all", everything)):
        print(f"{language}: {score(own)}")


if __name__ == "__main__":
    main()
