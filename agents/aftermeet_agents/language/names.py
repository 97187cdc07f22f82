"""Finds the people whom a spoken name can mean."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from aftermeet_agents.domain.people import Person
from aftermeet_agents.language import names_en as en
from aftermeet_agents.language import names_ko as ko

_LONGEST_NAME = 200
_ADDRESS = re.compile(r"[A-Za-z0-9_.+'-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+")
_BRACKETED = re.compile(r"[(\[（<][^()\[\]（）<>]*[)\]）>]")
_AFFILIATION = re.compile(r"\s*[|/]|\s[-–—@·]\s|(?<=[가-힣])_")
_POSSESSIVE = re.compile(r"(?:['’]s|(?<=s)['’])$", re.IGNORECASE)
_EDGES = ' ,.:;!?@*"“”‘'


class _Fit(IntEnum):
    """How well a spoken name fits a person. Only those who share the best fit are returned."""

    NONE = 0
    SURNAME = 1
    ROLE = 2
    PART = 3
    PART_AND_TITLE = 4
    WHOLE = 5
    WHOLE_AND_TITLE = 6
    EXACT = 7


@dataclass(frozen=True)
class _Name:
    words: tuple[str, ...]
    titles: frozenset[str]
    korean: str
    """The words run together, surname first, if they are all Korean."""

    @property
    def surname(self) -> str:
        if self.korean[:2] in ko.DOUBLE_SURNAMES and len(self.korean) != 3:
            return self.korean[:2]
        # Two syllables are more often a given name alone, such as 민수.
        return "" if len(self.korean) == 2 and self.korean[0] not in ko.COMMON_SURNAMES else self.korean[:1]


def match_people(spoken: str, people: Sequence[Person]) -> list[Person]:
    """Everyone whom `spoken` fits best, in the order given. More than one means that it is ambiguous."""
    spoken = _tidy(spoken)
    if address := _ADDRESS.search(spoken):
        wanted = address[0].casefold()
        return [p for p in people if wanted in (text.casefold() for text in (p.email or "", p.name, *p.aliases))]
    for reading in _readings(spoken):
        fits = [_fit(reading, (person.name, *person.aliases), person.role or "") for person in people]
        if best := max(fits, default=_Fit.NONE):
            return [person for person, fit in zip(people, fits, strict=True) if fit == best]
    return []


@lru_cache(maxsize=4096)
def bare_name(spoken: str) -> str:
    """`spoken` as it is shown for an owner: "민수 씨가" is 민수, "김 대리님" is 김 대리, "Ben (Ops)" is Ben."""
    name = _POSSESSIVE.sub("", _without_affiliation(_tidy(spoken)))
    last = name.rpartition(" ")[2]
    is_full_name = len(last) == 3 and last[0] in ko.COMMON_SURNAMES and last.endswith(ko.NAME_LIKE_PARTICLES)
    if not is_full_name or last[:2] in ko.TITLES or last[:2].endswith(ko.HONORIFICS):
        name = next(_without_particle(name), name)
    bare = " ".join(filter(None, map(_without_honorific, name.split())))
    # A surname alone names nobody, so 김 선생님 keeps its honorific.
    return bare if len(bare) > 1 else name


@lru_cache(maxsize=4096)
def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text[:_LONGEST_NAME]).split()).strip(_EDGES)


def _readings(spoken: str) -> Iterator[str]:
    """The words as said come first, because 지은 and 정은 end in what looks like a particle."""
    if spoken:
        yield spoken
        plain = _without_affiliation(spoken)
        if _POSSESSIVE.search(plain):
            yield _POSSESSIVE.sub("", plain)
        yield from _without_particle(plain)


def _without_affiliation(text: str) -> str:
    return _tidy(_AFFILIATION.split(_BRACKETED.sub(" ", text), maxsplit=1)[0]) or text


def _without_particle(text: str) -> Iterator[str]:
    for particle in sorted(
        ko.PARTICLES + ko.PARTICLES_AFTER_VOWEL + ko.PARTICLES_AFTER_CONSONANT, key=len, reverse=True
    ):
        stem = text.removesuffix(particle).rstrip()
        if stem == text or len(stem) < 2:
            continue
        if "가" <= stem[-1] <= "힣":
            ends_in_vowel = (ord(stem[-1]) - ord("가")) % 28 == 0
            if particle in (ko.PARTICLES_AFTER_CONSONANT if ends_in_vowel else ko.PARTICLES_AFTER_VOWEL):
                continue
        yield stem


def _without_honorific(word: str) -> str:
    if word in ko.LONE_HONORIFICS[:2]:
        return ""
    return next((word.removesuffix(honorific) for honorific in ko.HONORIFICS if word.endswith(honorific)), word)


def _title_of(word: str) -> str:
    return max((title for title in ko.TITLES if word.endswith(title)), key=len, default="")


def _folded(word: str) -> str:
    """Without case, accents or punctuation, so that Min-su is Minsu and José is Jose."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word.casefold())))
    return unicodedata.normalize("NFC", letters)


