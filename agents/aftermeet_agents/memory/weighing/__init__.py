"""Weighs whether an action goes against a fact, by signals from both passages and a small trained model."""

from aftermeet_agents.memory.weighing.suspicions import MOST_READ, Intent, Suspicion, upheld
from aftermeet_agents.memory.weighing.verdict import contradicted

__all__ = ["MOST_READ", "Intent", "Suspicion", "contradicted", "upheld"]
