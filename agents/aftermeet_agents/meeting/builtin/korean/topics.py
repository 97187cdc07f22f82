"""Finds the agenda item that a Korean sentence announces."""

from aftermeet_agents.meeting.builtin.korean import cues, lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import words_of
from aftermeet_agents.meeting.builtin.korean.tasks import phrase
from aftermeet_agents.meeting.builtin.korean.words import terms
from aftermeet_agents.meeting.builtin.sentences import Sentence

_MOST_WORDS = 6
_PLAIN_ENDS = ("입니다", "에요", "예요", "인데요", "인데")


def topic(sentence: Sentence) -> str | None:
    text = sentence.text.rstrip(" .?!")
    opener, closer = cues.TOPIC_OPENERS.find(text), cues.TOPIC_CLOSERS.closes(text)
    is_item = closer and closer.group().lstrip().startswith(("건", "얘기", "안건"))
    if not closer or (not opener and not is_item and closer.group().endswith(_PLAIN_ENDS)):
        return None
    start, end = opener.end() if opener else 0, closer.start()
    said = [word for word in words_of(sentence) if start <= word.start < end]
    if not said or any(word.verb or word.particle in ("이", "가") for word in said[:-1]) or cues.UNRESOLVED.find(text):
        return None
    named = [*phrase([word for word in said[:-1] if not word.is_date or word.text.endswith("월")])]
    named = [word for word in (*named, text[said[-1].start : min(end, said[-1].end)]) if terms(word)]
    named = [word for word in named if word not in ("오늘", "안건", "주제", "번째")]
    return " ".join(named) if len(named) <= _MOST_WORDS and set(named) - lexicon.EMPTY_NOUNS else None
