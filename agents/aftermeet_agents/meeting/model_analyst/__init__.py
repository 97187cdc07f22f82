"""The analyst that asks a language model."""

from aftermeet_agents.meeting.model_analyst.analyst import ModelAnalyst

__all__ = ["ModelAnalyst"]
