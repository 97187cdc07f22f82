"""A few sentences on the meeting, made only of its own words."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from aftermeet_agents.domain.analysis import Analysis
from aftermeet_agents.domain.base import Language
from aftermeet_agents.meeting.builtin.acts import Reader
from aftermeet_agents.meeting.builtin.sentences import Sentence

_FRAMES: dict[Language, dict[str, str]] = {
    "en": {
        "topics": "The meeting covered {}.",
        "decisions": "Decided: {}.",
        "todos": "Next steps: {}.",
        "meetings": "Coming up: {}.",
        "issues": "Still open: {}.",
        "more": "{}; and {} more",
    },
    "ko": {
        "topics": "주요 안건은 {}입니다.",
        "decisions": "결정 사항: {}.",
        "todos": "후속 조치: {}.",
        "meetings": "예정된 일정: {}.",
        "issues": "미결 사항: {}.",
        "more": "{} 외 {}건",
    },
}
_RECURRING = 3
_MOST_TOPICS = 5
_MOST_LISTED = 3


def find_topics(sentences: Sequence[Sentence], readers: Mapping[Language, Reader]) -> list[str]:
    """The agenda items that were announced; where there are few, also the things that kept coming up."""
    announced = [topic for sentence in sentences if (topic := readers[sentence.language].topic(sentence))]
    named = Counter(thing for sentence in sentences if (thing := readers[sentence.language].referent(sentence)))

    recurring = [thing for thing, count in named.most_common(_MOST_TOPICS) if count >= _RECURRING and len(thing) > 2]
    fresh = [thing for thing in recurring if not any(thing in topic for topic in announced)]
    return announced + fresh[: max(0, _MOST_LISTED - len(announced))]


def summarise(analysis: Analysis, topics: Iterable[str], language: Language) -> str:
    frames = _FRAMES[language]
    agreed = [finding for finding in analysis.findings if finding.confident]
    lists = {
        "decisions": [decision.text for decision in analysis.decisions],
        "todos": [finding.title for finding in agreed if finding.kind == "todo"],
        "meetings": [finding.title for finding in agreed if finding.kind == "meeting"],
        "issues": [issue.text for issue in analysis.open_issues],
    }
    named = list({topic.casefold(): topic for topic in topics}.values())[:_MOST_TOPICS]
    parts = [frames["topics"].format(_series(named, language))] if named else []
    for name, said in lists.items():
        if entries := list(dict.fromkeys(said)):
            listed = "; ".join(entry.rstrip(".?") for entry in entries[:_MOST_LISTED])
            rest = len(entries) - _MOST_LISTED
            parts.append(frames[name].format(frames["more"].format(listed, rest) if rest > 0 else listed))
    return " ".join(parts)


def _series(names: Sequence[str], language: Language) -> str:
    if language == "en" and len(names) > 1:
        return f"{', '.join(names[:-1])} and {names[-1]}"
    return ", ".join(names)
