"""Reads an English sentence into dialogue acts."""

import re
from dataclasses import replace

from aftermeet_agents.meeting.builtin.acts import Act, Clause, Reading, Scene, Section, Task
from aftermeet_agents.meeting.builtin.english import cues, lexicon
from aftermeet_agents.meeting.builtin.english.clauses import make_clause, split_clauses
from aftermeet_agents.meeting.builtin.english.meetings import read_meeting
from aftermeet_agents.meeting.builtin.english.notes import read_action
from aftermeet_agents.meeting.builtin.english.people import addressee, leading_name, without_addressee
from aftermeet_agents.meeting.builtin.english.replies import read_answer, read_cancellation, read_date
from aftermeet_agents.meeting.builtin.english.statements import read_statement, tidy
from aftermeet_agents.meeting.builtin.english.tasks import base_form, capitalised, make_task, shorten, terms
from aftermeet_agents.meeting.builtin.sentences import Sentence

_QUESTION_WORD = re.compile(r"(?i)\b(?:what|how|why|where|when|that|which)\s*$")


def read(sentence: Sentence, scene: Scene) -> list[Reading]:
    whole = make_clause(sentence, scene.start, len(sentence.text))
    if (listed := _read_listed(whole, scene)) is not None:
        return listed
    if lexicon.UNREAL.find(sentence.text) and not (whole.dates and "let's say" in sentence.text.lower()):
        return []
    readings: list[Reading] = []
    for clause in split_clauses(sentence, scene.start):
        readings += _read_clause(clause, scene, readings[-1] if readings else None)
    readings = _share_deadline(readings) or _called_on(whole, scene)
    answer = read_answer(whole, readings)
    return [answer, *readings] if answer else readings


def _share_deadline(readings: list[Reading]) -> list[Reading]:
    """In "I'll cost the dish and print the menu by Friday", Friday holds for both."""
    for at in range(len(readings) - 1, 0, -1):
        first, second = readings[at - 1], readings[at]
        joined = second.task and second.clause.text.startswith(second.task.verb) and first.act is second.act
        is_deadline = re.search(r"\b(?:by|before) ", second.clause.text)
        if joined and is_deadline and first.task and not first.clause.dates:
            readings[at - 1] = replace(first, clause=replace(first.clause, dates=second.clause.dates))
    return readings


def _called_on(whole: Clause, scene: Scene) -> list[Reading]:
    """A bare "Raj?" passes what was just raised to Raj."""
    named = leading_name(lexicon.OPENERS.trim_start(whole.plain), scene.cast)
    if named and named[1] == "?" and scene.cast.candidates(named[0]):
        return [Reading(Act.REQUEST, whole, 0.35, Task("", points_back=True, generic=True), named[0])]
    return []


def _read_listed(whole: Clause, scene: Scene) -> list[Reading] | None:
    """None where the line's heading does not settle what it is."""
    if scene.section is Section.ACTIONS and not re.match(r"(?i)I\b|we\b", whole.plain):
        meeting = read_meeting(whole) if whole.plain.lower().startswith("next ") else None
        action = meeting or read_action(whole, scene)
        return [action] if action else []
    if scene.section is Section.NEXT_MEETING and whole.dates:
        return [Reading(Act.MEETING, whole, 0.9, Task("Next meeting", points_back=True), settled=True)]
    if scene.is_note and scene.section in (Section.DECISIONS, Section.ISSUES):
        act = Act.DECISION if scene.section is Section.DECISIONS else Act.OPEN_ISSUE
        return [Reading(act, whole, 0.9, statement=tidy(whole.text))]
    return None


def _read_clause(clause: Clause, scene: Scene, previous: Reading | None) -> list[Reading]:
    if cancellation := read_cancellation(clause):
        return [cancellation]
    if meeting := read_meeting(clause):
        return [meeting]
    assignment, date = _assignment(clause, scene), read_date(clause)
    statement = None if assignment else read_statement(clause)
    if statement and not (date and date.settled and not date.terms):
        return [statement, date] if date and date.settled else [statement]
    work = assignment or _cued(clause, scene) or _continued(clause, previous) or _order(clause, scene)
    work = work or _arranged(clause) or _need(clause)
    if date and (not work or not work.task or (date.settled and _only_redates(clause, work.task))):
        return [date]
    if work and work.task:
        return [
            replace(work, strength=_strength(work, work.task), settled=bool(cues.HANDOVER.find(clause.sentence.text)))
        ]
    return []


