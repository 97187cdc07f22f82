"""Takes Korean words apart: particles and stems."""

import re
from functools import lru_cache

from aftermeet_agents.meeting.builtin.korean import lexicon
from aftermeet_agents.meeting.builtin.korean.hangul import final, is_syllable, with_final
from aftermeet_agents.meeting.builtin.korean.verb_tables import LOOK_LIKE_VERBS
from aftermeet_agents.meeting.builtin.korean.verbs import Verb, parse

_FUSED = re.compile(
    r"[가-힣](?=게|께|래|까| ?수 | ?테니| ?텐데| ?예정| ?계획| ?거[예에야]| ?겁니| ?것 같| 사람| 분|시다|다고)"
)
_WORD = re.compile(r"[^\W_]+")
_TEN_THOUSANDS = re.compile("[0-9,.일이삼사오육칠팔구십백천억수몇]+만")
"""Here 만 is part of the number and no particle."""
_PARTICLES = (*sorted(lexicon.PARTICLES, key=lambda particle: (-len(particle), particle)), *lexicon.SHORT_PARTICLES)
_SHORT_NOUNS = lexicon.SHORT_NOUNS | lexicon.COUNTERS
_NO_TERMS = lexicon.STOP_TERMS | lexicon.NUMERALS | lexicon.QUALITIES | {"", "부탁"}
_AFTER_CONSONANT = ("은", "을", "이", "과", "이랑", "으로", "이나")
_AFTER_VOWEL = ("는", "를", "가", "와", "랑")


def open_ending(text: str) -> str:
    """Writes the consonant that an ending shares with its verb as a letter of its own: 할게요 is 하ㄹ게요."""

    def opened(found: re.Match[str]) -> str:
        following = text[found.end() : found.end() + 2]
        letter = {"시다": "ㅂ", "다고": "ㄴ"}.get(following, "ㄹ")
        is_ending = final(found[0]) == letter and following != "까지" and len(text) - found.end() < 16
        return with_final(found[0], "") + letter if is_ending else found[0]

    return _FUSED.sub(opened, text)


@lru_cache(maxsize=65536)
def split_particle(word: str) -> tuple[str, str]:
    if not word.endswith(_PARTICLES) or _TEN_THOUSANDS.fullmatch(word):
        return word, ""
    if word.endswith(lexicon.NOUNS_LIKE_PARTICLES) and word[-3:-1] not in lexicon.BROAD_NOUNS:
        return word, ""
    for particle in _PARTICLES:
        noun = word.removesuffix(particle)
        if noun == word or not noun:
            continue
        if is_syllable(noun[-1]):
            misfit = _AFTER_VOWEL if final(noun) else _AFTER_CONSONANT
            is_short = len(word) == 2 and particle not in "은는을를에만이" and noun not in _SHORT_NOUNS
            if particle in misfit or is_short or (particle == "로" and final(noun) not in ("", "ㄹ")):
                continue
        return noun, particle
    return word, ""


def bare(word: str) -> str:
    return split_particle(word)[0]


@lru_cache(maxsize=65536)
def verb_inside(word: str) -> Verb | None:
    """The word as a verb, if it is one even in the middle of a phrase, where nouns are likelier."""
    verb = None if word in LOOK_LIKE_VERBS or word in lexicon.VERBAL_NOUNS else parse(word)
    if verb and len(word) <= 2 and (verb.ending in ("ㅁ", "소", "기", "지", "마", "구", "나", "니") and not verb.past):
        return None
    return verb


def terms(text: str) -> frozenset[str]:
    """The nouns of a text, without their particles."""
    found = set()
    for word in _WORD.findall(text.lower()):
        if word not in lexicon.STOP_TERMS:
            verb = verb_inside(word)
            found.add(verb.noun if verb else bare(word))
    return frozenset(found - _NO_TERMS)
