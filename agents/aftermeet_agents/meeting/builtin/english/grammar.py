"""What English makes of a sentence whose role is known."""

from aftermeet_agents.meeting.builtin.english.marks import marks
from aftermeet_agents.meeting.builtin.english.naming import name
from aftermeet_agents.meeting.builtin.english.parts import parts
from aftermeet_agents.meeting.builtin.english.resolutions import state
from aftermeet_agents.meeting.builtin.threads import Grammar

GRAMMAR = Grammar(marks=marks, parts=parts, name=name, state=state)
