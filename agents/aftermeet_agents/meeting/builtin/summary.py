"""Two or three sentences on the meeting: who met, about what, and what came of it."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from aftermeet_agents.domain.analysis import Analysis
from aftermeet_agents.domain.base import Language
from aftermeet_agents.meeting.builtin.acts import Reader
from aftermeet_agents.meeting.builtin.sentences import Sentence

_RECURRING = 2
_SENTENCES_A_MENTION = 100
"""In a long meeting, a thing must come up more often to be a topic."""
_MOST_TOPICS = 4
_FEWEST_TOPICS = 3
_MOST_NAMED = 5
_SHORTEST_DECISION, _LONGEST_DECISION = 4, 90
_UNSURE = re.compile(r"(?i)^(?:if|unless|what)|\b(?:I|you|maybe|would|could|that|this)\b")
"""Such a decision reads well only beside its quote."""
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def find_topics(sentences: Sequence[Sentence], readers: Mapping[Language, Reader]) -> list[str]:
    """The agenda items that were announced; where there are few, also the things that kept coming up."""
    announced = [topic for sentence in sentences if (topic := readers[sentence.language].topic(sentence))]
    if len(announced) >= _FEWEST_TOPICS:
        return announced
    named = Counter(thing for sentence in sentences if (thing := readers[sentence.language].referent(sentence)))
    least = _RECURRING + min(2, len(sentences) // _SENTENCES_A_MENTION)
    topics = list(announced)
    for thing in sorted(named, key=lambda thing: -named[thing] * len(thing.split())):
        head = thing.rpartition(" ")[2]
        is_fresh = len(thing) > 2 and not any(head in topic for topic in topics)
        if named[thing] >= least and is_fresh and len(topics) < _FEWEST_TOPICS:
            topics.append(thing)
    return topics


def summarise(analysis: Analysis, topics: Iterable[str], language: Language, speakers: Sequence[str] = ()) -> str:
    named = list({topic.casefold(): topic for topic in topics}.values())[:_MOST_TOPICS]
    decisions = [decision.text.rstrip(".?") for decision in analysis.decisions]
    fitting = [
        text for text in decisions if _SHORTEST_DECISION <= len(text) <= _LONGEST_DECISION and not _UNSURE.search(text)
    ]
    # The one on a main topic, or else the first.
    main = max(fitting, key=lambda text: sum(t.rpartition(" ")[2] in text for t in named), default="")
    kinds = Counter(finding.kind for finding in analysis.findings if finding.confident)
    write = _in_korean if language == "ko" else _in_english
    counts = (kinds["todo"], kinds["meeting"], len(analysis.open_issues))
    return " ".join(filter(None, write(speakers, named, main, len(decisions), counts)))


def _are_names(speakers: Sequence[str]) -> bool:
    return len(speakers) <= _MOST_NAMED and not any(speaker[-1:].isdigit() or len(speaker) < 2 for speaker in speakers)


def _in_english(
    speakers: Sequence[str], topics: Sequence[str], decision: str, decided: int, counts: tuple[int, int, int]
) -> list[str]:
    who = _series(speakers) if _are_names(speakers) else _counted(len(speakers), "person", "people").capitalize()
    if len(speakers) > 1:
        opening = f"{who} discussed {_series(topics)}." if topics else f"{who} met."
    else:
        opening = f"The meeting covered {_series(topics)}." if topics else ""
    if decided > 1:
        ruling = f"{_counted(decided, 'decision').capitalize()} were made"
        ruling += f", among them “{decision}”." if decision else "."
    else:
        ruling = f"The one decision was “{decision}”." if decision else "One decision was made." * decided
    tasks, meetings, issues = counts
    ahead = [_counted(tasks, "task")] * bool(tasks) + [_counted(meetings, "further meeting")] * bool(meetings)
    left = f"{_counted(issues, 'question')} {'is' if issues == 1 else 'are'} still open" if issues else ""
    closing = ", and ".join(filter(None, [f"{_series(ahead)} came out of it" if ahead else "", left]))
    if not closing:
        return [opening, ruling, "No tasks were agreed." if opening or ruling else ""]
    closing = closing if opening or ruling else closing.replace("out of it", "out of the meeting")
    return [opening, ruling, f"{closing[0].upper()}{closing[1:]}."]


def _counted(number: int, one: str, several: str = "") -> str:
    return f"{_NUMBERS[number] if number < len(_NUMBERS) else number} {one if number == 1 else several or one + 's'}"


def _series(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def _in_korean(
    speakers: Sequence[str], topics: Sequence[str], decision: str, decided: int, counts: tuple[int, int, int]
) -> list[str]:
    who = f"{', '.join(speakers)} {len(speakers)}명이" if _are_names(speakers) else f"{len(speakers)}명이"
    who = who if len(speakers) > 1 else ""
    opening = f"{who} {', '.join(topics)}에 대해 논의했습니다.".lstrip() if topics else who and f"{who} 참석했습니다."
    if decided > 1:
        ruling = f"결정 사항은 “{decision}” 등 {decided}건입니다." if decision else f"결정 사항은 {decided}건입니다."
    else:
        ruling = f"결정 사항은 “{decision}”입니다." if decision else "결정 사항은 1건입니다." * decided
    tasks, meetings, issues = counts
    ahead = ", ".join([f"할 일 {tasks}건"] * bool(tasks) + [f"다음 일정 {meetings}건"] * bool(meetings))
    if ahead:
        closing = f"{ahead}이 정해졌고, {issues}건은 미결로 남았습니다." if issues else f"{ahead}이 정해졌습니다."
    elif issues:
        closing = f"{issues}건이 미결로 남았습니다."
    else:
        closing = "정해진 할 일은 없습니다." if opening or ruling else ""
    return [opening, ruling, closing]
