"""Recognises Korean decisions, open issues and agenda items, and words them cleanly."""

import re

from aftermeet_agents.meeting.builtin.acts import Act, Clause, Reading
from aftermeet_agents.meeting.builtin.korean import cues, lexicon
from aftermeet_agents.meeting.builtin.korean.tasks import content_words
from aftermeet_agents.meeting.builtin.korean.words import close_ending, is_inflected, open_ending, predicate, terms
from aftermeet_agents.meeting.builtin.sentences import Sentence

_MOST_WORDS = 20


def tidy(text: str) -> str:
    said = close_ending(text).split()[-_MOST_WORDS:]
    while said and said[0].strip(",.") in lexicon.FILLERS - {"한", "다", "더"}:
        said.pop(0)
    return " ".join(said).rstrip(" .,!")


def read_statement(clause: Clause) -> Reading | None:
    text = open_ending(clause.text.rstrip(" .,!?~"))
    if cues.UNRESOLVED.find(clause.text):
        specific = terms(cues.UNRESOLVED.before(clause.text)) - {"아직"}
        return Reading(Act.OPEN_ISSUE, clause, 0.7 if specific else 0.3, statement=tidy(clause.text))
    asked = clause.sentence.is_question
    if (ending := cues.DECIDED.closes(text)) and not asked and not lexicon.FIRST_PERSON & set(text.split()):
        head = tidy(text[: ending.start()])
        if head.endswith("면"):
            return None
        if head.endswith("로") or not re.search("겠|게요|죠|시다|하자|해요", ending.group()):
            return _decision(Act.DECISION, clause, 0.85, head, f"{head} {'가결' if '가결' in text else '결정'}")
    if (ending := cues.CHOSEN.closes(text)) and not asked:
        head = tidy(text[: ending.start()] + ("는 걸로" if ending.group().startswith("는") else "로"))
        return _decision(Act.DECISION, clause, 0.7, head, re.sub("는 (?:걸|것으)로$", "기로", head) + " 결정")
    if ending := cues.MOVED.closes(text):
        head = tidy(text[: ending.start()] + ("하" if ending.group().startswith("하") else ""))
        if ending.group().startswith("로"):
            return _decision(Act.PROPOSAL, clause, 0.45, head, f"{head}로 결정")
        if predicate(head) and not lexicon.ON_THE_SPOT.find(clause.text) and not clause.dates:
            return _decision(Act.PROPOSAL, clause, 0.4, head.rpartition(" ")[0], f"{head}기로 결정")
    return None


def _decision(act: Act, clause: Clause, strength: float, subject: str, statement: str) -> Reading | None:
    specific = terms(subject) - {"하기", "그걸", "걸로", "하는", "그렇게"}
    return Reading(act, clause, strength, statement=statement) if specific else None


def topic(sentence: Sentence) -> str | None:
    text = sentence.text.rstrip(" .?!")
    opener, closer = cues.TOPIC_OPENERS.find(text), cues.TOPIC_CLOSERS.closes(text)
    if not closer or (not opener and closer.group().endswith(("입니다", "에요", "예요", "인데요"))):
        return None
    said = content_words(text[opener.end() if opener else 0 : closer.start()])
    named = " ".join(word for word in said if word not in ("오늘", "다음"))
    is_phrase = len(said) <= 6 and not any(map(is_inflected, said)) and not cues.UNRESOLVED.find(text)
    return named if is_phrase and terms(named) - {"안건", "주제"} else None
