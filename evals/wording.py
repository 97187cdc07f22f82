"""Scores titles, owners and dates on the written corpus with the labelled roles given, so apart from the classifier.

python -m evals.wording en [--misses | --titles | --statements | --parts] [--only TEXT]
"""

import argparse
from collections import Counter

from aftermeet_agents.domain.analysis import Finding
from aftermeet_agents.language.dates import combine
from aftermeet_agents.meeting.builtin.acts import Scene
from aftermeet_agents.meeting.builtin.languages import GRAMMARS
from aftermeet_agents.meeting.builtin.outcome import outcome
from aftermeet_agents.meeting.builtin.threads import STATING, Role
from evals.corpus import read_corpus
from evals.labelled import Labelled, labelled
from evals.scoring import Proposal, agreement


def resolved(finding: Finding, case: Labelled) -> str:
    reference = case.meeting.reference()
    when = combine([quote.text for quote in finding.when], reference) if finding.when else None
    moment = when.moment(reference) if when and not when.past else None
    return moment.isoformat()[:16].replace("T", " ") if moment else ""


def score(case: Labelled, tally: Counter[str], show: str | None) -> None:
    threads = case.threads()
    for item in case.written.items:
        if item.kind == "dropped" or item.number not in threads:
            continue
        finding = outcome(threads[item.number], case.talk)
        when = resolved(finding, case)
        right = agreement(Proposal((), finding.title, item.kind, finding.owner, when), item) | {
            "stands alone": finding.confident
        }
        for field, is_right in right.items():
            tally.update({field: is_right, f"{field} judged": 1})
        if show == "titles":
            print(f"{finding.title}  <=  {item.title}")
        elif show == "misses" and not all(right.values()):
            print(f"\n{case.written.id} {case.written.date:%a %F} wrong: {[f for f in right if not right[f]]}")
            print(f"  got    {finding.title} | {finding.owner} | {when} {[quote.text for quote in finding.when]}")
            print(f"  wanted {item.title} | {item.owner} | {item.when} {item.keywords}")
            for remark in threads[item.number].remarks:
                print(f"    {remark.role} {remark.sentence.speaker}: {remark.part.clause.text}")
    for index, labels in sorted(case.labels.items()):
        sentence, scene = case.talk.sentences[index], case.scenes[index] or Scene(case.talk.cast)
        grammar = GRAMMARS[sentence.language]
        items = {item: role for role, item in labels if role in STATING or role is Role.RECAP}
        if items:
            parts = grammar.parts(sentence, scene, next(iter(items.values())))
            tally.update({"parts": len(parts) == len(items), "parts judged": 1})
            if show == "parts" and len(parts) != len(items):
                print(f"{len(items)} wanted: {sentence.text}\n    {[part.clause.text for part in parts]}")
        for role in {role for role, item in labels if item is None} if show == "statements" else ():
            print(f"{role} {grammar.state(sentence, scene, role, case.talk)}  <=  {sentence.text}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=["en", "ko"])
    parser.add_argument("--only", default="", help="list only meetings whose id holds this")
    for listing in ("misses", "titles", "statements", "parts"):
        parser.add_argument(f"--{listing}", dest="show", action="store_const", const=listing)
    arguments = parser.parse_args()
    tallies: dict[str, Counter[str]] = {"train": Counter(), "dev": Counter()}
    for written in read_corpus(arguments.language):
        if written.split in tallies:
            listed = written.split == "train" and arguments.only in written.id
            score(labelled(written), tallies[written.split], arguments.show if listed else None)
    for split, tally in tallies.items():
        fields = ("title", "owner", "date", "stands alone", "parts")
        figures = {field: round(tally[field] / max(tally[f"{field} judged"], 1), 3) for field in fields}
        print(split, f"{tally['title judged']} items", figures)


if __name__ == "__main__":
    main()
