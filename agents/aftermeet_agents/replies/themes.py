"""Finds the themes of a clause, such as money, regret or approval, in the order that they are spoken of."""

import re
from functools import cache

from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.replies import themes_en, themes_ko

LONGEST_PHRASE = 3
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)$")
_DOUBLED = re.compile(r"(?<=\w\w)(\w)\1$")


def themes_of(clause: str) -> list[str]:
    """`clause` is plain, with 0 for each number. The longest entry at a place wins."""
    if has_hangul(clause):
        pattern, names = _korean()
        return [names[match.lastindex - 1] for match in pattern.finditer(clause) if match.lastindex]
    stems = tuple(map(_stem, re.findall(r"[a-z]+|[0$]", clause)))
    english, found, at = _english(), [], 0
    while at < len(stems):
        size = next((size for size in range(LONGEST_PHRASE, 0, -1) if stems[at : at + size] in english), 0)
        found += [english[stems[at : at + size]]] if size else []
        at += size or 1
    return found


def _stem(word: str) -> str:
    # Without its ending, "note" would be a negation.
    return word if word.startswith("not") else _DOUBLED.sub(r"\1", _ENDING.sub("", word))


@cache
def _english() -> dict[tuple[str, ...], str]:
    entries = ((entry, theme) for theme, words in themes_en.THEMES.items() for entry in words.split())
    return {tuple(map(_stem, entry.split("-"))): theme for entry, theme in entries}


@cache
def _korean() -> tuple[re.Pattern[str], list[str]]:
    entries = [(entry, theme) for theme, words in themes_ko.THEMES.items() for entry in words.split()]
    entries.sort(key=lambda pair: -len(pair[0].strip("^")))
    written = (entry.replace("-", " ?").replace("^", "(?<![가-힣])") for entry, _ in entries)
    return re.compile("|".join(f"{entry}()" for entry in written)), [theme for _, theme in entries]