def _only_redates(clause: Clause, task: Task) -> bool:
    """ "Move the report to Friday" changes a date; "move the tables on Friday" is work."""
    lead = clause.sentence.text[: clause.dates[0].start].removesuffix("the ")
    return bool(cues.MOVING.opens(task.verb)) and (task.points_back or lead.endswith((" to ", " until ", " till ")))


def _strength(reading: Reading, task: Task) -> float:
    clause, strength = reading.clause, reading.strength
    if {task.verb, re.sub("^re-?", "", task.verb)} & lexicon.WORK_VERBS or lexicon.WORK_PHRASES.opens(task.title):
        strength += 0.05
    elif not task.generic or not task.points_back:
        strength -= 0.15 if clause.dates or reading.person else 0.25
    if clause.dates:
        strength += 0.2
    elif cues.PRESENTLY.find(clause.text):
        strength -= 0.25
    if lexicon.HEDGES.find(clause.text) or cues.INVITING.is_all(task.title):
        strength -= 0.25
    if lexicon.CONDITIONS.find(lexicon.POLITE_CONDITIONS.remove(clause.sentence.text[: clause.end])):
        strength -= 0.4 if reading.act is Act.OFFER else 0.25
    if len(clause.plain) > 160 or len(clause.sentence.text) > 300:
        strength -= 0.15 if reading.act is Act.PROPOSAL else 0.1
    return min(strength, 1)


def _task(phrase: str, clause: Clause) -> Task | None:
    task = make_task(phrase)
    if task and cues.COPYING.is_all(task.title):
        return None
    if task and not clause.is_for_later:
        wordings = (lexicon.TAILS.before(phrase), task.title)
        if any(map(lexicon.ON_THE_SPOT.find, wordings)) or lexicon.ON_THE_SPOT.opens(phrase.lstrip()):
            return None
    return task


def _cued(clause: Clause, scene: Scene) -> Reading | None:
    text = clause.plain
    found = [(match, act, strength) for act, strength, table in cues.TASK_CUES if (match := table.find(text))]
    for match, act, strength in sorted(found, key=lambda cue: (cue[0].start(), -cue[0].end())):
        before, after = text[: match.start()], text[match.end() :]
        said_before = clause.sentence.text[: clause.start]
        if lexicon.REPORTED.find(before) or (said_before + before).count('"') % 2 or _QUESTION_WORD.search(before):
            return None
        called = addressee(before, after, scene.cast) or _called_earlier(clause, scene)
        person = called if act is Act.REQUEST else None
        if task := _task(
            without_addressee(after, called if person or scene.cast.knows(called or "") else None), clause
        ):
            if act is Act.REQUEST and not person and match.group().lower().startswith(("you", "if")):
                strength -= 0.2
            if terms(lexicon.ATTITUDES.remove(before.rpartition(",")[2])) and not (person or clause.dates):
                # Deep inside a sentence the cue more often describes than promises.
                strength -= 0.15
            return Reading(act, clause, strength, task, person)
    return None


def _called_earlier(clause: Clause, scene: Scene) -> str | None:
    """The name in "Victor, while you're at it, can you..."."""
    named = leading_name(lexicon.OPENERS.trim_start(clause.sentence.text[: clause.start]), scene.cast)
    return named[0] if named and named[1].startswith(",") and scene.cast.candidates(named[0]) else None


