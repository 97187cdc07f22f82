"""Picks the decisions and the open issues, each once."""

from collections.abc import Iterator

import numpy as np

from aftermeet_agents.domain.analysis import Statement
from aftermeet_agents.meeting.builtin.acts import Scene
from aftermeet_agents.meeting.builtin.languages import GRAMMARS, READERS
from aftermeet_agents.meeting.builtin.networks import Table
from aftermeet_agents.meeting.builtin.roles import SPOKEN_DECISION, Hearing, column
from aftermeet_agents.meeting.builtin.threads import Role

DECIDED = 0.4
LEFT_OPEN = 0.45
_SAME_BREATH = 3
_COMPARED = 40
_ALIKE = 0.75


def decisions(hearing: Hearing, chances: Table) -> tuple[Statement, ...]:
    strengths = np.maximum(chances[:, column(Role.DECISION)], chances[:, SPOKEN_DECISION])
    return tuple(_statements(hearing, Role.DECISION, strengths, DECIDED))


def open_issues(hearing: Hearing, chances: Table) -> tuple[Statement, ...]:
    return tuple(_statements(hearing, Role.OPEN, chances[:, column(Role.OPEN)], LEFT_OPEN))


def _statements(hearing: Hearing, role: Role, strengths: Table, bar: float) -> Iterator[Statement]:
    said: list[frozenset[str]] = []
    for at in np.flatnonzero(strengths >= bar).tolist():
        sentence, scene = hearing.talk.sentences[at], hearing.scenes[at] or Scene(hearing.talk.cast)
        # A decision is often said two or three times running, and the surest wording speaks for them all.
        if strengths[at] < 0.8 and strengths[at] < strengths[max(0, at - _SAME_BREATH) : at + _SAME_BREATH + 1].max():
            continue
        text = GRAMMARS[sentence.language].state(sentence, scene, role, hearing.talk)
        about = READERS[sentence.language].terms(text)
        if about and all(len(about & other) < _ALIKE * max(len(about), len(other)) for other in said[-_COMPARED:]):
            said.append(about)
            yield Statement(text=text, quote=sentence.quote(scene.start))
