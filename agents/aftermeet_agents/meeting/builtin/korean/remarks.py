"""Keeps of a remark's task only the words that belong in a title, and tells work from talk about a state."""

import re

from aftermeet_agents.meeting.builtin.acts import Task
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.korean import lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import Word, Words, words_of
from aftermeet_agents.meeting.builtin.korean.people import mentions
from aftermeet_agents.meeting.builtin.korean.referents import is_conjugated
from aftermeet_agents.meeting.builtin.korean.tasks import Work, make_task, objects_of, titled, work_of
from aftermeet_agents.meeting.builtin.korean.verb_tables import HELPERS
from aftermeet_agents.meeting.builtin.korean.verbs import Verb, helped, parse
from aftermeet_agents.meeting.builtin.phrases import words
from aftermeet_agents.meeting.builtin.threads import Remark, Role

_NOMINALISERS = words("건 거는 것은 것도 거도 일은")
_ASKING_LEAVE = re.compile(
    r"(?:말씀 ?(?:좀 )?(?:드려|올려)|여쭤(?: ?봐)?|물어 ?봐|끼어들어|"
    r"(?:말|얘기|이야기|질문|발언|설명|마디) ?(?:좀 )?(?:해|드려))"
    r"도 (?:[되될돼됩]|괜찮)|(?:말씀드릴|여쭤볼|여쭐|물어볼) (?:게|것이) 있"
)
_REPORTED_STATES = ("계시", "계신", "계셔", "계세", "있대", "있댔", "없대", "없댔", "있다대", "있답", "없답")
_HAPPENINGS = words("나오 나 비 생기 떨어지 터지 남 걸리 들어오 오 새 밀리 끝나")
"""With a thing for their subject, these tell what happens and not what somebody does."""


def said_in(remark: Remark) -> list[Word]:
    clause = remark.part.clause
    return [word for word in words_of(remark.sentence) if clause.start <= word.start < clause.end]


def asks_leave(remark: Remark) -> bool:
    """To speak, here and now: "하나 여쭤봐도 될까요?"."""
    return not remark.part.clause.dates and bool(_ASKING_LEAVE.search(remark.part.clause.text))


def tells_state(remark: Remark) -> bool:
    """Its verb says how things stand, what happened or what will not be done."""
    said = said_in(remark)
    work = work_of(said)
    if not work.verb or remark.role is Role.RECAP:
        return False
    if any(word.text.startswith(_REPORTED_STATES) for word in said[-1:]) and not work.is_known:
        return True
    last = work.before[-1] if work.before else None
    if last and last.text in ("안", "못") and not remark.sentence.is_question and said[-1].verb is work.verb:
        return work.verb.kind in ("final", "bare")
    has_subject = bool(last and last.particle in ("이", "가") and last.text not in lexicon.FILLERS)
    if has_subject and not work.verb.noun and work.verb.stem in _HAPPENINGS:
        return said[-1].verb is work.verb and not remark.part.person
    return work.verb.past and not work.verb.noun and said[-1].verb is work.verb and not remark.sentence.is_question


def task_of(remark: Remark, cast: Cast) -> Task | None:
    """Without the doer, what describes the doer, and verbs that passed for nouns."""
    task = remark.part.task
    if not task or remark.sentence.language != "ko":
        return task
    said = said_in(remark)
    doer = _doer(remark, said, cast)
    topic = next((at for at in reversed(range(doer)) if _is_topic(said[at])), None)
    unwanted = set((remark.part.person or "").split()) if doer >= 0 else set()
    if topic is not None:
        if (cleft := _cleft(said[: topic + 1])) and not _has_own_verb(said[doer:]):
            return cleft
        if not any(word.particle in ("에", "에게", "한테", "께", "을", "를") for word in said[topic + 1 : doer]):
            unwanted |= {word.noun for word in said[topic + 1 : doer]} | {word.text for word in said[topic + 1 : doer]}
            unwanted -= {word.noun for word in said[: topic + 1]}
    named = objects_of(task)
    if (
        (label := " ".join(named[:2]))
        and cast.knows(label)
        and re.search(f"{re.escape(label)}[이가] ", remark.part.clause.text)
    ):
        unwanted |= set(named[:2])
    kept = [word for word in named if word not in unwanted and not is_conjugated(word)]
    if kept[-1:] == ["사서"] and task.verb:
        kept.pop()
    if "보고서" not in task.title and any(word.text == "보고서" and word.verb for word in said[-3:-1]):
        # Before another verb, the noun reads as "having seen".
        kept = [*(word for word in kept if word not in ("확인", "후")), "보고서"]
    return task if kept == named else titled(kept, task.verb)


def _doer(remark: Remark, said: Words, cast: Cast) -> int:
    """Where the one who is given the task is named as the subject, or -1."""
    named = (remark.part.person or "").split()
    found = [mention.said[0] for mention in mentions(said, cast) if mention.case == "subject"]
    found += [word for word in said if word.noun in named and word.particle in ("이", "가", "께서")]
    starts = {word.start for word in found}
    return next((at for at, word in enumerate(said) if word.start in starts), -1) if named else -1


def _is_topic(word: Word) -> bool:
    is_pointer = word.text in lexicon.POINTERS and word.text.endswith(("건", "는", "은", "도", "거"))
    is_marked = word.particle in ("은", "는") and not word.is_date and word.text not in lexicon.FILLERS
    return is_pointer or word.text in _NOMINALISERS or (is_marked and not parse(word.text))


def _cleft(said: Words) -> Task | None:
    """The work that is made the topic: "껍질 벗기는 건"."""
    if len(said) < 3 or said[-1].text not in _NOMINALISERS or not said[-2].text.endswith("는"):
        return None
    verb = said[-2].verb or parse(said[-2].text) or Verb(said[-2].text[:-1], "modifier", "는", known=False)
    before = [word for word in said[:-2] if not word.is_date]
    is_helper = before and verb.stem in ("오", "가", *HELPERS) and not verb.noun and helped(before[-1].text)
    work = Work(before[:-1], helped(before[-1].text)) if is_helper and not before[-1].particle else Work(before, verb)
    task = make_task(work)
    return task if task.verb and not task.points_back else None


def _has_own_verb(said: Words) -> bool:
    verb = work_of(said).verb
    return bool(verb and verb.title and not verb.is_state and verb.title not in lexicon.GENERIC_VERBS)
