"""The tables of both languages, by stem."""

from functools import cache, lru_cache

import Stemmer

from aftermeet_agents.meeting.builtin.korean.lexicon import FIRST_PERSON, NUMERALS, STOP_TERMS, VERBAL_NOUNS
from aftermeet_agents.memory.comparing import words_en, words_ko
from aftermeet_agents.policy import words_en as policy_en
from aftermeet_agents.policy import words_ko as policy_ko

_UNSTEMMED = frozenset(
    {"marketing", "training", "parking", "shipping", "presents", "international", "production", "building"}
)
"""Their stems are other words."""


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    word = word.lower()
    return word if word in _UNSTEMMED or not word.isascii() else str(Stemmer.Stemmer("english").stemWord(word))


def _stems(phrase: str) -> tuple[str, ...]:
    return tuple(map(stem, phrase.split()))


class Vocabulary:
    def __init__(self) -> None:
        self.keys: dict[tuple[str, ...], str] = {}
        """What stands for each phrase."""
        self.family: dict[str, str] = {}
        """Of each option."""
        self.qualifies: dict[str, int] = {}
        """The line of each qualifier."""
        for table in (words_en, words_ko):
            for line in table.SYNONYMS.strip().splitlines():
                self._learn(line.strip().split(", "))
        for table in (words_en, words_ko):
            for family, options in table.OPTIONS.items():
                self.family |= {self._learn(option.split("/")): family for option in options.split(", ")}
        for places in policy_en.PLACES.values():
            self.family |= {self._learn(place.split("/")): "place" for place in places.split(", ")}
        self.keys |= {(name,): self.keys[_stems(place)] for name, place in policy_ko.PLACES.items()}
        self.family |= {self._learn([town]): "place" for town in words_ko.TOWNS.split()}
        for at, line in enumerate((words_en.QUALIFIERS + words_ko.QUALIFIERS + words_en.MONTHS).splitlines()):
            self.qualifies |= {self._learn(each.split("/")): at for each in line.split()}
        self.brands = {
            name.lower(): (names.partition("/")[0].lower(), trade)
            for trade, rivals in words_en.BRANDS.items()
            for names in rivals.split(", ")
            for name in names.split("/")
        }
        """The key and the trade of each."""
        self.deeds: dict[str, tuple[str, ...]] = {}
        """What each verb may come to."""
        for deed, verbs in (*words_en.DEEDS.items(), *words_ko.DEEDS.items()):
            for verb in verbs.split():
                key = self.keys.get((stem(verb),), stem(verb)) if verb.isascii() else verb
                self.deeds[key] = (*self.deeds.get(key, ()), deed)
        self.carriers = {self.keys.get((each,), each) for each in _stems(f"{words_en.CARRIERS} {words_ko.CARRIERS}")}
        self.months = set(words_en.MONTHS.split())
        self.given_names = set(words_en.GIVEN_NAMES.split())
        self.objects = set(_stems(f"{words_en.OBJECTS} {words_ko.OBJECTS}"))
        self.kinds: dict[str, tuple[str, ...]] = {}
        for kind, members in (*words_en.KINDS.items(), *words_ko.KINDS.items()):
            for member in members.split(", "):
                key = self._learn([member])
                self.kinds[key] = (*self.kinds.get(key, ()), self._learn([kind]))
        self.openers = {phrase[0] for phrase in self.keys if phrase}
        self.grammar = {*policy_en.FUNCTION_WORDS.split(), *policy_en.PREPOSITIONS.split()}
        self.prepositions = {*policy_en.PREPOSITIONS.split(), "about", "over", "before", "after"}
        self.empty = {*_stems(words_en.EMPTY), *words_ko.EMPTY.split(), *STOP_TERMS, *FIRST_PERSON, *NUMERALS}
        self.labelled = set(_stems(words_en.LABELLED))
        self.places = {*_stems(words_en.PLACES), *words_ko.PLACES.split()}
        self.weak = {self.keys.get((each,), each) for each in _stems(f"{words_en.WEAK} {words_ko.WEAK}")}
        self.common = {*self.keys.values(), *words_ko.COMMON.split(), *VERBAL_NOUNS, *self.weak} - {
            key for key, family in self.family.items() if family == "place"
        }
        self.korean_places = tuple(words_ko.PLACES.split())
        self.korean_firms = tuple(words_ko.FIRMS.split())

    def is_place(self, key: str) -> bool:
        if self.family.get(key) == "place" or key.partition(" ")[0] in self.places or key.endswith(self.korean_places):
            return True
        return self.family.get(self.keys.get((key[:-1],), "")) == "place" and key.endswith(tuple("도시군역동점"))

    def _learn(self, phrases: list[str]) -> str:
        key = self.keys.get(_stems(phrases[0]), " ".join(_stems(phrases[0])))
        self.keys |= {_stems(phrase): key for phrase in phrases}
        return key


vocabulary = cache(Vocabulary)
