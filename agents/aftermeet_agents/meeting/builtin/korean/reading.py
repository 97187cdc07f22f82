"""Reads a Korean sentence into dialogue acts."""

import re
from dataclasses import replace

from aftermeet_agents.meeting.builtin.acts import Act, Clause, Reading, Scene, Section, Task
from aftermeet_agents.meeting.builtin.korean import cues, lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import make_clause, split_clauses
from aftermeet_agents.meeting.builtin.korean.meetings import read_meeting
from aftermeet_agents.meeting.builtin.korean.notes import read_action
from aftermeet_agents.meeting.builtin.korean.people import doer, entrusted, subject
from aftermeet_agents.meeting.builtin.korean.replies import read_answer, read_cancellation, read_date
from aftermeet_agents.meeting.builtin.korean.statements import read_statement, tidy
from aftermeet_agents.meeting.builtin.korean.tasks import make_task
from aftermeet_agents.meeting.builtin.korean.words import Predicate, is_inflected, open_ending, predicate
from aftermeet_agents.meeting.builtin.sentences import Sentence

_ANYONE = re.compile(r"누가|누구")


def read(sentence: Sentence, scene: Scene) -> list[Reading]:
    whole = make_clause(sentence, scene.start, len(sentence.text))
    if listed := _read_listed(whole, scene):
        return [listed]
    if lexicon.UNREAL.find(sentence.text):
        return []
    # Korean puts the mood at the end, so a clause in -고 takes its act from the one after it.
    readings: list[Reading] = []
    for clause in reversed(split_clauses(sentence, scene.start)):
        readings = _read_clause(clause, scene, readings[0] if readings else None) + readings
    readings = _join_steps(_share_subjects(readings))
    answer = read_answer(whole, readings)
    return [answer, *readings] if answer else readings


def _read_listed(whole: Clause, scene: Scene) -> Reading | None:
    if scene.section is Section.NEXT_MEETING and whole.dates:
        return Reading(Act.MEETING, whole, 0.9, Task("다음 회의", points_back=True), settled=True)
    if scene.is_note and scene.section in (Section.DECISIONS, Section.ISSUES):
        act = Act.DECISION if scene.section is Section.DECISIONS else Act.OPEN_ISSUE
        return Reading(act, whole, 0.9, statement=tidy(whole.text))
    if (scene.is_note or scene.section is Section.ACTIONS) and not is_inflected(whole.plain):
        action = read_meeting(whole) or read_action(whole, scene)
        is_labelled = action and action.act is Act.ASSIGNMENT and not action.person and not scene.is_note
        return replace(action, person=whole.sentence.speaker) if action and is_labelled else action
    return None


def _read_clause(clause: Clause, scene: Scene, following: Reading | None) -> list[Reading]:
    if cancellation := read_cancellation(clause, scene.cast):
        statement = read_statement(clause)
        return [cancellation, statement] if statement else [cancellation]
    if meeting := read_meeting(clause):
        return [meeting]
    work, statement, date = _work(clause, scene, following), read_statement(clause), read_date(clause)
    if (
        date
        and not date.terms
        and not (work and work.task and (work.person or work.act is Act.COMMITMENT) and not date.settled)
    ):
        return [date]
    has_deadline = bool(work and work.task and not work.task.generic and clause.dates and "까지" in clause.text)
    is_humble = bool(work and work.act is Act.COMMITMENT and "드리" in clause.plain)
    is_owned = has_deadline or is_humble or bool(work and (work.person or _is_own(clause.plain)))
    if statement and not is_owned:
        return [statement, replace(date, settled=True)] if date else [statement]
    if date and date.settled and work and work.task and work.task.verb in ("변경", "옮기기", "연기"):
        return [date]
    return [work] if work else [date] if date else []


def _work(clause: Clause, scene: Scene, following: Reading | None) -> Reading | None:
    if lexicon.ON_THE_SPOT.find(clause.plain) and not clause.is_for_later:
        return None
    person, text = doer(clause.plain, scene.cast)
    text = open_ending(text)
    if not (cue := _cue(text, person, following)):
        return None
    act, strength, head = cue
    if act is Act.ASSIGNMENT and not person and (named := subject(head)):
        person, head = named
    found = predicate(head)
    if not found and act is Act.REQUEST and "부탁" in text[len(head) :] and not _is_courtesy(head):
        found = Predicate(head, "", known=True)
    if not found or (act is Act.COMMITMENT and clause.sentence.is_question):
        return None
    if found.verb == "맡기기" and (given := entrusted(found.before + " ")):
        act, person, found = Act.ASSIGNMENT, given[0], Predicate(given[1], "", known=True)
    task = make_task(found)
    if task.title in ("정리", "요약") and not (clause.dates or _is_own(text)):
        return None
    reading = _with_doer(Reading(act, clause, strength, task, person), text)
    handover = bool(cues.HANDOVER.find(clause.sentence.text))
    return replace(reading, strength=_strength(reading, found), settled=handover)


