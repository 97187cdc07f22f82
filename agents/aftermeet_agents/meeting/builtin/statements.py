"""Picks the decisions and the open issues, each once."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from aftermeet_agents.domain.analysis import Statement
from aftermeet_agents.meeting.builtin.acts import Scene
from aftermeet_agents.meeting.builtin.languages import GRAMMARS, READERS
from aftermeet_agents.meeting.builtin.networks import Table, sigmoid
from aftermeet_agents.meeting.builtin.passages import passage
from aftermeet_agents.meeting.builtin.roles import MINUTED_DECISION, SPOKEN_DECISION, Hearing, column
from aftermeet_agents.meeting.builtin.threads import Role

DECIDED = 0.42
"""From here a sentence states a decision in so many words."""
PERHAPS_DECIDED = 0.097
LEFT_OPEN = 0.45
SECOND_OPINION = 0.3
STRETCH = 9
OWN_SHARE = 0.15
MANNER = 0.2
_USUAL = 0.04
SAME_POINT = 6
_CERTAIN = 0.6
_GOES_ON = 0.4
_COMPARED = 40
_ALIKE = 0.75


def decisions(hearing: Hearing, chances: Table) -> tuple[Statement, ...]:
    """People often settle a thing without saying so. Those decisions are given too, but not as confident."""
    outright = chances[:, column(Role.DECISION)]
    minuted = sigmoid(hearing.logits[:, MINUTED_DECISION])
    loosely = (1 - SECOND_OPINION) * chances[:, SPOKEN_DECISION] + SECOND_OPINION * minuted * chances.any(axis=1)
    # A thing is settled over several sentences, so the stretch around one counts for more than the sentence itself.
    window = np.hanning(STRETCH + 2)[1:-1]
    around = np.convolve(np.pad(loosely, STRETCH // 2), window / window.sum(), "valid")
    # Some groups sound decisive all the time, so what counts is standing out from the meeting's own manner.
    usual = (float(loosely.sum()) + _USUAL * 50) / (len(loosely) + 50)
    standing_out = loosely**OWN_SHARE * around ** (1 - OWN_SHARE) * (_USUAL / usual) ** MANNER
    strengths = np.where(outright >= DECIDED, outright, np.minimum(standing_out, DECIDED)).astype(np.float32)
    return tuple(_statements(hearing, Role.DECISION, strengths, PERHAPS_DECIDED, outright >= DECIDED))


def open_issues(hearing: Hearing, chances: Table) -> tuple[Statement, ...]:
    strengths = chances[:, column(Role.OPEN)]
    return tuple(_statements(hearing, Role.OPEN, strengths, LEFT_OPEN, strengths >= LEFT_OPEN))


def _statements(
    hearing: Hearing, role: Role, strengths: Table, bar: float, sure: NDArray[np.bool_]
) -> Iterator[Statement]:
    said: list[frozenset[str]] = []
    for at in np.flatnonzero(strengths >= bar).tolist():
        sentence, scene = hearing.talk.sentences[at], hearing.scenes[at] or Scene(hearing.talk.cast)
        # A point is often made several times running, and its surest wording speaks for them all.
        reach = 0 if strengths[at] >= _CERTAIN else 2 if sure[at] else SAME_POINT
        if strengths[at] < strengths[max(0, at - reach) : at + reach + 1].max():
            continue
        text = GRAMMARS[sentence.language].state(sentence, scene, role, hearing.talk)
        about = READERS[sentence.language].terms(text)
        if about and all(len(about & other) < _ALIKE * max(len(about), len(other)) for other in said[-_COMPARED:]):
            said.append(about)
            goes_on = partial(_goes_on, strengths, at)
            quote = passage(hearing, sentence, sentence.quote(scene.start), about, goes_on)
            yield Statement(text=text, quote=quote, confident=bool(sure[at]))


def _goes_on(strengths: Table, at: int, other: int) -> bool:
    return bool(_GOES_ON * strengths[at] <= strengths[other] < min(strengths[at], _CERTAIN))