def _words(text: str) -> list[str]:
    return [word for word in map(_folded, re.split(r"[\s,.]+", text)) if word]


@lru_cache(maxsize=65536)
def _parsed(text: str) -> _Name:
    written = _words(_without_affiliation(_tidy(text)))
    words, titles = [], set()
    for place, word in enumerate(written):
        is_last = place == len(written) - 1
        if (word in en.HONORIFICS and not is_last) or (place and word in (*en.SUFFIXES, *ko.LONE_HONORIFICS)):
            continue
        word = _without_honorific(word)
        if title := _title_of(word):
            titles.add(title)
            word = word.removesuffix(title)
        if word and (is_last or not word.endswith(ko.UNIT_ENDINGS)):
            words.append(word)
    if not all("가" <= letter <= "힣" or "一" <= letter <= "鿿" for letter in "".join(words)):
        return _Name(tuple(words), frozenset(titles), "")
    surname_last = len(words) == 2 and len(words[1]) == 1 < len(words[0]) and words[0] not in ko.DOUBLE_SURNAMES
    return _Name(tuple(words), frozenset(titles), "".join(reversed(words) if surname_last else words))


@lru_cache(maxsize=65536)
def _role_words(text: str) -> tuple[str, ...]:
    words = (_without_honorific(word) for word in _words(re.sub(r"[/()|·]", " ", text)))
    return tuple(word for word in words if word and word not in en.ARTICLES)


@lru_cache(maxsize=65536)
def _titles_in(text: str) -> frozenset[str]:
    return frozenset(filter(None, map(_title_of, _role_words(text))))


@lru_cache(maxsize=8192)
def _fit(spoken: str, written: tuple[str, ...], role: str) -> _Fit:
    if any(spoken.casefold() == _tidy(text).casefold() for text in written):
        return _Fit.EXACT
    said = _parsed(spoken)
    titles = frozenset().union(*map(_titles_in, (*written, role)))
    fit = max(_name_fit(said, _parsed(text), titles) for text in written)
    if not fit and (_has_role(spoken, role) or (not said.words and said.titles & titles)):
        return _Fit.ROLE
    return fit


def _has_role(spoken: str, role: str) -> bool:
    """ "The treasurer" and "개발팀장님" name a whole role. "Design" does not name the design lead."""
    said = "".join(_role_words(spoken)).replace("팀팀장", "팀장")
    return bool(said) and said == "".join(_role_words(role)).replace("팀팀장", "팀장")


def _name_fit(said: _Name, name: _Name, titles: frozenset[str]) -> _Fit:
    if not said.words or not name.words:
        return _Fit.NONE
    has_title = bool(said.titles & titles)
    if said.korean and name.korean:
        if said.korean == name.surname:
            if has_title:
                return _Fit.WHOLE_AND_TITLE if said.korean == name.korean else _Fit.PART_AND_TITLE
            return _Fit.NONE if said.titles and titles else _Fit.SURNAME
        whole = said.korean == name.korean
        part = len(said.korean) > 1 and said.korean == name.korean.removeprefix(name.surname)
    else:
        whole = sorted(said.words) == sorted(name.words)
        part = _is_part(said.words, name.words)
    if whole:
        return _Fit.WHOLE_AND_TITLE if has_title else _Fit.WHOLE
    if part:
        return _Fit.PART_AND_TITLE if has_title else _Fit.PART
    return _Fit.NONE


def _is_part(said: tuple[str, ...], name: tuple[str, ...]) -> bool:
    """Each word said is in the name. An initial must begin one of the others, unless it is a middle initial."""
    full = [word for word in said if len(word) > 1 or not word.isalpha()]
    if not full or not set(full) <= set(name):
        return False
    rest = [word for word in name if word not in full]
    if len(full) > 1 and not rest:
        return True
    return all(any(word.startswith(initial) for word in rest) for initial in said if initial not in full)
