"""Finds who is addressed or named in an English clause."""

import re
from functools import lru_cache

from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.english.lexicon import NOT_NAMES, OPENERS, VERBS

_PART = r"[A-ZÀ-Þ][^\W\d_]*(?:-[^\W\d_]+|'[A-Z]\w+)?"
_NAME = re.compile(rf"@?((?:(?:Dr|Mr|Mrs|Ms|Prof)\.? )?{_PART}(?: (?!I\b){_PART})?)")
_ROLE = re.compile(r"(?:[Tt]he |[Oo]ur )?(\w+(?: \w+){0,2})")
_WORD = re.compile(r"@?(\w+)")
_LAST = re.compile(rf", ({_PART}(?: {_PART})?)(?:, please)?[.?!]*$")


def is_name(name: str, cast: Cast) -> bool:
    first = name.split()[0].lower()
    is_acronym = len(name) > 2 and name.isupper()
    return cast.knows(name) or not (
        is_acronym or first in NOT_NAMES or first in VERBS or first.endswith("ing") or len(first) < 2
    )


@lru_cache(maxsize=16)
def leading_name(text: str, cast: Cast) -> tuple[str, str] | None:
    """The name that opens the text, and what follows it."""
    if (found := _NAME.match(text)) and is_name(found[1], cast):
        return found[1], text[found.end() :]
    said = _ROLE.match(text)
    # A speaker may be labelled by role: "the site manager will...".
    for role in (said[1], said[1].rpartition(" ")[0]) if said else ():
        if " " in role and cast.knows(role):
            return role, text.partition(role)[2]
    word = _WORD.match(text)
    if word and word[1].lower() not in NOT_NAMES and (text[0] == "@" or cast.knows(word[1])):
        return word[1], text[word.end() :]
    return None


def addressee(before: str, after: str, cast: Cast) -> str | None:
    """The name in "Cy, can you..." or "...the badges, Cy?"."""
    for part in reversed(re.split(r"[,:;—–]", before)):
        named = leading_name(OPENERS.trim_start(part), cast)
        if named and not OPENERS.trim_start(named[1]):
            return named[0]
    last = _LAST.search(after)
    return last[1] if last and is_name(last[1], cast) else None


def without_addressee(text: str, name: str | None) -> str:
    if not name or f", {name}" not in text:
        return text
    return re.sub(rf", {re.escape(name)}(?:, please)?[.?!]*$", "", text)
