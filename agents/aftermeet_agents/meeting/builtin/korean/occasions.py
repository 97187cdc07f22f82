"""Names a future Korean meeting, whose subject is often said apart from its day."""

import re
from collections.abc import Sequence
from dataclasses import replace

from aftermeet_agents.meeting.builtin.acts import Task
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.korean import lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import Word, Words, words_of
from aftermeet_agents.meeting.builtin.korean.meetings import UNNAMED, meeting_noun, meeting_task
from aftermeet_agents.meeting.builtin.korean.people import mentions
from aftermeet_agents.meeting.builtin.korean.referents import nouns_in
from aftermeet_agents.meeting.builtin.korean.remarks import said_in
from aftermeet_agents.meeting.builtin.korean.salience import closes_item, own_topic
from aftermeet_agents.meeting.builtin.korean.words import terms
from aftermeet_agents.meeting.builtin.phrases import words
from aftermeet_agents.meeting.builtin.threads import Remark, Role, Talk

_SCHEDULING = re.compile("언제|날짜|일정|몇 시|며칠")
_LOGISTICS = words("날짜 일정 시간 장소 자리 요일 캘린더 달력 점심 저녁 밥 줌 온라인 화상 연내 한번 다음엔 동네")
_ROOMS = ("회의실", "사무실", "강당", "세미나실")
_PLACES = ("에서", "에서는", "에", "에는", "까지")
_LOOK_BACK = 6
_MOST_NOUNS = 5


def name_meeting(origin: Remark, remarks: Sequence[Remark], talk: Talk) -> Task:
    about = [origin, *(r for r in remarks if r is not origin and r.role not in (Role.REFUSE, Role.CANCEL))]
    tasks = [meeting_task(_plain(said_in(remark)), talk.cast) for remark in about]
    task = tasks[0]
    whole = _plain(words_of(origin.sentence))
    if not task.points_back and _is_named(task.title):
        fuller = (name for name in _names(whole, talk.cast) if name.startswith(f"{task.title} "))
        return _titled(name) if (name := next(fuller, "")) else task
    if named := next((other for other in tasks if not other.points_back and _is_named(other.title)), None):
        return named
    is_bare = task.points_back or not terms(task.title.removesuffix("기")) or _is_logistics(task.title)
    earlier = [s for s in talk.before(origin.sentence, _LOOK_BACK) if s.language == "ko"]
    if names := _names(whole, talk.cast):
        return _titled(names[0])
    if not is_bare:
        topic = own_topic(origin, talk.cast)
        is_unsaid = topic and _is_subject(topic) and topic not in task.title
        return _titled(f"{topic.removesuffix('들')} {task.title}") if is_unsaid else task
    if earlier and (names := _names(_plain(words_of(earlier[0])), talk.cast)) and not own_topic(origin, talk.cast):
        return _titled(names[0])
    kind = task.title.split()[-1] if meeting_noun(task.title) else "회의"
    if subject := _subject(whole, talk.cast) or _work_named(whole):
        return _about(subject, kind)
    for sentence in earlier:
        if names := _names(_plain(words_of(sentence)), talk.cast):
            return _titled(names[0])
    for remark in about[1:]:
        if remark.role in (Role.MEETING, Role.RECAP) and (subject := _subject(said_in(remark), talk.cast)):
            return _about(subject, kind)
    for sentence in earlier[:2]:
        if closes_item(sentence):
            break
        said = words_of(sentence)
        if _SCHEDULING.search(sentence.text) and (subject := _subject(said, talk.cast, most=1)):
            return _about(subject, kind)
        topics = {word.noun for word in said[:6] if word.particle in ("은", "는") and not word.noun.endswith("들")}
        marked = (thing.text for thing in nouns_in(said, talk.cast) if thing.nouns[-1] in topics)
        if task.generic and (topic := next(marked, "")) and _is_subject(topic):
            return _titled(f"{topic} 후속 회의")
    if task.points_back and not task.generic and (party := _party(whole, talk.cast)):
        return _titled(f"{party} {kind}")
    return task if task.points_back else _titled("후속 회의")


def _plain(said: Words) -> list[Word]:
    """Without a reason that leads up to the name, and with 회의도 read as 회의, which 의도 hides."""
    cut = max((at + 1 for at, word in enumerate(said[:-1]) if word.text == "때문에"), default=0)
    if any(meeting_noun(word.noun) and not terms(word.noun) <= UNNAMED for word in said[cut:]):
        said = said[cut:]
    return [
        replace(word, text=f"{word.text[:-1]}는") if word.text.endswith(("회의도", "협의도")) else word for word in said
    ]


def _is_named(title: str) -> bool:
    return meeting_noun(title) and not _is_logistics(title)


def _is_logistics(title: str) -> bool:
    return any(word in ("자리", "캘린더에") or word.endswith(_ROOMS) for word in title.split())


def _names(said: Words, cast: Cast) -> list[str]:
    """Each run of nouns that ends in a kind of meeting and says which."""
    found = []
    for thing in nouns_in(said, cast):
        kinds = [at for at, noun in enumerate(thing.nouns) if meeting_noun(noun)]
        if kinds and not set(nouns := thing.nouns[: kinds[-1] + 1]) <= UNNAMED:
            found.append(" ".join(nouns))
    return found


def _subject(said: Words, cast: Cast, most: int = 2) -> str:
    """The first things spoken of, other than where and when."""
    placed = {word.noun for word in said if word.particle in _PLACES}
    runs = [
        [noun.removesuffix("끼리") for noun in thing.nouns if _is_subject(noun)]
        for thing in nouns_in(said, cast)
        if thing.nouns[-1] not in placed
    ]
    nouns = [noun for run in [run for run in runs if run][:most] for noun in run]
    return " ".join(list(dict.fromkeys(nouns))[:_MOST_NOUNS])


def _work_named(said: Words) -> str:
    """A verbal noun that is made the topic: "재보고는 금요일"."""
    topics = (word.text[:-1] for word in said if word.text.endswith(("은", "는")))
    return next((noun for noun in topics if noun[-2:] in lexicon.WORK_NOUNS), "")


def _is_subject(noun: str) -> bool:
    is_setting = noun in _LOGISTICS | UNNAMED or noun.endswith(_ROOMS) or _SCHEDULING.match(noun)
    return not is_setting and bool(terms(noun))


def _party(said: Words, cast: Cast) -> str:
    """Somebody from outside who is to be met."""
    return next((m.name for m in mentions(said, cast) if m.case != "called" and not cast.knows(m.name)), "")


def _about(subject: str, kind: str) -> Task:
    return _titled(subject if subject[-2:] in lexicon.WORK_NOUNS else f"{subject} {kind}")


def _titled(title: str) -> Task:
    return Task(title, "회의", terms(title) - UNNAMED)
