"""Finds the cues of `cues_en` and `cues_ko` in a text of either language."""

import re
from functools import cache, lru_cache

from aftermeet_agents.language.cues import Cue
from aftermeet_agents.memory.comparing import cues_en, cues_ko

_LAST_ARTICLES = re.compile(r"(?i)(?: (?:the|a|an|our|this|next))+$")


@cache
def cue(name: str) -> Cue:
    """In the tables a comma and a space part the phrases, and "…" stands for a few words."""
    if english := cues_en.CUES.get(name, ""):
        phrases = re.split(r"(?<!<=), ", english.replace("'", "['’]").replace(" … ", r" (?:\S+ ){0,4}?"))
        english = rf"(?<![a-z](?!['’]))(?:{'|'.join(sorted(phrases, key=len, reverse=True))})(?![a-z])"
    if korean := cues_ko.CUES.get(name, ""):
        phrases = sorted(korean.split(", "), key=len, reverse=True)
        korean = "|".join(re.sub(r"(?<=[가-힣?]) (?=[가-힣(])", " ?", phrase) for phrase in phrases)
    return Cue(english, korean)


@lru_cache(maxsize=16_384)
def says(name: str, text: str) -> bool:
    return cue(name).is_in(text)


def says_more(name: str, text: str, other: str) -> bool:
    """Whether `text` has such a cue that `other` has not."""
    return any(match[0].lower() not in other.lower() for match in cue(name).finditer(text))


def ends_with(name: str, text: str) -> bool:
    return cue(name).closes(_ending(text))


@lru_cache(maxsize=16)
def _ending(text: str) -> str:
    return _LAST_ARTICLES.sub("", text[-60:].rstrip())


def begins_with(name: str, text: str) -> bool:
    return cue(name).match(text.lstrip()) is not None
