"""Finds the places, vendors and other options that a clause names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.memory.comparing.cues import begins_with, ends_with, says
from aftermeet_agents.memory.comparing.phrases import Word
from aftermeet_agents.memory.comparing.vocabulary import stem, vocabulary

PLACE, FIRM, NAME, THING = "place", "firm", "name", "thing"
NAMED = frozenset({PLACE, FIRM, NAME})
_WHERE = frozenset({"at", "in", "into"})
_WHO = frozenset({"with", "from", "via", "through", "using", "by"})
_FULL_WORD = re.compile(r"(?i)\b(?!(?:the|then|so|ok|okay)\b)\w")
_KOREAN_WITH = frozenset({"와", "과", "랑", "이랑", "하고"})
_KOREAN_AS = frozenset({"로", "으로"})


@dataclass(frozen=True)
class Choice:
    words: tuple[Word, ...]
    """Those that tell it from its rivals."""
    text: str
    family: str
    """A line of the options, or what little is known of it."""
    is_firm: bool
    """The grammar says that it is what was chosen."""
    head: str = ""
    """The "warehouse" of "the Reno warehouse"."""


def choices_in(clause: str, words: Sequence[Word]) -> Iterator[Choice]:
    for _, group in groupby(words, key=lambda word: word.phrase):
        phrase = [word for word in group if not word.is_verb]
        if phrase:
            yield from _choices(clause, phrase)


def _choices(clause: str, phrase: list[Word]) -> Iterator[Choice]:
    known = vocabulary()
    is_korean = has_hangul(clause)
    role = (_korean_role if is_korean else _english_role)(clause, phrase)
    if role is None:
        return
    if brands := [word for word in phrase if word.trade]:
        yield Choice((brands[0],), brands[0].text, FIRM, True)
        if brands[0].trade == "calls":
            yield Choice((replace(brands[0], key=stem("online"), trade=""),), brands[0].text, "presence", True)
        return
    options = [
        word for word in phrase if word.key in known.family and (not word.is_name or known.family[word.key] == PLACE)
    ]
    for word in options:
        if (family := known.family[word.key]) != PLACE:
            yield Choice((word,), word.text, family, True)
    rest = [word for word in phrase if word not in options or known.family[word.key] == PLACE]
    sorts = [word for word in rest if word.key in known.places]
    full = [word for word in rest if not word.is_empty or word in sorts]
    names = [word for word in full if word.is_name]
    is_person = len(names) == 1 and re.sub("['’]s$", "", names[0].text.lower()) in known.given_names and not sorts
    if not full or (options and not names) or is_person:
        return
    is_place = bool(sorts) or any(map(known.is_place, (word.key for word in names)))
    head = sorts[-1].key if sorts else names[0].key.split()[0] if names and " " in names[0].key else ""
    if names and (label := re.fullmatch(r"[A-Za-z]?\d*([가-힣]{1,2})", names[0].text)) and label[1] != label[0]:
        head = label[1]
    if names:
        is_booked = ends_with("booking", phrase[-1].text) and (is_korean or says("engaging", clause[: phrase[0].start]))
        is_whole = full[-1] in names or known.is_place(full[-1].key) or is_booked
        telling = [word for word in names if word not in sorts] or names
        is_firm = is_whole and (bool(role) or (is_booked and not is_korean) or (is_place and phrase[0].marker != "for"))
        # "From Harbour Fresh" may be a place or a firm.
        family = (NAME if is_place else FIRM) if role == FIRM else PLACE if is_place or role == PLACE else NAME
        shown = [word for word in full if word in names or word in sorts]
        yield Choice(tuple(telling), _said(clause, shown), family, is_firm, head)
    elif is_place and full[-1] in sorts and phrase[0].marker != "for":
        is_firm = bool(role) and (len(full) > 1 or not full[0].is_empty)
        telling = [word for word in full if word is not full[-1]] or full
        yield Choice(tuple(telling), _said(clause, full), PLACE, is_firm, head)
    elif role == THING and not is_korean and len(full) == 1 and full[0].text.istitle() and full[0].start == 0:
        # A name that is also a word shows no capital of its own at the start.
        yield Choice((full[0],), full[0].text, NAME, True)
    elif is_korean and role and not full[-1].is_common:
        yield Choice((full[-1],), full[-1].text, NAME if role == THING else role, True)
    elif role == PLACE and ends_with("holding", clause[: phrase[0].start]) and full[-1].weight == 1:
        yield Choice(tuple(full), _said(clause, full), PLACE, True)
    elif role == THING or (role == NAME and len(full) == len(phrase) and len(clause.split()) <= len(full) + 1):
        yield Choice(tuple(full[:-1] or full), _said(clause, full), THING, True, full[-1].key if full[1:] else "")


def _said(clause: str, words: Sequence[Word]) -> str:
    return clause[words[0].start : words[-1].start] + words[-1].text


def _english_role(clause: str, phrase: list[Word]) -> str | None:
    """Empty if the grammar does not say, and None where it says that this is no choice."""
    before, after, marker = clause[: phrase[0].start], clause[phrase[-1].end :], phrase[0].marker
    if ends_with("addressing", before):
        return None
    if ends_with("choosing", before) or begins_with("chosen", after):
        return THING
    if marker in _WHERE:
        return PLACE
    if marker in _WHO:
        return FIRM
    is_whole = not _FULL_WORD.search(before + after)
    is_engaged = ends_with("engaging", before) or (marker in {"to", "on"} and says("directing", before))
    # What is sent to one short name is sent to a person.
    is_engaged = is_engaged and not (marker == "to" and len(phrase) == 1 and says("handing", before))
    is_whole = is_whole or (phrase[-1].is_name and not before.strip() and after.startswith(" for "))
    if is_whole or is_engaged or ends_with("being", before) or (len(phrase) > 1 and ends_with("giving", before)):
        return NAME
    return ""


def _korean_role(clause: str, phrase: list[Word]) -> str | None:
    marker, after = phrase[-1].marker, clause[phrase[-1].end :]
    if marker in _KOREAN_AS or (phrase[-1].text == "쪽" and len(phrase) > 1):
        return THING
    if marker == "에서":
        return NAME
    if marker in {"에", "에다", "한테", "에게", *_KOREAN_WITH}:
        return NAME if says("engaging", after) else ""
    return NAME if begins_with("chosen", after) or marker == "이다" or (marker == "만" and phrase[-1].is_name) else ""
