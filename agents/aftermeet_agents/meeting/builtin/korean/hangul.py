"""Hangul syllable arithmetic: final consonants, and the 아/어 form of a verb."""

import re
from functools import cache

_FIRST = 0xAC00
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")
_ENDING_LETTERS = ("ㄴ", "ㄹ", "ㅁ", "ㅂ", "ㅆ")
_CONTRACTED = {"ㅗ": "ㅘ", "ㅜ": "ㅝ", "ㅣ": "ㅕ", "ㅚ": "ㅙ"}
_SPELLED = re.compile("([가-힣])([ㄴㄹㅁㅂㅆ])")


def is_syllable(sign: str) -> bool:
    return "가" <= sign <= "힣"


def final(word: str) -> str:
    """The consonant in which the word ends, or ""."""
    return _FINALS[(ord(word[-1]) - _FIRST) % len(_FINALS)] if is_syllable(word[-1:]) else ""


def with_final(word: str, letter: str) -> str:
    return word[:-1] + chr(ord(word[-1]) - _FINALS.index(final(word)) + _FINALS.index(letter))


def _vowel(word: str) -> str:
    return _VOWELS[(ord(word[-1]) - _FIRST) // len(_FINALS) % len(_VOWELS)] if is_syllable(word[-1:]) else ""


def _with_vowel(word: str, vowel: str) -> str:
    return word[:-1] + chr(ord(word[-1]) + (_VOWELS.index(vowel) - _VOWELS.index(_vowel(word))) * len(_FINALS))


def spelled(text: str) -> str:
    """With the consonants that can begin an ending written apart: 할게요 is 하ㄹ게요."""
    return "".join(map(_spelled, text))


@cache
def _spelled(sign: str) -> str:
    return with_final(sign, "") + final(sign) if final(sign) in _ENDING_LETTERS else sign


def joined(text: str) -> str:
    """The reverse of `spelled`."""
    return _SPELLED.sub(lambda found: found[0] if final(found[1]) else with_final(found[1], found[2]), text)


def infinitive(stem: str) -> str:
    """보내 for 보내, 올려 for 올리, 불러 for 부르."""
    vowel = _vowel(stem)
    if stem.endswith("하"):
        return stem[:-1] + "해"
    if final(stem):
        return stem + ("아" if vowel in "ㅏㅗ" else "어")
    if vowel == "ㅡ":
        harmony = "ㅏ" if _vowel(stem[:-1]) in ("ㅏ", "ㅗ") else "ㅓ"
        doubles = len(stem) > 1 and stem.endswith("르") and not final(stem[:-1])
        return _with_vowel(with_final(stem[:-1], "ㄹ") + "르" if doubles else stem, harmony)
    if vowel in _CONTRACTED:
        return _with_vowel(stem, _CONTRACTED[vowel])
    return stem + "어" if vowel in "ㅟㅢ" else stem


def stem_of(form: str) -> str | None:
    """The likeliest stem of an unknown verb's 아/어 form, or None if it cannot be one."""
    if len(form) < 2 or final(form):
        return None
    if form.endswith(("아", "어")):
        return form[:-1]
    if form.endswith(("라", "러")) and final(form[:-1]) == "ㄹ":
        return with_final(form[:-1], "") + "르"
    plain = next((plain for plain, contracted in _CONTRACTED.items() if contracted == _vowel(form)), None)
    return _with_vowel(form, plain) if plain else form if form.endswith("내") else None


def with_particle(noun: str, after_consonant: str, after_vowel: str) -> str:
    return noun + (after_consonant if final(noun) else after_vowel)
