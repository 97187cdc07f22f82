"""Spoken dates in English and Korean: find them in text and resolve them against the meeting's date."""

from aftermeet_agents.language.dates.dialogue import combine, resolve_date
from aftermeet_agents.language.dates.english_answers import find_answers
from aftermeet_agents.language.dates.mentions import find_whens
from aftermeet_agents.language.dates.when import When

__all__ = ["When", "combine", "find_answers", "find_whens", "resolve_date"]
