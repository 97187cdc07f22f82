"""Takes Korean words apart: particles, endings and the verb of a phrase."""

import re
from dataclasses import dataclass

from aftermeet_agents.meeting.builtin.korean import lexicon

_FIRST_SYLLABLE, _FINALS, _RIEUL, _BIEUP, _NIEUN, _SSANGSIOT = 0xAC00, 28, 8, 17, 4, 20
_FUSED = re.compile(
    r"[가-힣](?=게|께|래|까| ?수 | ?테니| ?텐데| ?예정| ?계획| ?거[예에야]| ?겁니| ?것 같| 사람| 분|시다|다고)"
)
_WORD = re.compile(r"[^\W_]+")
_INFLECTED = (
    "요",
    "죠",
    "며",
    "니다",
    "는데",
    "니까",
    "해서",
    "어서",
    "아서",
    "하고",
    "으면",
    "하면",
    "지만",
    "해야",
    "어야",
)


def open_ending(text: str) -> str:
    """Writes the consonant that an ending shares with its verb as a letter of its own: 할게요 is 하ㄹ게요."""

    def opened(found: re.Match[str]) -> str:
        code = ord(found.group())
        final, following = (code - _FIRST_SYLLABLE) % _FINALS, text[found.end() : found.end() + 2]
        expected = {"시다": (_BIEUP, "ㅂ"), "다고": (_NIEUN, "ㄴ")}.get(following, (_RIEUL, "ㄹ"))
        is_ending = final == expected[0] and following != "까지" and len(text) - found.end() < 16
        return chr(code - final) + expected[1] if is_ending else found.group()

    return _FUSED.sub(opened, text)


def close_ending(text: str) -> str:
    finals = {"ㄹ": _RIEUL, "ㅂ": _BIEUP, "ㄴ": _NIEUN}

    def closed(found: re.Match[str]) -> str:
        is_open = (ord(found[1]) - _FIRST_SYLLABLE) % _FINALS == 0
        return chr(ord(found[1]) + finals[found[2]]) if is_open else found.group()

    return re.sub("([가-힣])([ㄹㅂㄴ])", closed, text)


def bare(word: str) -> str:
    """Without its particle."""
    if word.endswith(lexicon.NOUNS_LIKE_PARTICLES):
        return word
    for particle in lexicon.PARTICLES:
        if word.endswith(particle) and len(word) > len(particle):
            return word.removesuffix(particle)
    return word[:-1] if word.endswith(lexicon.SHORT_PARTICLES) and (len(word) > 2 or word[-1] in "은는을를") else word


def has_tense(syllable: str) -> bool:
    """했, 왔, 겠 and their kind all close in ㅆ."""
    return "가" <= syllable <= "힣" and (ord(syllable) - _FIRST_SYLLABLE) % _FINALS == _SSANGSIOT


def is_inflected(word: str) -> bool:
    return word.endswith(_INFLECTED) and len(word) > 1


def terms(text: str) -> frozenset[str]:
    said = (word for word in _WORD.findall(text.lower()) if word not in lexicon.STOP_TERMS and not is_inflected(word))
    return frozenset(term for term in map(bare, said) if term and term not in lexicon.STOP_TERMS)


@dataclass(frozen=True)
class Predicate:
    before: str
    verb: str
    """As a title words it; empty for "do"."""
    known: bool


def predicate(head: str) -> Predicate | None:
    """The verb at the end of `head`, which is a phrase without its ending."""
    head = head.rstrip(" ,")
    while head:
        before, _, word = head.rpartition(" ")
        if word in lexicon.VERB_TITLES:
            return Predicate(before, lexicon.VERB_TITLES[word], known=True)
        if word in lexicon.WORK_NOUNS - lexicon.GENERIC_VERBS:
            return Predicate(before, word, known=True)
        if word in lexicon.GENERIC_VERBS or word.removesuffix("하").removesuffix("해") in lexicon.GENERIC_VERBS:
            if not head.endswith("도록 하"):
                return _noun_before(before) or Predicate(before, "", known=True)
        elif noun := _verbal_noun(word):
            return None if noun in lexicon.NOT_WORK else Predicate(before, noun, noun in lexicon.WORK_NOUNS)
        if word in ("오", "와", "가") and before.rpartition(" ")[2].endswith(("해", *lexicon.VERB_TITLES)):
            return predicate(before)
        helper = next((helper for helper in lexicon.HELPERS if head.endswith(helper)), None)
        if helper is None:
            return None
        if word == helper and word in lexicon.LIGHT_VERBS:
            if bare(before.rpartition(" ")[2]) in lexicon.NOT_WORK:
                return None
            if before.endswith(("해", "하여")):
                return predicate(before)
            return predicate(before) or Predicate(before, lexicon.LIGHT_VERBS[word], known=False)
        head = head.removesuffix(helper).rstrip()
    return None


def _verbal_noun(word: str) -> str | None:
    """The 예약 of 예약하, but not the 보내 of 보내드리."""
    found = re.fullmatch(r"(.{2,}?)(?:하여|하|해|드리|드려)", word)
    if not found or found[1].endswith(("해", "어", "아", "여", "도록")) or found[1] in lexicon.VERB_TITLES:
        return None
    return found[1]


def _noun_before(before: str) -> Predicate | None:
    """ "예약을 하다" is "예약하다"."""
    rest, _, word = before.removesuffix(" 좀").rpartition(" ")
    return Predicate(rest, bare(word), known=True) if bare(word) in lexicon.WORK_NOUNS else None