def _is_own(text: str) -> bool:
    return not lexicon.FIRST_PERSON.isdisjoint(text.split())


def _with_doer(reading: Reading, text: str) -> Reading:
    """One ending serves several acts, and the subject tells which: 제가 할까요, 누가 할까요, 같이 할까요."""
    act, person = reading.act, reading.person
    if _is_own(text):
        if act is Act.COMMITMENT or (act is Act.REQUEST and not re.search("(?:래|있어)요?$", text)):
            return reading
        return replace(reading, act=Act.COMMITMENT if act is Act.ASSIGNMENT else Act.OFFER, person=None)
    if act in (Act.OFFER, Act.PROPOSAL) and (person or _ANYONE.search(text)):
        return replace(reading, act=Act.REQUEST, strength=0.5)
    if act is Act.OFFER:
        return replace(reading, act=Act.PROPOSAL, strength=0.3)
    if act is Act.COMMITMENT and person and reading.strength < 0.6:
        return replace(reading, act=Act.ASSIGNMENT, strength=0.65)
    if act is Act.ASSIGNMENT and not person:
        # The humble 드리다 can only be said of oneself.
        return (
            replace(reading, act=Act.COMMITMENT) if "드리" in text else replace(reading, act=Act.PROPOSAL, strength=0.4)
        )
    return reading


def _strength(reading: Reading, found: Predicate) -> float:
    clause = reading.clause
    # A bare "오늘" more often means "in this meeting" than "by tonight".
    is_due = clause.is_for_later or (clause.dates and (found.known or cues.DEADLINE.find(clause.text)))
    strength = reading.strength + (0.05 if found.known and found.verb else -0.1 if found.verb else 0)
    strength += 0.2 if is_due else 0
    if lexicon.HEDGES.find(clause.text):
        strength -= 0.3
    if lexicon.CONDITIONS.find(clause.plain):
        strength -= 0.15
    if len(clause.plain.split()) > 10:
        strength -= 0.15
    return min(strength, 1)


def _is_courtesy(head: str) -> bool:
    last = head.split()[-1:] or [""]
    return last[0] == "잘" or last[0].rstrip("을를") in lexicon.NOT_WORK


def _cue(text: str, person: str | None, following: Reading | None) -> tuple[Act, float, str] | None:
    """The act that the ending signals, its strength, and the text before the ending."""
    endings = [(end, act, strength) for act, strength, table in cues.TASK_ENDINGS if (end := table.closes(text))]
    if endings:
        ending, act, strength = min(endings, key=lambda found: found[0].start())
        return act, strength, text[: ending.start()]
    if joined := re.search("고요?$", text):
        head = text[: joined.start()]
        if lexicon.FIRST_PERSON & set(text.split()) and following:
            return Act.COMMITMENT, 0.65, head
        if person and following:
            return Act.ASSIGNMENT, 0.65, head
        if following and following.task and following.act is not Act.MEETING:
            return following.act, min(following.strength, 0.65), head
    # 반말 orders have no ending of their own: "민수야, 장소 좀 알아봐".
    is_bare_order = person and text.endswith(("해", "봐", "와", "놔", "둬", "내", "려", "겨"))
    return (Act.REQUEST, 0.55, text) if is_bare_order else None


def _share_subjects(readings: list[Reading]) -> list[Reading]:
    """A name said once covers the clauses after it: "민수 씨, 견적 받고 계약서도 보내 주세요"."""
    shared: list[Reading] = []
    for reading in readings:
        before = shared[-1] if shared else None
        is_unnamed = reading.task and not reading.person and reading.act in (Act.REQUEST, Act.PROPOSAL)
        if before and before.person and is_unnamed:
            shared[-1] = replace(before, act=Act.REQUEST) if reading.act is Act.REQUEST else before
            reading = replace(reading, act=shared[-1].act, person=before.person, strength=before.strength)
        shared.append(reading)
    return shared


def _join_steps(readings: list[Reading]) -> list[Reading]:
    """ "펜션 알아보고 단톡에 올릴게" is one task in two steps; a deadline said first holds for what follows."""
    joined: list[Reading] = []
    for reading in readings:
        first, task = joined[-1] if joined else None, reading.task
        if not (first and first.task and task and (first.act, first.person) == (reading.act, reading.person)):
            joined.append(reading)
            continue
        clause = replace(reading.clause, dates=reading.clause.dates or first.clause.dates)
        if (task.points_back or task.terms <= lexicon.OUTCOMES) and reading.act is not Act.MEETING:
            title = f"{first.task.title} 및 {task.title}" if task.title else first.task.title
            both = replace(first.task, title=title, write_to=task.write_to, message=task.message)
            joined[-1] = replace(reading, clause=replace(clause, start=first.clause.start), task=both)
        else:
            is_deadline = "까지" in first.clause.text and first.clause.text.endswith("고")
            joined.append(replace(reading, clause=clause) if is_deadline else reading)
    return joined
