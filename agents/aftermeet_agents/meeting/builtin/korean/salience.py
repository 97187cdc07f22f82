"""Ranks what a thread may be about, by where and how each thing was mentioned."""

import re
from collections import Counter
from collections.abc import Sequence

from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.korean import lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import split_clauses, words_of
from aftermeet_agents.meeting.builtin.korean.moods import mood_of
from aftermeet_agents.meeting.builtin.korean.referents import Thing, nouns_in
from aftermeet_agents.meeting.builtin.korean.remarks import said_in
from aftermeet_agents.meeting.builtin.korean.words import terms
from aftermeet_agents.meeting.builtin.sentences import Sentence
from aftermeet_agents.meeting.builtin.threads import Remark, Role, Talk

_LOOK_BACK = 6
_OPENING_WORDS = 5
_FADING = 0.6
_CLOSED = 1.8
"""What was promised, and all before it, belongs to the item before this one."""
_ASIDE = 1.0
_WANTING = 0.6
_REPEATED = 0.5
_TAKEN_UP = 1.5
_SUITED = 0.9
_PAPERWORK = ("작성", "제출", "발송", "전달", "수정", "공유", "제작", "받기", "검토", "게시")
_PAPERS = (*"서증표안록", "자료", "공문", "안내문", "명단", "사본", "파일", "양식", "리스트", "설명지")
_WANT = re.compile(r"없|모자[라랄]|부족|떨어[져졌지]|고장|필요|아직|야 ?[되돼될됩하해할합겠]|안 [가-힣]|누가 ")
_AGREEING = re.compile("알겠|알았|그렇게 하")
_POINTING = ("그건", "그거", "그걸", "그것", "그런", "이건", "이거")


def own_topic(remark: Remark, cast: Cast) -> str:
    """What the remark itself opens with as its topic."""
    said = said_in(remark)[:_OPENING_WORDS]
    marked = {word.noun for word in said if word.particle in ("은", "는", "에는") and not word.is_date}
    return next((thing.text for thing in nouns_in(said, cast)[:1] if thing.nouns[-1] in marked), "")


def closes_item(sentence: Sentence) -> bool:
    """Somebody takes on a task, so that what follows is about something else."""
    is_taken = sentence.whens or not lexicon.FIRST_PERSON.isdisjoint(sentence.text.split())
    return (bool(is_taken) and mood_of(sentence.text) == "promise") or bool(_AGREEING.search(sentence.text))


def candidates(origin: Remark, end: int, verb: str, remarks: Sequence[Remark], talk: Talk) -> list[Thing]:
    """What was mentioned before `end` and in the sentences before, the likeliest object first."""
    own = [word for word in words_of(origin.sentence) if word.end <= end]
    points = any(word.text.startswith(_POINTING) for word in own[:3])
    found = []
    for clause in split_clauses(own):
        last = clause[-1].verb
        is_reason = bool(last and "니" in last.ending) and not any(w.particle in ("은", "는") for w in clause)
        loss = _ASIDE * (points + is_reason)
        found += [Thing(thing.nouns, thing.weight - loss) for thing in nouns_in(clause, talk.cast)]
    loss = _FADING * bool(found)
    in_thread = {remark.sentence.index for remark in remarks}
    for earlier in talk.before(origin.sentence, _LOOK_BACK):
        if earlier.language != "ko":
            continue
        if earlier.index not in in_thread and closes_item(earlier):
            loss += _CLOSED
        here = nouns_in(words_of(earlier), talk.cast)
        gain = _WANTING * bool(_WANT.search(earlier.text))
        found += [Thing(thing.nouns, thing.weight + gain - loss) for thing in here]
        loss += _FADING * bool(here)
    later = {
        term
        for remark in remarks
        if remark is not origin and remark.role not in (Role.REFUSE, Role.CANCEL)
        for thing in nouns_in(said_in(remark), talk.cast)
        for term in terms(thing.text)
    } - lexicon.WORK_NOUNS
    doers = {word for remark in remarks for word in (remark.part.person or "").split()}
    heard = Counter(noun for thing in found for noun in set(thing.nouns))
    weighed = [
        Thing(
            thing.nouns,
            thing.weight
            + _TAKEN_UP * (not later.isdisjoint(thing.nouns))
            + _SUITED * (verb.endswith(_PAPERWORK) and thing.text.endswith(_PAPERS))
            + _REPEATED * any(heard[noun] > 1 for noun in thing.nouns),
        )
        for thing in found
        if doers.isdisjoint(thing.nouns)
    ]
    return sorted(weighed, key=lambda thing: -thing.weight)
