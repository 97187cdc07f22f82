"""Compares what an engine proposes for a meeting with the meeting's labels."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from evals.corpus import Item, WrittenMeeting

LONGEST_TITLE = 100


@dataclass(frozen=True)
class Wanted:
    lines: frozenset[int]
    item: Item


@dataclass(frozen=True)
class Case:
    name: str
    language: str
    lines: Sequence[str]
    actions: Sequence[Wanted]
    decisions: Sequence[Wanted]
    date: str | None = None
    """Only a fully labelled meeting has one."""
    timezone: str = "Asia/Seoul"
    slack: int = 0
    """How many lines a quote may be off."""


@dataclass(frozen=True)
class Proposal:
    lines: Sequence[int]
    title: str = ""
    kind: str = "todo"
    owner: str | None = None
    when: str = ""
    """As "2026-03-04" or "2026-03-04 15:00"."""


def written_case(meeting: WrittenMeeting) -> Case:
    def lines(number: int) -> frozenset[int]:
        return frozenset(mark.line for mark in meeting.marks if mark.item == number)

    actions = [Wanted(lines(item.number), item) for item in meeting.items if item.kind != "dropped"]
    decisions = [
        Wanted(frozenset({mark.line}), Item(0, "", title=mark.before)) for mark in meeting.marks if mark.act == "D"
    ]
    return Case(meeting.id, meeting.language, meeting.lines, actions, decisions, meeting.date.isoformat())


def read_cases(path: Path) -> Iterator[Case]:
    """One meeting a JSON line: `lines`, and `actions` and `decisions` that each have `lines` and `what`."""
    for row in map(json.loads, filter(None, path.read_text("utf-8").split("\n"))):
        actions, decisions = (
            [
                Wanted(
                    frozenset(label["lines"]),
                    Item(
                        number,
                        "meeting" if label.get("tool") == "calendar" else "todo",
                        label.get("owner"),
                        " ".join(filter(None, (label.get("date"), label.get("time")))) or None,
                        label["what"],
                        tuple(label.get("keywords", ())),
                    ),
                )
                for number, label in enumerate(row[kind])
            ]
            for kind in ("actions", "decisions")
        )
        date = row["date"] if "timezone" in row else None
        zone, slack = row.get("timezone", "UTC"), row.get("slack", 0)
        yield Case(row["id"], row["language"], row["lines"], actions, decisions, date, zone, slack)


def agreement(proposal: Proposal, item: Item) -> dict[str, bool]:
    title, got, wanted = proposal.title.casefold(), (proposal.owner or "").casefold(), (item.owner or "").casefold()
    right = {
        "title": len(title) <= LONGEST_TITLE and any(keyword.casefold() in title for keyword in item.keywords),
        "date": proposal.when.startswith(item.when) if item.when else not proposal.when,
    }
    if item.kind == "todo":
        right["owner"] = got == wanted or bool(got and wanted and (got in wanted or wanted in got))
    return right


class Tally:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.misses: list[str] = []

    def add(self, case: Case, actions: Sequence[Proposal], decisions: Sequence[Proposal]) -> None:
        self.counts["meetings"] += 1
        for kind, proposals, labels in (("actions", actions, case.actions), ("decisions", decisions, case.decisions)):
            found = [any(_touches(proposal, label, case) for proposal in proposals) for label in labels]
            self.counts.update(
                {f"{kind} proposed": len(proposals), f"{kind} wanted": len(labels), f"{kind} found": sum(found)}
            )
        if case.date:
            self._pair(case, actions)

    def figures(self) -> dict[str, float]:
        counts = self.counts
        parts = {
            f"{kind}_recall": (counts[f"{kind} found"], counts[f"{kind} wanted"]) for kind in ("actions", "decisions")
        }
        parts |= {
            f"{kind}_per_meeting": (counts[f"{kind} proposed"], counts["meetings"]) for kind in ("actions", "decisions")
        }
        if counts["fully labelled"]:
            parts["f1"] = (2 * counts["paired"], counts["actions proposed"] + counts["actions wanted"])
            parts |= {field: (counts[field], counts[f"{field} judged"]) for field in ("owner", "date", "title")}
            parts["no_edit_needed"] = (counts["whole"], counts["actions wanted"])
        return {"meetings": counts["meetings"]} | {
            name: round(part / max(whole, 1), 3) for name, (part, whole) in parts.items()
        }

    def _pair(self, case: Case, actions: Sequence[Proposal]) -> None:
        """One to one, the best agreeing pairs first."""
        self.counts["fully labelled"] += 1
        pairs = [
            (agreement(proposal, label.item), at, label)
            for at, proposal in enumerate(actions)
            for label in case.actions
            if proposal.kind == label.item.kind and _touches(proposal, label, case)
        ]
        spare, unmet = dict(enumerate(actions)), list(case.actions)
        for right, at, label in sorted(pairs, key=lambda pair: -sum(pair[0].values())):
            if at in spare and label in unmet:
                proposal = spare.pop(at)
                unmet.remove(label)
                self.counts.update({"paired": 1, "whole": all(right.values())})
                self.counts.update({f"{field} judged": 1 for field in right} | right)
                if wrong := [field for field in right if not right[field]]:
                    self.misses.append(f"{case.name}: wrong {', '.join(wrong)}: {proposal} for {label.item}")
        self.misses += [f"{case.name}: missed: {label.item.title} (lines {sorted(label.lines)})" for label in unmet]
        self.misses += [f"{case.name}: extra: {proposal}" for proposal in spare.values()]


def _touches(proposal: Proposal, label: Wanted, case: Case) -> bool:
    return any(abs(line - other) <= case.slack for line in proposal.lines for other in label.lines)
