"""Finds the cues of `cues_en` and `cues_ko` in a text of either language."""

import re
from functools import cache, lru_cache

from aftermeet_agents.language.cues import Cue
from aftermeet_agents.policy import cues_en, cues_ko


@cache
def pattern(cue: str) -> Cue:
    """In the tables a comma and a space part the phrases, and "…" stands for a few words."""
    if english := cues_en.CUES.get(cue, ""):
        phrases = sorted(english.replace("'", "['’]").replace(" … ", r" (?:\S+ ){0,4}?").split(", "), key=len)
        english = rf"(?<![a-z])(?:{'|'.join(reversed(phrases))})(?![a-z])"
    if korean := cues_ko.CUES.get(cue, ""):
        phrases = sorted(korean.split(", "), key=len, reverse=True)
        korean = "|".join(phrase.replace(" … ", ".{0,14}?").replace(" ", " ?") for phrase in phrases)
    return Cue(english, korean)


def find(cue: str, text: str) -> re.Match[str] | None:
    return pattern(cue).search(text)


@lru_cache(maxsize=32_768)
def says(cue: str, text: str) -> bool:
    return pattern(cue).is_in(text)


def ends_with(cue: str, text: str) -> bool:
    return pattern(cue).closes(text[-60:].rstrip())


def begins_with(cue: str, text: str) -> bool:
    return pattern(cue).match(text.lstrip()) is not None
