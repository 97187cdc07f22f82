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
from aftermeet_agents.meeting.builtin.english.tasks import base_form, fill, make_task, referent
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
    answer = read_answer(whole, readings)
    return [answer, *readings] if answer else readings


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
    statement, date = read_statement(clause), read_date(clause)
    if statement and not (date and date.settled and not date.terms):
        return [statement, date] if date and date.settled else [statement]
    work = _assignment(clause, scene) or _cued(clause, scene) or _continued(clause, previous) or _order(clause, scene)
    if date and (not work or not work.task or (date.settled and cues.MOVING.opens(work.task.verb))):
        return [date]
    if work and work.task:
        return [
            replace(work, strength=_strength(work, work.task), settled=bool(cues.HANDOVER.find(clause.sentence.text)))
        ]
    return []


def _strength(reading: Reading, task: Task) -> float:
    clause, strength = reading.clause, reading.strength
    if task.verb in lexicon.WORK_VERBS:
        strength += 0.05
    elif not task.generic or not task.points_back:
        strength -= 0.1
    if clause.dates:
        strength += 0.2
    if lexicon.HEDGES.find(clause.text):
        strength -= 0.25
    said_before = lexicon.POLITE_CONDITIONS.remove(clause.sentence.text[: clause.end])
    if lexicon.CONDITIONS.find(said_before):
        strength -= 0.2
    if len(clause.sentence.text) > 220:
        strength -= 0.1
    return min(strength, 1)


def _task(phrase: str, clause: Clause) -> Task | None:
    on_the_spot = lexicon.ON_THE_SPOT.find(lexicon.TAILS.before(phrase)) or lexicon.ON_THE_SPOT.opens(phrase)
    return None if on_the_spot and not clause.dates else make_task(phrase)


def _cued(clause: Clause, scene: Scene) -> Reading | None:
    text = clause.plain
    found = [(match, act, strength) for act, strength, table in cues.TASK_CUES if (match := table.find(text))]
    for match, act, strength in sorted(found, key=lambda cue: (cue[0].start(), -cue[0].end())):
        before, after = text[: match.start()], text[match.end() :]
        said_before = clause.sentence.text[: clause.start]
        if lexicon.REPORTED.find(before) or (said_before + before).count('"') % 2 or _QUESTION_WORD.search(before):
            return None
        person = addressee(before, after, scene.cast) if act is Act.REQUEST else None
        if task := _task(without_addressee(after, person), clause):
            if act is Act.REQUEST and not person and match.group().lower().startswith(("you", "if")):
                strength -= 0.2
            return Reading(act, clause, strength, task, person)
    return None


def _assignment(clause: Clause, scene: Scene) -> Reading | None:
    """ "Ben will book the hall", "Let's have Ben book it", "Ben is on the badges"."""
    text = lexicon.OPENERS.trim_start(clause.plain)
    delegating = cues.DELEGATING.opens(text)
    if not (named := leading_name(text[delegating.end() :].lstrip() if delegating else text, scene.cast)):
        return None
    name, rest = named[0], re.sub(r"^'s ", " is ", re.sub(r"^'ll ", " will ", named[1]))
    rest = re.sub(r"^ and [A-Z]\w+", "", rest).replace(", you're ", " is ", 1).lstrip()
    present = bool(scene.cast.candidates(name))
    first, _, others = rest.removeprefix("is ").partition(" ")
    if modal := cues.ASSIGNING.opens(rest):
        phrase = rest[modal.end() :]
    elif delegating or rest.startswith("to "):
        phrase = rest.removeprefix("to ")
    elif first.endswith(("ing", "s")) and base_form(first) in lexicon.WORK_VERBS and (present or clause.dates):
        phrase = f"{base_form(first)} {others}"
    elif (charge := cues.IN_CHARGE.opens(rest)) and (
        "charge" in rest or "responsible" in rest or present and clause.dates
    ):
        phrase = rest[charge.end() :].strip()
        phrase = phrase if base_form(phrase.partition(" ")[0]) else f"handle {phrase}"
    else:
        return None
    task = _task(phrase, clause)
    if not task or (task.verb not in lexicon.VERBS and not (present or clause.dates)):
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
    if task.points_back:
        thing = referent(replace(clause.sentence, verbatim=previous.task.title))
        task = fill(task, thing) if thing else task
    return Reading(previous.act, clause, min(previous.strength, 0.7), task, previous.person, continues=True)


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
