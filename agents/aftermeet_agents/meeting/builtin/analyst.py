"""Runs the built-in analysis: sentences, their readings, the dialogue, the report."""

from aftermeet_agents.domain.analysis import Analysis
from aftermeet_agents.domain.base import Language
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.meeting.builtin.acts import Reader, Reading
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.dialogue import Dialogue
from aftermeet_agents.meeting.builtin.english import ENGLISH
from aftermeet_agents.meeting.builtin.findings import findings, statements
from aftermeet_agents.meeting.builtin.korean import KOREAN
from aftermeet_agents.meeting.builtin.notes import Outline
from aftermeet_agents.meeting.builtin.sentences import split_sentences
from aftermeet_agents.meeting.builtin.strength import weigh
from aftermeet_agents.meeting.builtin.summary import find_topics, summarise

READERS: dict[Language, Reader] = {"en": ENGLISH, "ko": KOREAN}


class BuiltinAnalyst:
    def analyze(self, meeting: Meeting, instruction: str | None = None) -> Analysis:
        """`instruction` is meant for language models; rules read a meeting the same way each time."""
        sentences = split_sentences(meeting)
        cast = Cast(meeting.transcript.speakers)
        outline = Outline(cast, ENGLISH.headings | KOREAN.headings)
        readings: list[Reading] = []
        for sentence in sentences:
            if scene := outline.place(sentence):
                readings += READERS[sentence.language].read(sentence, scene)
        dialogue = Dialogue(sentences, cast, READERS)
        for reading in weigh(sentences, readings):
            dialogue.hear(reading)
        analysis = Analysis(
            findings=findings(dialogue.agenda.items),
            decisions=statements(dialogue.decisions, _terms),
            open_issues=statements(dialogue.open_issues, _terms),
        )
        topics = find_topics(sentences, READERS)
        return analysis.but(summary=summarise(analysis, topics, meeting.transcript.language))


def _terms(reading: Reading) -> frozenset[str]:
    return READERS[reading.clause.sentence.language].terms(reading.statement)
