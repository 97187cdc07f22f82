"""The analyst that needs no key, network or model."""

from aftermeet_agents.meeting.builtin.analyst import BuiltinAnalyst

__all__ = ["BuiltinAnalyst"]
