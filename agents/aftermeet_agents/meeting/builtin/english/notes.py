"""Reads the shorthand of English minutes: "Ben to book the hall", "Order badges (Cy, Friday)"."""

import re

from aftermeet_agents.meeting.builtin.acts import Act, Clause, Reading, Scene, Section, Task
from aftermeet_agents.meeting.builtin.english.lexicon import TRAILERS, VERBS
from aftermeet_agents.meeting.builtin.english.morphology import is_action
from aftermeet_agents.meeting.builtin.english.people import leading_name
from aftermeet_agents.meeting.builtin.english.tasks import capitalised, make_task, shorten, terms

_HEADINGS = {
    Section.ACTIONS: "action items, action item, actions, action, action points, AI, AP, todo, todos, to do list, "
    "tasks, task, next steps, follow-ups, follow-up",
    Section.DECISIONS: "decisions, decision, decided, agreed, resolved, resolutions, key decisions, decisions made",
    Section.ISSUES: "open issues, open issue, open questions, open question, open items, open, parking lot, unresolved",
    Section.NEXT_MEETING: "next meeting, next call, next session",
    Section.OTHER: "notes, discussion, agenda, attendees, present, apologies, updates, summary, background, AOB, done",
}
HEADINGS = {heading: section for section, table in _HEADINGS.items() for heading in table.split(", ")}

_TAG = re.compile(r"(?:[(\[]|\s[—–-]\s|\s(?=@)|,? (?=(?i:owner|assignee)))\s*(?:(?i:owner|assignee|assigned to):? ?)?")
_NOBODY = re.compile(r"(?i)none|n/a|nothing\b")


def read_action(clause: Clause, scene: Scene) -> Reading | None:
    """A line under "Action items", whatever its grammar."""
    text, owner = clause.plain, clause.sentence.speaker if not scene.is_note else None
    if (named := leading_name(text, scene.cast)) and (joint := re.match(r" ?[:—–-] | to | will ", named[1])):
        owner, text = named[0], named[1][joint.end() :]
    elif named and text.startswith("@"):
        owner, text = named
    tagged, text = tagged_owner(text, scene)
    owner = tagged or owner
    text = TRAILERS.trim_end(re.sub(r"\(\W*(?:due)?\W*\)", "", text)).strip()
    if not terms(text) or _NOBODY.match(text):
        return None
    task = make_task(text) if text.split()[0].lower() in VERBS or is_action(text.split()[0]) else None
    # With no verb, owner or date, the line may as well be the next heading.
    strength = 0.9 if task or owner or clause.dates else 0.5
    return Reading(Act.ASSIGNMENT, clause, strength, task or Task(shorten(capitalised(text)), terms=terms(text)), owner)


def tagged_owner(text: str, scene: Scene) -> tuple[str | None, str]:
    """The name in "Order badges (Cy)" or "AI (Cy): order badges", and the words without it."""
    if (label := re.match(r"\w+(?: \w+)? \(([^()]{2,30})\): ", text)) and leading_name(label[1], scene.cast):
        return label[1], text[label.end() :]
    for tag in _TAG.finditer(text):
        tagged = leading_name(text[tag.end() :].lstrip(", "), scene.cast)
        if tagged and not re.match(r" [a-z]", tagged[1].replace(" due", "")):
            return tagged[0], text[: tag.start()]
    return None, text
