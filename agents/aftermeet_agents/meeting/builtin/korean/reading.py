"""Reads a Korean sentence into dialogue acts."""

import re
from dataclasses import replace

from aftermeet_agents.meeting.builtin.acts import Act, Clause, Reading, Scene, Section, Task
from aftermeet_agents.meeting.builtin.korean import cues, lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import Words, clause_of, make_clause, split_clauses, words_of
from aftermeet_agents.meeting.builtin.korean.meetings import read_meeting
from aftermeet_agents.meeting.builtin.korean.notes import is_shorthand, noted
from aftermeet_agents.meeting.builtin.korean.people import doer, without
from aftermeet_agents.meeting.builtin.korean.replies import read_answer, read_cancellation, read_date
from aftermeet_agents.meeting.builtin.korean.statements import read_statement
from aftermeet_agents.meeting.builtin.korean.tasks import Work, make_task, work_of
from aftermeet_agents.meeting.builtin.korean.words import open_ending
from aftermeet_agents.meeting.builtin.sentences import Sentence

_ANYONE = re.compile(r"누가|누구")
_LISTED = {Section.DECISIONS: Act.DECISION, Section.ISSUES: Act.OPEN_ISSUE}


def read(sentence: Sentence, scene: Scene) -> list[Reading]:
    whole, said = make_clause(sentence, scene.start, len(sentence.text)), words_of(sentence, scene.start)
    if not said or lexicon.UNREAL.find(sentence.text):
        return []
    if listed := _read_listed(whole, said, scene):
        return [listed]
    # Korean puts the mood at the end, so a clause in -고 takes its act from the one after it.
    readings: list[Reading] = []
    for clause in reversed(split_clauses(said)):
        readings = (
            _read_clause(clause_of(sentence, clause), clause, scene, readings[0] if readings else None) + readings
        )
    answer = read_answer(whole, readings)
    return [answer, *readings] if answer else readings


def _read_listed(whole: Clause, said: Words, scene: Scene) -> Reading | None:
    if scene.section is Section.NEXT_MEETING and whole.dates:
        return Reading(Act.MEETING, whole, 0.9, Task("다음 회의", points_back=True), settled=True)
    if scene.is_note and scene.section in _LISTED:
        return Reading(_LISTED[scene.section], whole, 0.9, statement=whole.text)
    if not (scene.is_note or scene.section is Section.ACTIONS) or not is_shorthand(said):
        return None
    if meeting := read_meeting(whole, said):
        return meeting
    owner, rest = noted(whole.sentence, said, scene.cast)
    task = make_task(work_of(rest))
    is_planned = owner and task.verb and (whole.dates or "담당" in whole.text) and "완료" not in whole.text
    if task.title and task.title != "없음" and (scene.section is Section.ACTIONS or is_planned):
        return Reading(Act.ASSIGNMENT, whole, 0.9, task, owner)
    return None


def _read_clause(clause: Clause, said: Words, scene: Scene, following: Reading | None) -> list[Reading]:
    if cancellation := read_cancellation(clause, said):
        statement = read_statement(clause, said)
        return [cancellation, statement] if statement else [cancellation]
    if meeting := read_meeting(clause, said):
        return [meeting]
    work, statement, date = _work(clause, said, scene, following), read_statement(clause, said), read_date(clause)
    is_taken = bool(work and (work.person or work.act is Act.COMMITMENT))
    if date and not date.terms and (date.settled or not is_taken):
        return [date]
    has_deadline = bool(work and work.task and not work.task.generic and clause.dates and "까지" in clause.text)
    is_humble = bool(work and work.act is Act.COMMITMENT and "드리" in clause.plain)
    is_owned = has_deadline or is_humble or bool(work and (work.person or _is_own(clause.plain)))
    if statement and not is_owned:
        return [statement, replace(date, settled=True)] if date else [statement]
    if date and date.settled and work and work.task and work.task.verb in ("변경", "옮기기", "연기"):
        return [date]
    return [work] if work else [date] if date else []


def _work(clause: Clause, said: Words, scene: Scene, following: Reading | None) -> Reading | None:
    if lexicon.ON_THE_SPOT.find(clause.plain) and not clause.is_for_later:
        return None
    named, text = doer(said, scene.cast), open_ending(clause.plain)
    person = named.name if named else None
    if not (cue := _cue(text, person, following)):
        return None
    act, strength = cue
    work = work_of(without(said, named))
    task = make_task(work)
    if not work.is_action or not (work.verb or task.terms) or (act is Act.COMMITMENT and clause.sentence.is_question):
        return None
    if task.title in ("정리", "요약") and not (clause.dates or _is_own(text)):
        return None
    reading = _with_doer(Reading(act, clause, strength, task, person), text)
    return replace(reading, strength=_strength(reading, work), settled=bool(cues.HANDOVER.find(clause.sentence.text)))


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


def _strength(reading: Reading, work: Work) -> float:
    clause = reading.clause
    # A bare "오늘" more often means "in this meeting" than "by tonight".
    is_due = clause.is_for_later or (clause.dates and (work.is_known or cues.DEADLINE.find(clause.text)))
    strength = reading.strength + (0.05 if work.is_known else -0.1)
    strength += 0.2 if is_due else 0
    if lexicon.HEDGES.find(clause.text):
        strength -= 0.3
    if lexicon.CONDITIONS.find(clause.plain):
        strength -= 0.15
    if len(clause.plain.split()) > 10:
        strength -= 0.15
    return min(strength, 1)


def _cue(text: str, person: str | None, following: Reading | None) -> tuple[Act, float] | None:
    """The act that the ending signals, and its strength."""
    endings = [(end, act, strength) for act, strength, table in cues.TASK_ENDINGS if (end := table.closes(text))]
    if endings:
        return min(endings, key=lambda found: found[0].start())[1:]
    if text.endswith(("고", "고요")):
        if lexicon.FIRST_PERSON & set(text.split()) and following:
            return Act.COMMITMENT, 0.65
        if person and following:
            return Act.ASSIGNMENT, 0.65
        if following and following.task and following.act is not Act.MEETING:
            return following.act, min(following.strength, 0.65)
    # 반말 orders have no ending of their own: "민수야, 장소 좀 알아봐".
    is_bare_order = person and text.endswith(("해", "봐", "와", "놔", "둬", "내", "려", "겨"))
    return (Act.REQUEST, 0.55) if is_bare_order else None
