"""Bare numbers that are an hour or a day only as the answer to a proposal: "Five's better", "Sixth?"."""

import re

from aftermeet_agents.language.dates.english_words import ORDINAL
from aftermeet_agents.language.dates.rules import fold, pattern_of

_HOUR = r"(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|1[0-2]|[1-9])"
_CLOCK = rf"(?:half )?{_HOUR}(?:[ -](?:fifteen|thirty|forty[ -]five))?"
_BEFORE = r"(?:\A|[,.?] |\b(?:make (?:it|that)|say|about|do|okay|ok|yes|yeah|then|so|or|to|for|but) )"
_AFTER = (
    r"(?=_(?:\Z|[,.?!](?!\d))|(?:'s| is| would be) (?:\w+ )?(?:better|good|fine|best|great|ok|okay|easier|perfect)"
    r"| (?:works|suits|then|instead|it is|would work|will do|sharp|if)\b)"
)


def find_answers(text: str, *, hours: bool = True) -> list[tuple[int, int]]:
    """Where each begins and ends. `combine` reads such words when they follow another mention."""
    number = f"{_CLOCK}|{ORDINAL}" if hours else ORDINAL
    found = pattern_of(rf"{_BEFORE}(?P<number>{number}){_AFTER}").finditer(fold(text))
    # "First, ..." and "Second, ..." count points, not days.
    return [each.span("number") for each in found if not re.fullmatch("first|second|third", each["number"])]
