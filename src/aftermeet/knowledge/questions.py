"""Reads a question: whether it is one, what it asks about, and how a rule would word it."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from aftermeet.knowledge import english, korean
from aftermeet.knowledge.scripts import main_script
from aftermeet.knowledge.sentences import sentences_of
from aftermeet.knowledge.words import is_everyday, is_hangul, stem_of, terms, topics, words_of

Holds = Callable[[str], bool]
"""Whether a term occurs in some text."""

LONGEST = 1000
REPEATED = 0.4
"""A first sentence is taken for a title when more than this share of it is said again."""
_REQUEST = re.compile(english.REQUEST, re.IGNORECASE)
_QUANTITY = re.compile(f"{english.QUANTITY}|{korean.QUANTITY}", re.IGNORECASE)
_LETTERS = re.compile(r"[^\W\d_]+")
_QUESTION_WORDS = frozenset(english.QUESTION_WORDS.split())
_AUXILIARIES = frozenset(english.AUXILIARIES.split())
_SUBJECTS = frozenset(english.SUBJECTS.split())
_VERB_MAKERS = tuple(korean.VERB_MAKERS.split())
_VERB_ENDINGS, _NOUN_ENDINGS = tuple(korean.VERB_ENDINGS.split()), tuple(korean.NOUN_ENDINGS.split())


def is_question(query: str) -> bool:
    """An action's query is not, even when it quotes one: it opens with a title, which the quote repeats."""
    first, *rest = [query[start:end] for start, end in sentences_of(query)] or [""]
    if _asks(first):
        return True
    title, quote = set(terms(first)), set(terms(" ".join(rest)))
    return any(map(_asks, rest)) and (_tells(first) or len(title & quote) <= REPEATED * len(title))


def _asks(sentence: str) -> bool:
    first, second, *_ = [*_LETTERS.findall(sentence.casefold()), "", ""]
    if first and (sentence.endswith(("?", "？")) or sentence.rstrip(".").endswith(korean.QUESTION_ENDINGS)):
        return True
    if _REQUEST.search(sentence):
        return True
    return not sentence.endswith(".") and (first in _QUESTION_WORDS or (first in _AUXILIARIES and second in _SUBJECTS))


def _tells(sentence: str) -> bool:
    words = _LETTERS.findall(sentence.casefold())
    return bool(words) and (words[0] in _SUBJECTS or words[-1].endswith(korean.SENTENCE_ENDINGS))


@dataclass(frozen=True)
class Gloss:
    """A stretch of a question, and the rules' words for it."""

    start: int
    end: int
    formal: tuple[str, ...]


class Question:
    def __init__(self, text: str) -> None:
        self.text = unicodedata.normalize("NFKC", text[-LONGEST:])
        self.script = main_script(self.text)
        self.topics = topics(self.text)
        self.wants_quantity = bool(_QUANTITY.search(self.text))
        self.wants_particular = self.wants_quantity or any(cue in self.text for cue in korean.PARTICULARS)
        pattern, meanings = _glossary()
        self.glosses = [
            Gloss(*found.span(), meanings[int(found.lastgroup[1:])])
            for found in pattern.finditer(self.text)
            if found.lastgroup
        ]

    @property
    def key_words(self) -> list[str]:
        return _key_words(self.text)

    @property
    def key_terms(self) -> list[str]:
        return terms(" ".join(self.key_words))

    def worded_like(self, holds: Holds) -> str:
        """With a text's own words in place of those that mean the same."""
        worded = self.text
        for gloss in reversed(self.glosses):
            choices = (self.text[gloss.start : gloss.end], *gloss.formal)
            if (choice := next((each for each in choices if _has_phrase(each, holds)), None)) is not None:
                worded = worded[: gloss.start] + choice + worded[gloss.end :]
        return worded

    def found_in(self, holds: Holds) -> list[bool]:
        """For each word that says what is asked about, whether a text has it or another word for it."""
        return [_has_word(word, holds) for word in _key_words(self.worded_like(holds))]

    def glossed_in(self, holds: Holds) -> int:
        """For how many of its everyday words a text has a rule's word."""
        return sum(any(_has_phrase(phrase, holds) for phrase in gloss.formal) for gloss in self.glosses)

    def covered_by(self, passage: str) -> float:
        """The share of the key words that a passage has, or whose topic it is on."""
        holds, its_topics = set(terms(passage)).__contains__, topics(passage)
        words = _key_words(self.worded_like(holds))
        if self.script != main_script(passage) or not words:
            return len(self.topics & its_topics) / max(len(self.topics), 1)
        return sum(_has_word(word, holds) or bool(topics(word) & its_topics) for word in words) / len(words)


def _has_phrase(phrase: str, holds: Holds) -> bool:
    words = words_of(phrase)
    return bool(words) and all(_has_word(word, holds) for word in words)


def _has_word(word: str, holds: Holds) -> bool:
    """A Korean compound may be spaced otherwise, and its last syllable may be a suffix or a particle."""
    if not is_hangul(word) or len(word) < 3:
        return holds(terms(word)[0])
    pairs = [holds(word[at : at + 2]) for at in range(len(word) - 1)]
    return pairs[0] and all(pairs[at - 1] or pairs[at] for at in range(1, len(pairs)))


def _key_words(text: str) -> list[str]:
    words = (_noun_in(word) if is_hangul(word) else word for word in words_of(text) if not is_everyday(word))
    return [
        word
        for word in dict.fromkeys(words)
        if len(word) > 1 and not word[0].isdigit() and not is_everyday(word) and stem_of(word) not in _asking_words()
    ]


def _noun_in(word: str) -> str:
    """Empty for a word that has none."""
    for at in range(2, len(word) - 1):
        if word.startswith(_VERB_MAKERS, at) and not word[: at + 1].endswith(_NOUN_ENDINGS):
            return word[:at]
    stem = word if word.endswith(_NOUN_ENDINGS) else stem_of(word)
    is_verb = stem.endswith(_VERB_ENDINGS) or (word.endswith("요") and stem == word[:-1])
    return "" if is_verb and not stem.endswith(_NOUN_ENDINGS) else stem


@cache
def _asking_words() -> frozenset[str]:
    return frozenset(map(stem_of, f"{english.ASKING_WORDS} {korean.ASKING_WORDS}".split()))


@cache
def _glossary() -> tuple[re.Pattern[str], list[tuple[str, ...]]]:
    """One pattern with a group for each phrase, longest first, and what each group means."""
    meanings: dict[str, tuple[str, ...]] = {}
    for formal, everyday in (english.GLOSSARY | korean.GLOSSARY).items():
        for phrase in f"{formal}, {everyday}".split(", "):
            meanings[phrase] = (*meanings.get(phrase, ()), *(each for each in formal.split(", ") if each != phrase))
    phrases = sorted(filter(meanings.get, meanings), key=len, reverse=True)
    groups = (
        f"(?P<g{number}>{phrase.replace(' ', ' ?') if is_hangul(phrase[-1]) else phrase + 's?(?![a-z])'})"
        for number, phrase in enumerate(phrases)
    )
    return re.compile(rf"\b(?:{'|'.join(groups)})", re.IGNORECASE), [meanings[phrase] for phrase in phrases]
