"""Parts a sentence into noun phrases, each with the preposition or particle that gives its part."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from aftermeet_agents.language.amounts import any_of
from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.meeting.builtin.english.morphology import can_be, is_known
from aftermeet_agents.meeting.builtin.korean.words import split_particle, verb_inside
from aftermeet_agents.memory.comparing import words_ko
from aftermeet_agents.memory.comparing.vocabulary import stem, vocabulary
from aftermeet_agents.policy.concepts import is_thing, lineage
from aftermeet_agents.policy.terms import Term, terms_in

LONGEST_ENTRY = 3
WEAK = 0.3
_TOKEN = re.compile(r"[A-Za-z0-9가-힣]+(?:[&+#.][A-Za-z0-9]+)*(?:['’][a-z]+)?|[,;:()¤]")
_LABEL = re.compile(r"[A-Z]|\d{1,4}[A-Za-z]?|[A-Z]\d+")
_BEFORE_VERB = frozenset(
    {"", "to", "will", "ll", "s", "can", "should", "must", "please", "we", "i", "not", "t", "also"}
)
_PERSON = re.compile(rf".*[님씨]|.{{0,3}}{any_of(words_ko.TITLES.split())}")
_MANNER = tuple(words_ko.MANNERS.split())
_LOOSE = frozenset({"conference", "book", "offsite", "venue", "meeting"})
"""For a rule a summit is training and a workshop an offsite, but not for a decision."""
_ONLY = re.compile("(?<=..)(에서|에|으로|로)만$")
_COST = re.compile(r"(?<=..)(?:비용|예산|비|료|값)$")


@dataclass(slots=True, unsafe_hash=True)
class Word:
    """Never changed. A frozen class would take four times as long to make, for each word of a meeting."""

    key: str
    text: str
    start: int
    end: int
    phrase: int
    """Words of one noun phrase share it."""
    marker: str = ""
    """The preposition before its phrase, or the particle after it."""
    is_name: bool = False
    is_verb: bool = False
    is_empty: bool = False
    trade: str = ""
    """For a known brand."""
    kinds: tuple[str, ...] = ()
    """What it is a kind of: wine is alcohol."""
    weight: float = field(init=False, compare=False)
    """Less for a word that turns up whatever the subject."""

    def __post_init__(self) -> None:
        is_plain_verb = self.is_verb and not self.text.isascii() and not self.is_common
        self.weight = WEAK if is_plain_verb or self.key in vocabulary().weak else 1

    @property
    def is_common(self) -> bool:
        """It is known to be no name."""
        return bool(self.kinds) or self.key in vocabulary().common or self.text in vocabulary().common


@lru_cache(maxsize=8192)
def words_in(sentence: str) -> tuple[Word, ...]:
    """Figures are expected to be masked with "¤"."""
    tokens = list(_TOKEN.finditer(sentence))
    kinds = {term.start: lineage(term.name) for term in terms_in(sentence) if _is_kind(term)}
    words = _korean(tokens) if has_hangul(sentence) else _english(tokens)
    return tuple([_known(word, kinds.get(word.start, ())) for word in words])


def _known(word: Word, concepts: tuple[str, ...]) -> Word:
    known = vocabulary()
    if (brand := known.brands.get(word.text.lower())) and (word.is_name or not word.text.isascii()):
        return replace(word, key=brand[0], trade=brand[1], is_name=True, is_empty=False)
    if concepts or word.key in known.kinds:
        return replace(word, kinds=(*map(stem, concepts), *known.kinds.get(word.key, ())))
    return word


def _is_kind(term: Term) -> bool:
    return term.kind == "concept" and is_thing(term.name) and term.name not in _LOOSE


def _english(tokens: list[re.Match[str]]) -> Iterator[Word]:
    known, parts = vocabulary(), [token[0].replace("’", "'").partition("'") for token in tokens]
    texts = [text for text, _, _ in parts]
    stems = [*map(stem, texts)]
    is_headline = len(texts) > 3 and all(text[0].isupper() for text in texts if len(text) > 3)
    at, phrase, marker, before = 0, 0, "", ""
    while at < len(tokens):
        text, lower = texts[at], texts[at].lower()
        size = min(LONGEST_ENTRY, len(tokens) - at) if stems[at] in known.openers else 0
        while size and tuple(stems[at : at + size]) not in known.keys:
            size -= 1
        key = known.keys[tuple(stems[at : at + size])] if size else stems[at]
        label = stems[at] in known.labelled and texts[at + 1 :] and _LABEL.fullmatch(texts[at + 1])
        if is_label := bool(label and texts[at + 1] != "I"):
            size, key = 2, f"{stems[at]} {texts[at + 1].lower()}"
        last, (final, _, clitic) = tokens[at + (size or 1) - 1], parts[at + (size or 1) - 1]
        if not size and (lower in known.grammar or not text[0].isalnum() or (final[-1], clitic) == ("n", "t")):
            phrase += 1
            is_article = lower in {"the", "a", "an", "our", "their", "this", "that", "all", "of"}
            marker = marker if is_article else lower if lower in known.prepositions else ""
        else:
            is_capital = text != lower and (_is_strange(lower) or (at > 0 and not is_headline))
            is_capital = is_capital and lower not in known.months
            is_name = (
                is_label
                or known.family.get(key) == "place"
                or (is_capital and len(text) > 1 and (not size or lower in known.brands or (at > 0 and text.istitle())))
            )
            is_verb = not is_name and before in _BEFORE_VERB and can_be(lower, "VERB") and not lower.endswith("s")
            is_verb = is_verb and not (marker == "to" and key in known.places)
            phrase += is_verb
            said = tokens[at].string[tokens[at].start() : last.end()]
            is_empty = not is_name and not size and (key in known.empty or text.isdigit())
            yield Word(key, said, tokens[at].start(), last.end(), phrase, marker, is_name, is_verb, is_empty)
            phrase, marker = phrase + is_verb, "" if is_verb else marker
        before = lower if clitic == "s" and not final.lower().endswith("let") else clitic or final.lower()
        at += size or 1


def _is_strange(word: str) -> bool:
    """No dictionary has "runbooks", but a name seldom ends so."""
    return word in vocabulary().brands or not (is_known(word) or re.search("(?:[^aeious]s|ing|ly)$", word))


def _korean(tokens: list[re.Match[str]]) -> Iterator[Word]:
    known, phrase = vocabulary(), 0
    waiting: list[Word] = []
    for token in tokens:
        text, particle = _split(token[0])
        is_entry = (text.lower(),) in known.keys or text in known.brands or text in known.common
        verb = None if is_entry or token[0].isascii() else verb_inside(token[0])
        if verb:
            text, particle = verb.noun or verb.stem, "" if verb.stem != "이" else "이다"
        is_noun = bool(text[0].isalnum() and (not verb or verb.stem == "이"))
        if _PERSON.fullmatch(text):
            waiting = waiting[:-1] if len(text) < 4 and waiting and len(waiting[-1].text) <= 3 else waiting
        elif text[0].isalnum():
            plain = (
                text if text in known.empty or text in known.common else _COST.sub("", text.removesuffix("들") or text)
            )
            key = known.keys.get((stem(plain),), stem(plain))
            is_listed = (stem(plain),) in known.keys
            is_name = is_noun and (
                known.family.get(key) == "place"
                or (not is_listed and key not in known.common and _is_korean_name(text))
            )
            is_empty = (
                not is_listed
                and not is_name
                and (key in known.empty or token[0] in known.empty or (len(key) < 2 and is_noun) or _is_count(key))
            )
            word = Word(key, text, *token.span(), phrase, "", is_name, not is_noun, is_empty)
            if is_noun:
                waiting.append(word)
            else:
                yield from waiting
                yield replace(word, phrase=phrase + 1)
                waiting, phrase = [], phrase + 2
        if (particle and particle != "의") or not text[0].isalnum():
            yield from (replace(word, marker=particle) for word in waiting)
            waiting, phrase = [], phrase + 1
    yield from waiting


def _is_count(key: str) -> bool:
    return re.fullmatch(r"\d+(?:[가-힣]?|인당|번째)", key) is not None


def _split(word: str) -> tuple[str, str]:
    if word in vocabulary().common or word in vocabulary().brands:
        return word, ""
    if word.endswith(("은요", "는요", "도요")) and len(word) > 3:
        return _split(word[:-1])
    if only := _ONLY.search(word):
        return word[: only.start()], only[1]
    if word.endswith("로") and vocabulary().is_place(word[:-1]):
        return word[:-1], "로"
    if word.endswith(_MANNER) and len(word) > 3:
        return word[:-2], word[-2:]
    noun, particle = split_particle(word)
    return (word[:-2], "하고") if word.endswith("하고") and not verb_inside(word) and word[2:] else (noun, particle)


def _is_korean_name(text: str) -> bool:
    known = vocabulary()
    if re.search("[A-Za-z]", text) or re.fullmatch(r"\d+(?:층|안|호|관|번)", text):
        return True
    endings = (*known.korean_places, *known.korean_firms)
    return text not in known.common and text not in endings and (text.endswith(endings) or known.is_place(text))
