"""What speaks for and against an action being the repeat of an earlier one."""

import datetime as dt
from collections.abc import Sequence

from aftermeet_agents.language.cues import Cue
from aftermeet_agents.memory.comparing.cues import says
from aftermeet_agents.memory.comparing.phrases import Word
from aftermeet_agents.memory.comparing.subjects import telling
from aftermeet_agents.memory.comparing.work import is_same_work
from aftermeet_agents.memory.repeating.tasks import Task
from aftermeet_agents.memory.weighing.sides import Signals

_UNDONE = Cue(
    r"\b(?:still|yet|sorry|forgot|slipped|never got|nobody(?:'s| has)|no one(?:'s| has)|has ?n['’]t|have ?n['’]t"
    r"|did ?n['’]t|outstanding|overdue|ever|any (?:news|movement|progress)|where are we|what happened|remind me)\b",
    "아직|여전히|깜빡|깜박|죄송|미안|못 ?(?:했|하|해|받|올|보|댔)|안 ?(?:했|됐|나갔|돼 있)"
    "|어떻게 (?:됐|되)|밀려|밀렸|잊",
)
_ANOTHER = Cue(
    r"\b(?:also|too|as well|another|different|separate|second|same for|next (?:one|round|month)|this time|now the)\b",
    r"[가-힣](?<![정제속용태연온습각지시의강한진밀빈])도(?= |[.?!,])|따로|별도|이번[엔에]|다음 (?!주|달)|그쪽|새로",
)
_DONE = Cue(
    r"\b(?:(?:is|are|['’]s|['’]re|was|were) (?:done|booked|sent|sorted|finished|ready|in|out|signed)|went (?:out|well)"
    r"|once|when it|after that|thanks for)\b",
    "끝났|완료|마쳤|보냈|나왔|나오면|되면|끝나면|했어요|했습니다|잘 받았|수고",
)
_OWN = Cue(r"\b(?:mine|my)\b", "(?<![가-힣])(?:제|내|저희 [가-힣]+) ?(?:것|거|건)|(?<![가-힣])(?:제|내) |저도")


def signals_of(old: Task, new: Task) -> Signals:
    known = new.whole.share(old.things), old.whole.share(new.things)
    strange = _strange(old.things, new), _strange(new.things, old)
    names = _strange(old.names, new), _strange(new.names, old)
    shared = min(new.whole.amount(old.whole.words), old.whole.amount(new.whole.words))
    both: Signals = {
        "any": 1,
        "same by the titles": is_same_work(old.work, new.work, is_event=new.is_event),
        "titles shared": min(new.title.share(old.things), old.title.share(new.things)),
        "title known": max(known),
        "both titles known": min(known),
        "old title strange": min(strange[0], 2) / 2,
        "new title strange": min(strange[1], 2) / 2,
        "both titles strange": all(strange),
        "talk shared": min(new.whole.share(old.spoken), old.whole.share(new.spoken)),
        "a word shared": min(shared, 1),
        "two words shared": min(max(shared - 1, 0), 1),
        "words shared": min(shared, 5) / 5,
        "name shared": any(new.whole.holds(word) == 1 for word in old.names),
        "other names": all(names),
        "other modifier": _has_other_modifier(old, new),
        "other modifier in the titles": _has_other_modifier(old, new, in_titles=True),
        "other mark": bool(old.marks - new.marks and new.marks - old.marks),
        "another": _ANOTHER.is_in(new.talk) and not _ANOTHER.is_in(old.talk),
        "still to do": _UNDONE.is_in(new.talk) * max(known),
    }
    return both | (_of_events(old, new) if new.is_event else _of_todos(old, new, all(strange)))


def _of_events(old: Task, new: Task) -> Signals:
    are_timed = isinstance(old.start, dt.datetime) and isinstance(new.start, dt.datetime) and old.day == new.day
    is_same = old.start == new.start
    return {"event": 1, "same hour": are_timed and is_same, "other hour": are_timed and not is_same}


def _of_todos(old: Task, new: Task, are_both_strange: bool) -> Signals:
    deeds, is_anothers = (old.work.deeds, new.work.deeds), old.owner != new.owner
    is_same_deed = not deeds[0].isdisjoint(deeds[1])
    is_later = bool(old.day and new.day and old.day < new.said_on)
    return {
        "same deed": is_same_deed,
        "other deed": all(deeds) and not is_same_deed,
        "other deed and thing": not is_same_deed and are_both_strange,
        "other owner": is_anothers,
        "another's own": is_anothers and _OWN.is_in(old.quote) and _OWN.is_in(new.quote),
        "was due": is_later,
        "regular": is_later and says("again", f"{old.talk}\n{new.talk}"),
        "follows on": _DONE.is_in(new.talk) and not _DONE.is_in(old.talk),
    }


def _strange(words: Sequence[Word], other: Task) -> int:
    return sum(not other.whole.holds(word) for word in telling(words))


def _has_other_modifier(old: Task, new: Task, *, in_titles: bool = False) -> bool:
    """As "the guest lift" and "the goods lift" have."""

    def heads(task: Task, other: Task) -> set[str]:
        pairs = (pair for pair in task.neighbours if not in_titles or task.title.holds(pair[0]) == 1)
        return {head.key for before, head in pairs if not other.whole.holds(before)}

    return not heads(old, new).isdisjoint(heads(new, old))
