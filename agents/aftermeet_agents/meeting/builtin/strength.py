"""The one place where a reading's strength is settled, and the levels that the dialogue logic acts on."""

from collections.abc import Sequence

from aftermeet_agents.meeting.builtin.acts import Reading
from aftermeet_agents.meeting.builtin.sentences import Sentence

CONFIDENT = 0.6
"""From here a finding is an action."""
POSSIBLE = 0.35
"""From here it is a suggestion."""


def weigh(sentences: Sequence[Sentence], readings: Sequence[Reading]) -> list[Reading]:
    """The readings of a whole meeting, in order, with their final strengths.

    The cue tables' strengths stand as they are. Evidence from the surrounding `sentences` belongs here.
    """
    return list(readings)
