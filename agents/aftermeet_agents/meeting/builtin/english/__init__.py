"""Reads English speech and notes."""

from aftermeet_agents.meeting.builtin.acts import Reader
from aftermeet_agents.meeting.builtin.english.notes import HEADINGS
from aftermeet_agents.meeting.builtin.english.reading import read
from aftermeet_agents.meeting.builtin.english.replies import asks_when
from aftermeet_agents.meeting.builtin.english.tasks import fill, terms
from aftermeet_agents.meeting.builtin.english.topics import referent, topic

ENGLISH = Reader(
    read=read, terms=terms, topic=topic, asks_when=asks_when, referent=referent, fill=fill, headings=HEADINGS
)
