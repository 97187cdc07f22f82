"""Gives a Korean thread its title, from all that was said of it and just before it."""

from dataclasses import replace
from itertools import pairwise

from aftermeet_agents.meeting.builtin.acts import Task
from aftermeet_agents.meeting.builtin.korean import lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import split_clauses, words_of
from aftermeet_agents.meeting.builtin.korean.occasions import name_meeting
from aftermeet_agents.meeting.builtin.korean.people import mentions, without
from aftermeet_agents.meeting.builtin.korean.referents import Thing, as_noun, is_conjugated, is_measure, nouns_in
from aftermeet_agents.meeting.builtin.korean.remarks import asks_leave, said_in, task_of, tells_state
from aftermeet_agents.meeting.builtin.korean.salience import candidates, own_topic
from aftermeet_agents.meeting.builtin.korean.tasks import LONGEST_TITLE, fill, make_task, objects_of, titled, work_of
from aftermeet_agents.meeting.builtin.korean.words import bare, terms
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
_CONTACTING = ("전화", "연락", "통화")
_PARTIES = ("업체", "기사", "센터", "처", "사", "고객", "원", "청")
_DATIVES = ("에게", "께", "업체에", "처에", "센터에")
_LEAST_WEIGHT = 1.4
_TOPICAL = 2.9


def name(thread: Thread, talk: Talk) -> Task:
    remarks = [remark for remark in thread.remarks if remark.sentence.language == "ko"] or list(thread.remarks)
    origin = next((remark for remark in remarks if remark.role in STATING), remarks[0])
    if thread.is_meeting:
        # "후속 회의" with its day is a whole card.
        return replace(name_meeting(origin, remarks, talk), points_back=False)
    return _todo(origin, remarks, talk)


def _todo(origin: Remark, remarks: list[Remark], talk: Talk) -> Task:
    ranked = sorted(remarks, key=lambda remark: (remark.role not in STATING, remark.role is Role.WHEN))
    idle = {id(remark) for remark in remarks if asks_leave(remark) or tells_state(remark)}
    said = [
        (remark.role, task)
        for remark in ranked
        if remark.role not in (Role.REFUSE, Role.CANCEL)
        and id(remark) not in idle
        and (task := task_of(remark, talk.cast))
    ]
    if id(origin) in idle and not any(role is not Role.WHEN and task.title for role, task in said):
        return Task(origin.part.clause.plain[:60] or origin.sentence.text[:60], points_back=True)
    tasks = [task for _, task in said]
    stated = [task for role, task in said if role in STATING]
    acting = next((task for task in tasks if task.verb), None)
    end = origin.part.clause.end if id(origin) in idle else _start(origin)
    nearby = candidates(origin, end, acting.verb if acting else "", remarks, talk)
    task = next((task for task in stated or tasks if _stands(task)), None)
    if task is None:
        task = acting or (tasks[0] if tasks else Task("", generic=True))
        later = next((other for other in tasks if _stands(other)), None)
        fitting = [thing for thing in nearby if _can_fill(task, thing)]
        if echoed := _echoed(task, origin, talk):
            task = fill(task, echoed)
        elif later and not (fitting and task.verb and not later.terms & terms(fitting[0].text)):
            task = later
        elif fitting:
            thing = fitting[0]
            is_about = task.verb in _CONTACTING and not thing.text.endswith(_PARTIES)
            task = fill(task, f"{thing.text} 관련" if is_about else thing.text)
        elif task.points_back or not task.title:
            return replace(
                task, title=task.title or origin.part.clause.plain[:60] or origin.sentence.text[:60], points_back=True
            )
    if not task.verb:
        task = _with_verb(task, acting)
    return _completed(task, origin, remarks, nearby, talk)


def _completed(task: Task, origin: Remark, remarks: list[Remark], nearby: list[Thing], talk: Talk) -> Task:
    """With what the recap and the talk around add."""
    recapped = [thing for r in remarks if r.role is Role.RECAP for thing in nouns_in(said_in(r), talk.cast)]
    task = _specified(task, [*recapped, *nearby])
    if task.verb == "송금" and _is_paper(task) and not any("송금" in remark.sentence.text for remark in remarks):
        task = replace(task, title=f"{task.title.removesuffix('송금')}발송", verb="발송")
    if recapped and all(_is_new(thing.text, task) for thing in recapped):
        return _with_topic(task, recapped[0].text)
    topics = (own_topic(origin, talk.cast), _topic(task, origin, nearby))
    return _with_topic(task, next((topic for topic in topics if _is_new(topic, task)), ""))


def _stands(task: Task) -> bool:
    """It has an object, and that is more than an amount or a word for "it"."""
    named = [word for word in objects_of(task) if not is_measure(word) and bare(word) not in lexicon.EMPTY_NOUNS]
    return not task.points_back and bool(named or not objects_of(task))


def _is_paper(task: Task) -> bool:
    """자료 and 기부금 영수증 end as sums of money do, and are sent rather than paid."""
    return any(word.endswith(("자료", "영수증", "내역", "명세서", "청구서")) for word in objects_of(task))


def _is_new(text: str, task: Task) -> bool:
    named = terms(text)
    is_said = any(term in task.title.lower() for term in named - {task.verb})
    return bool(named - lexicon.WORK_NOUNS) and len(text) > 1 and not is_said


def _topic(task: Task, origin: Remark, nearby: list[Thing]) -> str:
    """What a title of few and common words is about. A line of notes does not lean on the one before."""
    own = {term for term in terms(" ".join(objects_of(task))) if not is_measure(term)}
    named = objects_of(task)
    counted = {word.noun for word, then in pairwise(said_in(origin)) if not word.verb and is_measure(then.text)}
    counts_unsaid = len(own) < 2 and own.isdisjoint(counted) and any(map(is_measure, named[-1:]))
    has_only_party = len(named) < 4 and any(bare(word) != word and word.endswith(_DATIVES) for word in named[-1:])
    is_broad = len(own) < 2 and own <= lexicon.BROAD_NOUNS
    if not origin.sentence.speaker or not (is_broad or counts_unsaid or has_only_party):
        return ""
    return next((t.text for t in nearby[:1] if t.weight >= _TOPICAL and _is_new(t.text, task)), "")


def _with_topic(task: Task, topic: str) -> Task:
    """In brackets, since nobody said the two together."""
    if not topic or len(task.title) + len(topic) > LONGEST_TITLE:
        return task
    return replace(task, title=f"{task.title} ({topic})")


def _echoed(task: Task, origin: Remark, talk: Talk) -> str:
    """The object that the same verb had a moment ago: "계획서를 내야 해요", "제가 낼게요"."""
    for earlier in talk.before(origin.sentence, 3) if task.verb else ():
        for clause in split_clauses([word if word.verb else as_noun(word) for word in words_of(earlier)]):
            said = make_task(work_of(without(clause, *mentions(clause, talk.cast))))
            if said.verb == task.verb and _stands(said) and not any(map(is_conjugated, objects_of(said))):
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
    if not named:
        return task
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
