"""Gives each sentence a chance of playing each role: first from its words, then from the talk around it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from aftermeet_agents.meeting.builtin.acts import Act, Scene, Section
from aftermeet_agents.meeting.builtin.evidence import MOTION, Observed, cue_column
from aftermeet_agents.meeting.builtin.languages import READERS
from aftermeet_agents.meeting.builtin.networks import Network, Table, sigmoid
from aftermeet_agents.meeting.builtin.threads import Role, Talk

ROLES = tuple(Role)
STATES, TOUCHES, TASK, SPOKEN_DECISION, MINUTED_TASK, MINUTED_DECISION = range(len(ROLES), len(ROLES) + 6)
"""Columns after the roles. A sentence states an item; is about one at all; states a task that stands; states a
decision, however loosely. The last two learn mostly from what summarisers marked, and serve as a second opinion."""
COLUMNS = MINUTED_DECISION + 1

_REACH = 3
_STRETCH = 8
_SHORT_MEETING = 60
_LISTED = 0.95
_PLAIN_CUE = 0.7
_CARRIED = 0.65


@dataclass(frozen=True)
class Hearing:
    """A meeting once each sentence has been weighed by its own words."""

    talk: Talk
    scenes: Sequence[Scene | None]
    logits: Table
    cues: Table
    """The last column is the strength of the best task that the cue tables found."""
    terms: Sequence[frozenset[str]]
    habits: Table
    """For each sentence, its place in the meeting and how the meeting as a whole speaks."""
    lengths: Table


def column(role: Role) -> int:
    return ROLES.index(role)


def hearing_of(talk: Talk, scenes: Sequence[Scene | None], observed: Sequence[Observed], logits: Table) -> Hearing:
    count = len(observed)
    lengths = np.array([each.length for each in observed], np.float32)
    place = np.arange(count) / max(count, _SHORT_MEETING)
    size = np.log(np.clip(count, _SHORT_MEETING, 1500) / _SHORT_MEETING) / 2
    nearness_of_end = np.exp(-(count - np.arange(count)) / (count / 10)) * min(size, 1)
    # Real talk is full of things that sound like tasks; a meeting that is all business has them close together.
    sentences_apart = np.log((count + 20) / (sigmoid(logits[:, TASK]).sum() + 4) / 5) / 2
    manner = (
        np.log((sigmoid(logits[:, [TOUCHES, column(Role.DECISION), MINUTED_DECISION]]).sum(axis=0) + 2) / (count + 20))
        / 2
        + 1.5
    )
    habits = np.stack([place, nearness_of_end, np.full(count, size), np.full(count, min(sentences_apart, 1))], axis=1)
    return Hearing(
        talk=talk,
        scenes=scenes,
        logits=logits,
        cues=np.array([each.cues for each in observed], np.float32),
        terms=[READERS[sentence.language].terms(sentence.text) for sentence in talk.sentences],
        habits=np.hstack([habits, np.tile(manner, (count, 1))]).astype(np.float32),
        lengths=(np.log1p(lengths) / 3).astype(np.float32),
    )


def context_rows(hearing: Hearing) -> Table:
    sentences, chances = hearing.talk.sentences, sigmoid(hearing.logits)
    count = len(sentences)
    speakers = {speaker: number for number, speaker in enumerate({sentence.speaker: 0 for sentence in sentences})}
    voices = np.array([speakers[sentence.speaker] for sentence in sentences])
    asks = np.array([sentence.is_question for sentence in sentences])
    own: list[Table] = [np.clip(hearing.logits / 4, -2, 2), chances, hearing.habits, hearing.cues]
    plain = [hearing.lengths, asks, [bool(sentence.whens) for sentence in sentences]]
    for side in (-1, 1):
        same, other, wider = (np.zeros_like(chances) for _ in range(3))
        for step in range(1, _STRETCH + 1):
            at = np.arange(count) + side * step
            inside, at = (at >= 0) & (at < count), np.clip(at, 0, count - 1)
            near, alike = chances[at] * inside[:, None], (voices[at] == voices)[:, None]
            wider += near / 3
            if step <= _REACH:
                same = np.maximum(same, near * alike * 0.75 ** (step - 1))
                other = np.maximum(other, near * ~alike * 0.75 ** (step - 1))
            if step == 1:
                plain += [alike[:, 0] & inside, asks[at] & inside, hearing.lengths[at] * inside]
        own += [same, other, np.minimum(wider[:, STATES:], 1.5), _echoes(hearing.terms, chances, side)]
    return np.hstack([*own, np.array(plain, np.float32).T]).astype(np.float32)


def chances_of(hearing: Hearing, network: Network) -> Table:
    chances = network(context_rows(hearing))
    # A task that was called off and is sent anyway does harm, so plain words for that are always heard.
    called_off = hearing.cues[:, cue_column(Act.CANCELLATION)] >= _PLAIN_CUE
    for place in (column(Role.CANCEL), TOUCHES):
        chances[called_off, place] = np.maximum(chances[called_off, place], _PLAIN_CUE)
    sentences = hearing.talk.sentences
    for at in np.flatnonzero(
        hearing.cues[:-1, MOTION] * hearing.cues[1:, cue_column(Act.ACCEPTANCE)] >= _PLAIN_CUE
    ).tolist():
        if sentences[at].speaker != sentences[at + 1].speaker and not sentences[at].whens:
            chances[at, column(Role.DECISION)] = max(chances[at, column(Role.DECISION)], _CARRIED)
    for at, scene in enumerate(hearing.scenes):
        if scene is None:
            chances[at] = 0
        elif scene.is_note and scene.section in (Section.DECISIONS, Section.ISSUES):
            chances[at] = 0
            chances[at, column(Role.DECISION if scene.section is Section.DECISIONS else Role.OPEN)] = _LISTED
        elif is_listed(hearing, at):
            role = Role.MEETING if scene.section is Section.NEXT_MEETING else Role.GIVE
            chances[at, [column(role), STATES, TOUCHES, TASK]] = _LISTED
    return chances


def is_listed(hearing: Hearing, at: int) -> bool:
    """Whoever wrote a line under "Action items" has already decided what it is."""
    scene = hearing.scenes[at]
    listing = scene and scene.is_note and scene.section in (Section.ACTIONS, Section.NEXT_MEETING)
    return bool(listing and hearing.cues[at, -1] >= 0.5)


def _echoes(terms: Sequence[frozenset[str]], chances: Table, side: int) -> Table:
    """How surely a sentence on that side, sharing a word with this one, states an item or recaps one."""
    watched = [STATES, column(Role.RECAP), column(Role.CANCEL)]
    rows = chances[:, watched].tolist()
    latest: dict[str, list[float]] = {}
    echoes = np.zeros((len(terms), len(watched)), np.float32)
    for at in range(len(terms))[::-side]:
        if heard := [latest[term] for term in terms[at] if term in latest]:
            echoes[at] = [min(sum(values), 2.0) / 2 for values in zip(*heard, strict=True)]
        if max(rows[at]) > 0.15:
            latest.update(dict.fromkeys(terms[at], rows[at]))
    return echoes
