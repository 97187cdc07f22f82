"""Gives a Korean thread its title, from all that was said of it and just before it."""

import re
from dataclasses import replace

from aftermeet_agents.meeting.builtin.acts import Task
from aftermeet_agents.meeting.builtin.korean import lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import split_clauses, words_of
from aftermeet_agents.meeting.builtin.korean.meetings import UNNAMED, meeting_noun, meeting_task
from aftermeet_agents.meeting.builtin.korean.people import mentions, without
from aftermeet_agents.meeting.builtin.korean.referents import Thing, recent_things, things
from aftermeet_agents.meeting.builtin.korean.tasks import fill, make_task, objects_of, titled, work_of
from aftermeet_agents.meeting.builtin.korean.words import terms
from aftermeet_agents.meeting.builtin.threads import STATING, Remark, Role, Talk, Thread

_WRITTEN = (
    "초안",
    "대본",
    "보고서",
    "계획서",
    "회의록",
    "안내문",
    "공지문",
    "원고",
    "제안서",
    "콘티",
    "기획안",
    "보도자료",
)
_SCHEDULING = re.compile("언제|날짜|일정|몇 시|며칠")
_CONTACTING = ("전화", "연락", "통화")
_PARTIES = ("업체", "기사", "센터", "처", "사", "고객", "원", "청")
_LEAST_WEIGHT = 1.4


def name(thread: Thread, talk: Talk) -> Task:
    remarks = [remark for remark in thread.remarks if remark.sentence.language == "ko"] or list(thread.remarks)
    origin = next((remark for remark in remarks if remark.role in STATING), remarks[0])
    if thread.is_meeting:
        # "후속 회의" with its day is a whole card.
        return replace(_meeting(origin, remarks, talk), points_back=False)
    return _todo(origin, remarks, talk)


def _todo(origin: Remark, remarks: list[Remark], talk: Talk) -> Task:
    ranked = sorted(remarks, key=lambda remark: (remark.role not in STATING, remark.role is Role.WHEN))
    tasks = [
        remark.part.task for remark in ranked if remark.part.task and remark.role not in (Role.REFUSE, Role.CANCEL)
    ]
    stated = [remark.part.task for remark in ranked if remark.part.task and remark.role in STATING]
    acting = next((task for task in tasks if task.verb), None)
    task = next((task for task in stated or tasks if not task.points_back), None)
    nearby = recent_things(origin.sentence, _start(origin), talk)
    if task is None:
        task = acting or (tasks[0] if tasks else Task("", generic=True))
        later = next((other for other in tasks if not other.points_back), None)
        thing = next((thing for thing in nearby if _can_fill(task, thing)), None)
        if echoed := _echoed(task, origin, talk):
            task = fill(task, echoed)
        elif later and not (thing and task.verb and not later.terms & terms(thing.text)):
            task = later
        elif thing:
            is_about = task.verb in _CONTACTING and not thing.text.endswith(_PARTIES)
            task = fill(task, f"{thing.text} 관련" if is_about else thing.text)
        else:
            return replace(
                task, title=task.title or origin.part.clause.plain[:60] or origin.sentence.text[:60], points_back=True
            )
    if not task.verb:
        task = _with_verb(task, acting)
    return _specified(task, nearby)


def _echoed(task: Task, origin: Remark, talk: Talk) -> str:
    """The object that the same verb had a moment ago: "계획서를 내야 해요", "제가 낼게요"."""
    for earlier in talk.before(origin.sentence, 3) if task.verb else ():
        for clause in split_clauses(words_of(earlier)):
            said = make_task(work_of(without(clause, *mentions(clause, talk.cast))))
            if said.verb == task.verb and not said.points_back:
                return " ".join(objects_of(said))
    return ""


def _start(remark: Remark) -> int:
    """Where the words of the task itself begin."""
    own = remark.part.task.title.split() if remark.part.task else []
    said = [word for word in words_of(remark.sentence) if word.end <= remark.part.clause.end]
    return next((word.start for word in said if word.noun in own or word.text in own), remark.part.clause.end)


def _can_fill(task: Task, thing: Thing) -> bool:
    return thing.weight >= _LEAST_WEIGHT and not terms(thing.text) <= terms(task.title)


def _with_verb(task: Task, acting: Task | None) -> Task:
    named = task.title.split()
    if named[-1][-2:] in lexicon.WORK_NOUNS and named[-1] != "견적":
        return task
    if acting:
        return titled(named, acting.verb)
    return titled(named, "작성" if task.title.endswith(_WRITTEN) else "준비" if len(named) == 1 else "")


def _specified(task: Task, nearby: list[Thing]) -> Task:
    """ "명단 정리" after talk of the 하객 명단 is "하객 명단 정리"."""
    named = objects_of(task)
    if not named or len(named) > 3:
        return task
    for thing in nearby:
        if named[0] in thing.nouns[1:] and terms(named[0]):
            known = thing.nouns[: thing.nouns.index(named[0])]
            if set(known).isdisjoint(named):
                return titled([*known, *named], task.verb)
    return task


def _meeting(origin: Remark, remarks: list[Remark], talk: Talk) -> Task:
    tasks = [
        meeting_task([w for w in words_of(r.sentence) if r.part.clause.start <= w.start < r.part.clause.end], talk.cast)
        for r in (origin, *remarks)
    ]
    task = tasks[0]
    if not task.points_back:
        return task
    if named := next((other for other in tasks if not other.points_back and meeting_noun(other.title)), None):
        return named
    around = [origin.sentence, *talk.before(origin.sentence, 1)]
    nearby = [thing for sentence in around for thing in things(words_of(sentence), talk.cast)]
    for thing in nearby + recent_things(origin.sentence, origin.part.clause.start, talk):
        kinds = [at for at, noun in enumerate(thing.nouns) if meeting_noun(noun)]
        if kinds and not set(nouns := thing.nouns[: kinds[-1] + 1]) <= UNNAMED:
            return Task(" ".join(nouns), "회의", terms(" ".join(nouns)) - UNNAMED)
    asked = next((earlier for earlier in talk.before(origin.sentence, 2) if _SCHEDULING.search(earlier.text)), None)
    for thing in things(words_of(asked), talk.cast) if asked and task.generic else ():
        if subject := " ".join(noun for noun in thing.nouns if not _SCHEDULING.match(noun)):
            return Task(subject if subject[-2:] in lexicon.WORK_NOUNS else f"{subject} 회의", "회의", terms(subject))
    return task
