"""Reads Korean speech and notes."""

from aftermeet_agents.meeting.builtin.acts import Reader
from aftermeet_agents.meeting.builtin.korean.notes import HEADINGS
from aftermeet_agents.meeting.builtin.korean.reading import read
from aftermeet_agents.meeting.builtin.korean.referents import referent
from aftermeet_agents.meeting.builtin.korean.topics import topic
from aftermeet_agents.meeting.builtin.korean.words import terms

KOREAN = Reader(read=read, terms=terms, topic=topic, referent=referent, headings=HEADINGS)
