"""What Korean makes of a sentence whose role is known."""

from aftermeet_agents.meeting.builtin.korean.marks import marks
from aftermeet_agents.meeting.builtin.korean.naming import name
from aftermeet_agents.meeting.builtin.korean.parts import parts
from aftermeet_agents.meeting.builtin.korean.statements import state
from aftermeet_agents.meeting.builtin.threads import Grammar

GRAMMAR = Grammar(marks=marks, parts=parts, name=name, state=state)
