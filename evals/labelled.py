"""A written meeting as the analyst sees it: sentences with their labelled roles, and the threads these form."""

import datetime as dt
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from aftermeet.transcripts import read_transcript
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.meeting.builtin.acts import Scene
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.languages import GRAMMARS, scenes_of
from aftermeet_agents.meeting.builtin.sentences import Sentence, split_sentences
from aftermeet_agents.meeting.builtin.threads import Remark, Role, Talk, Thread
from evals.corpus import Mark, WrittenMeeting

ZONE = "Asia/Seoul"

Label = tuple[Role, int | None]


@dataclass(frozen=True)
class Labelled:
    written: WrittenMeeting
    meeting: Meeting
    talk: Talk
    scenes: Sequence[Scene | None]
    labels: dict[int, list[Label]]
    """By sentence."""

    def remarks(self, sentence: Sentence) -> list[tuple[int, Remark]]:
        """Each item that a sentence speaks of, with the part that is about it."""
        by_item: dict[int, Role] = {}
        for role, item in sorted(self.labels.get(sentence.index, ()), key=lambda label: _PRECEDENCE.index(label[0])):
            if item is not None:
                by_item.setdefault(item, role)
        items = list(dict.fromkeys(item for _, item in self.labels.get(sentence.index, ()) if item is not None))
        scene = self.scenes[sentence.index] or Scene(self.talk.cast)
        remarks = []
        for place, item in enumerate(items):
            parts = GRAMMARS[sentence.language].parts(sentence, scene, by_item[item])
            own = parts if len(items) == 1 else [parts[min(place, len(parts) - 1)]]
            remarks += [(item, Remark(by_item[item], part)) for part in own]
        return remarks

    def threads(self) -> dict[int, Thread]:
        remarks: dict[int, list[Remark]] = defaultdict(list)
        for index in sorted(self.labels):
            for item, remark in self.remarks(self.talk.sentences[index]):
                remarks[item].append(remark)
        meetings = {item.number for item in self.written.items if item.kind == "meeting"}
        return {item: Thread(said, item in meetings) for item, said in remarks.items()}


_PRECEDENCE = tuple(map(Role, "XMCGRNPAWFDO"))
"""Which of a sentence's roles speaks for an item, when it has several."""


def meeting_of(lines: Sequence[str], name: str = "", date: dt.date = dt.date(2026, 3, 4)) -> Meeting:
    transcript = read_transcript("\n".join(lines), name)
    return Meeting(id=name, title=name, transcript=transcript, date=date, timezone=ZONE)


def talk_of(meeting: Meeting) -> Talk:
    return Talk(split_sentences(meeting), Cast(meeting.transcript.speakers))


def labelled(written: WrittenMeeting) -> Labelled:
    meeting = meeting_of(written.lines, date=written.date)
    talk = talk_of(meeting)
    labels: dict[int, list[Label]] = defaultdict(list)
    for mark in written.marks:
        if sentence := _sentence_at(mark, written.lines[mark.line - 1], talk.sentences):
            labels[sentence.index].append((Role(mark.act), mark.item))
    return Labelled(written, meeting, talk, scenes_of(talk), dict(labels))


def _sentence_at(mark: Mark, line: str, sentences: Sequence[Sentence]) -> Sentence | None:
    """The last sentence that begins before the tag."""
    found, at = None, 0
    for sentence in sentences:
        if mark.line in sentence.lines:
            place = sentence.lines.index(mark.line)
            piece = sentence.verbatim[sentence.starts[place] : (*sentence.starts, None)[place + 1]].strip()
            start = line.find(piece, at)
            if found and start >= len(mark.before.rstrip()):
                break
            found, at = sentence, max(at, start + len(piece))
    return found