def _assignment(clause: Clause, scene: Scene) -> Reading | None:
    """ "Ben will book the hall", "Let's have Ben book it", "Ben is on the badges"."""
    text = lexicon.OPENERS.trim_start(re.sub(r"^[A-Z][a-z]+ [a-z ]{2,20}: ", "", clause.plain))
    delegating = cues.DELEGATING.opens(text)
    if not (named := leading_name(text[delegating.end() :].lstrip() if delegating else text, scene.cast)):
        return None
    name, rest = named[0], re.sub(r"^'s ", " is ", re.sub(r"^'ll ", " will ", named[1]))
    rest = re.sub(r"^ and [A-Z]\w+", "", rest)
    rest = re.sub(r"^,? (?:you're|you are|he's|she's) ", " is ", rest).lstrip()
    present = bool(scene.cast.candidates(name))
    first, _, others = rest.removeprefix("is ").partition(" ")
    if modal := cues.ASSIGNING.opens(rest):
        phrase = rest[modal.end() :]
    elif delegating or rest.startswith("to "):
        phrase = rest.removeprefix("to ")
    elif first.endswith(("ing", "s")) and base_form(first) in lexicon.WORK_VERBS and (present or clause.dates):
        phrase = f"{base_form(first)} {others}"
    elif (charge := cues.IN_CHARGE.opens(rest)) and (
        "charge" in rest or "responsible" in rest or (present and clause.dates)
    ):
        phrase = rest[charge.end() :].strip()
        phrase = phrase if base_form(phrase.partition(" ")[0]) else f"handle {phrase}"
    else:
        return None
    task = _task(phrase, clause)
    is_stranger = not (present or clause.dates or scene.is_note)
    if not task or (is_stranger and (task.verb not in lexicon.VERBS or not (modal or delegating or "charge" in rest))):
        return None
    if clause.sentence.is_question:
        return Reading(Act.REQUEST, clause, 0.5, task, name) if delegating else None
    is_loose = bool(modal and modal.group() in ("should", "can")) and not task.points_back
    return Reading(Act.ASSIGNMENT, clause, 0.5 if is_loose else 0.7 if present or scene.is_note else 0.6, task, name)


def _continued(clause: Clause, previous: Reading | None) -> Reading | None:
    """The second task of "I'll print the forms and call the school"."""
    if not previous or not previous.task or previous.act is Act.MEETING:
        return None
    if clause.plain.partition(" ")[0] not in lexicon.VERBS or not (task := _task(clause.plain, clause)):
        return None
    return Reading(previous.act, clause, min(previous.strength, 0.7), task, previous.person)


def _arranged(clause: Clause) -> Reading | None:
    """The present tense for the future: "I'm sending it tomorrow", "Who's writing the notes?"."""
    text = lexicon.OPENERS.trim_start(clause.plain)
    found = re.match(r"(?i)(I'm|I am|who's|who is) (?:also )?((\w+ing) .+)", text)
    verb = base_form(found[3]) if found else None
    if not found or not verb or not (task := _task(found[2], clause)):
        return None
    if found[1].lower().startswith("who"):
        return Reading(Act.REQUEST, clause, 0.5, task)
    return Reading(Act.COMMITMENT, clause, 0.5, task) if clause.dates and verb in lexicon.WORK_VERBS else None


def _need(clause: Clause) -> Reading | None:
    """ "We need a case study" is no task yet, but someone may take it."""
    if not (need := cues.NEEDING.find(clause.plain)) or clause.sentence.is_question:
        return None
    if lexicon.REPORTED.find(clause.plain[: need.start()]) or lexicon.CONDITIONS.find(clause.plain[: need.start()]):
        return None
    thing = lexicon.TRAILERS.trim_end(lexicon.TAILS.before(clause.plain[need.end() :]).split(",")[0]).strip()
    if not terms(thing) or thing.startswith("to "):
        return None
    task = Task(shorten(capitalised(f"get {thing}")), "get", terms(thing), generic=True)
    return Reading(Act.PROPOSAL, clause, 0.3, task)


def _order(clause: Clause, scene: Scene) -> Reading | None:
    """A bare imperative: "Cy, order the badges"."""
    text, person = lexicon.OPENERS.trim_start(clause.plain), None
    if (named := leading_name(text, scene.cast)) and named[1].startswith((",", ":")):
        person, text = named[0], lexicon.ADVERBS.trim_start(named[1]).removeprefix("you ")
    verb, _, rest = text.partition(" ")
    if verb.lower() not in (lexicon.VERBS if person else lexicon.WORK_VERBS) or not (task := _task(text, clause)):
        return None
    if not person and not re.match(r"(?:the|an?|me|us|it|them|your|our|all|[A-Z]\w+)\b", rest):
        return None
    return Reading(Act.REQUEST, clause, 0.6 if person else 0.4, task, person)
