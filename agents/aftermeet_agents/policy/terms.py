"""Turns words into terms that can be compared: concepts and places in either language, and else the words' stems."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

import Stemmer

from aftermeet_agents.language.amounts import any_of
from aftermeet_agents.language.amounts_en import NUMBERS, SCALES
from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.policy import words_en, words_ko
from aftermeet_agents.policy.concepts import SYNONYMS, is_thing, lineage
from aftermeet_agents.policy.cues import begins_with, says

_WORD = re.compile(r"o'clock|[A-Za-z]+|[가-힣]+")
_UNSTEMMED = frozenset(
    {"books", "presents", "training", "parking", "shipping", "spirits", "records", "lodging", "files", "supplies"}
    | {"advances", "minors", "dues", "removals", "cleaning"}
)
"""Their stems are other words: to book, to present, a train."""


class Term(NamedTuple):
    kind: Literal["concept", "place", "word"]
    name: str
    start: int


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    if word in _UNSTEMMED:
        return word
    stem: str = Stemmer.Stemmer("english").stemWord(word)
    # "Marketing" is not "market", nor "international" "internal".
    return word[:9] if word.startswith(("marketing", "internation", "production", "outing", "executive")) else stem


def _by_first_letter(phrases: Iterable[str]) -> str:
    """A pattern for one of these. Grouped like this, most places in a text are ruled out at once."""
    groups = ((first, [each[1:] for each in own]) for first, own in groupby(sorted(phrases), lambda each: each[0]))
    return "|".join(re.escape(first) + any_of(rests) for first, rests in groups).replace(r"\ ", " ?")


def _term(concept: str) -> Term:
    return Term("word" if concept in SYNONYMS.split() else "concept", concept, 0)


class _Lexicon:
    def __init__(self) -> None:
        self.english: dict[tuple[str, ...], list[Term]] = {}
        self.region: dict[str, str] = {}
        self.whole_regions: set[str] = set()
        for concept, phrases in words_en.CONCEPTS.items():
            self._learn(phrases.split(", "), _term(concept))
        for region, places in words_en.PLACES.items():
            for index, names in enumerate(place.split("/") for place in places.split(", ")):
                self._learn(names, Term("place", names[0], 0))
                self.region[names[0]] = region
                self.whole_regions.update(names[:1] if index == 0 else ())
        self.sizes: dict[str, list[int]] = {}
        """For each first word, the lengths of the phrases that it opens, the longest first."""
        for size, opener in sorted({(len(phrase), phrase[0]) for phrase in self.english}, reverse=True):
            self.sizes.setdefault(opener, []).append(size)
        self.empty = {*map(_stem, f"{words_en.FUNCTION_WORDS} {words_en.EMPTY_WORDS} {words_en.PREPOSITIONS}".split())}
        self.empty |= {*map(_stem, [*NUMBERS, *SCALES]), *words_ko.EMPTY_WORDS.split()}
        korean = {
            phrase: [*map(_term, concepts.split())]
            for concepts, phrases in words_ko.CONCEPTS.items()
            for phrase in phrases.split(", ")
        }
        for name, places in (words_ko.PLACES | words_ko.PLACE_GROUPS).items():
            korean[name] = [Term("place", place, 0) for place in places.split(", ")]
        self.korean = {phrase.replace(" ", ""): terms for phrase, terms in korean.items()}
        self.korean_phrase = re.compile(_by_first_letter(korean))
        self.ending = re.compile(rf"(?<=.){any_of(words_ko.ENDINGS.split())}{{1,2}}$")
        self.cost = re.compile(rf"(?<=..){any_of(words_ko.COST_SUFFIXES.split())}$")

    def _learn(self, phrases: Iterable[str], term: Term) -> None:
        for phrase in phrases:
            self.english.setdefault(tuple(map(_stem, phrase.split())), [term])


_lexicon = cache(_Lexicon)


@lru_cache(maxsize=50_000)
def _korean_stem(word: str) -> str:
    stem = _lexicon().ending.sub("", word)
    return word[:2] if len(stem) == 1 and word[1:2] in words_ko.NOUN_ENDS else stem


@lru_cache(maxsize=8192)
def terms_in(text: str) -> tuple[Term, ...]:
    """In the order said."""
    lexicon, found, taken = _lexicon(), [], set[int]()
    for match in lexicon.korean_phrase.finditer(text.lower()) if not text.isascii() else ():
        known, at = lexicon.korean[match[0].replace(" ", "")], match.start()
        is_inside = has_hangul(text[at - 1 : at]) and at - 1 not in taken
        if is_inside and (not known or match[0] in words_ko.ONLY_FIRST.split()):
            continue
        meant = (term for term in known if term.kind != "place" or not _is_origin(text[match.end() :]))
        found += [Term(term.kind, term.name, at) for term in meant]
        taken.update(range(*match.span()))
    words = [*_WORD.finditer(text)]
    words = [word for word in words if taken.isdisjoint(range(*word.span()))] if taken else words
    found += _english([word for word in words if word[0].isascii()])
    for word in words if not text.isascii() else ():
        if not word[0].isascii() and word[0] not in lexicon.empty and not text[: word.start()][-1:].isdigit():
            stem = _korean_stem(word[0])
            if (
                len(stem) > 1
                and stem not in lexicon.empty
                and (stem := lexicon.cost.sub("", stem)) not in lexicon.empty
            ):
                found.append(Term("word", stem, word.start()))
    return tuple(sorted(found, key=lambda term: term.start))


def _is_origin(after: str) -> bool:
    """In "일본 바이어가 온대요", the country is where someone comes from, and no destination."""
    return begins_with("visitor", after) and says("coming", after)


def _english(words: list[re.Match[str]]) -> Iterator[Term]:
    lexicon, stems, at = _lexicon(), [_stem(word[0].lower()) for word in words], 0
    while at < len(stems):
        size = 0
        for each in lexicon.sizes.get(stems[at], ()):
            if tuple(stems[at : at + each]) in lexicon.english:
                size = each
                break
        if stems[at] == "leav" and at == len(stems) - 1 and stems[at - 1] not in {"i", "we", "to", "you", "they"}:
            yield Term("concept", "leave", words[at].start())
        elif size:
            yield from (
                Term(term.kind, term.name, words[at].start()) for term in lexicon.english[(*stems[at : at + size],)]
            )
        elif stems[at] not in lexicon.empty and len(stems[at]) > 1:
            yield Term("word", stems[at], words[at].start())
        at += size or 1


def stems_in(text: str) -> Iterator[tuple[int, str]]:
    """Where each word that says something starts, and its stem."""
    lexicon = _lexicon()
    for word in _WORD.finditer(text):
        stem = _stem(word[0].lower()) if word[0].isascii() else _korean_stem(word[0])
        is_counter = text[word.start() - 1 : word.start()].isdigit()
        if len(stem) > 1 and not is_counter and lexicon.empty.isdisjoint((stem, word[0])):
            yield word.start(), stem


def things_in(terms: Iterable[Term]) -> list[str]:
    return [term.name for term in terms if term.kind == "concept" and is_thing(term.name)]


def region_of(place: str) -> str:
    return _lexicon().region[place]


@dataclass(frozen=True)
class Topic:
    """What some talk is about."""

    terms: tuple[Term, ...]

    @cached_property
    def concepts(self) -> frozenset[str]:
        """With all that they are kinds of."""
        return frozenset(each for term in self.terms if term.kind == "concept" for each in lineage(term.name))

    @cached_property
    def places(self) -> frozenset[str]:
        return frozenset(term.name for term in self.terms if term.kind == "place")

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(term.name for term in self.terms if term.kind == "word")

    def has_part_of(self, term: Term) -> bool:
        """The talk may space out a Korean compound: "대학 교수" for "대학교수"."""
        return len(term.name) > 3 and not term.name.isascii() and any(word in term.name for word in self.words)

    def has(self, term: Term) -> bool:
        if term.kind == "concept":
            return term.name in self.concepts
        if term.kind == "place":
            is_region = term.name in _lexicon().whole_regions
            return term.name in self.places or (is_region and region_of(term.name) in map(region_of, self.places))
        # Korean writes compounds and endings without a space.
        return term.name in self.words or (not term.name.isascii() and any(term.name in word for word in self.words))
