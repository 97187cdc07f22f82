"""Runs the built-in analysis: sentences, their roles, the threads they form, and what finally stands."""

import numpy as np

from aftermeet_agents.domain.analysis import Analysis
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.evidence import observe
from aftermeet_agents.meeting.builtin.languages import READERS, scenes_of
from aftermeet_agents.meeting.builtin.linking import by_network, link, mentions_of
from aftermeet_agents.meeting.builtin.merging import merged
from aftermeet_agents.meeting.builtin.networks import Models, shipped_models
from aftermeet_agents.meeting.builtin.roles import COLUMNS, Hearing, chances_of, hearing_of
from aftermeet_agents.meeting.builtin.sentences import split_sentences
from aftermeet_agents.meeting.builtin.statements import decisions, open_issues
from aftermeet_agents.meeting.builtin.summary import find_topics, summarise
from aftermeet_agents.meeting.builtin.threads import Talk
from aftermeet_agents.meeting.builtin.verdicts import findings, judge


class BuiltinAnalyst:
    def analyze(self, meeting: Meeting, instruction: str | None = None) -> Analysis:
        """`instruction` is meant for language models; this analyst reads a meeting the same way each time."""
        talk = Talk(split_sentences(meeting), Cast(meeting.transcript.speakers))
        if not talk.sentences:
            return Analysis()
        models = shipped_models()
        analysis = conclude(_hear(talk, models), models)
        sure = analysis.but(decisions=tuple(decision for decision in analysis.decisions if decision.confident))
        topics = find_topics(talk.sentences, READERS)
        return analysis.but(summary=summarise(sure, topics, meeting.transcript.language, talk.cast.speakers))


def conclude(hearing: Hearing, models: Models) -> Analysis:
    chances = chances_of(hearing, models.roles)
    strands = merged(link(hearing, list(mentions_of(hearing, chances)), by_network(models.links)), hearing)
    return Analysis(
        findings=tuple(findings(hearing, chances, list(judge(hearing, strands, models.verdicts)))),
        decisions=decisions(hearing, chances),
        open_issues=open_issues(hearing, chances),
    )


def _hear(talk: Talk, models: Models) -> Hearing:
    scenes = scenes_of(talk)
    logits, observed = np.zeros((len(talk.sentences), COLUMNS), np.float32), []
    for sentence, seen in zip(talk.sentences, observe(talk, scenes), strict=True):
        logits[sentence.index] = models.lexicons[sentence.language].logits(seen.features)
        # The features are most of the memory, and are needed no more.
        seen.features.clear()
        observed.append(seen)
    return hearing_of(talk, scenes, observed, logits)
