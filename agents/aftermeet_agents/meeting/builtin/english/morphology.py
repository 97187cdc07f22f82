"""What an English word can be, and its base form, from LemmInflect's dictionary."""

import re
import threading
from functools import lru_cache

from aftermeet_agents.meeting.builtin.english.lexicon import NOT_WORK, STOP_WORDS, VERBS
from aftermeet_agents.meeting.builtin.phrases import words

_COMMON_VERBS = words("do get go have make take put give let")
_UNLISTED_VERBS = words("""
    backport bisect cc cherry-pick dm google intro onboard prototype refactor repro screenshot timebox triage unblock
    whatsapp
""")
_looking_up = threading.Lock()


@lru_cache(maxsize=20_000)
def _lemmas(word: str) -> dict[str, tuple[str, ...]]:
    from lemminflect import getAllLemmas

    # Each thread that finds the dictionary unread would read it anew.
    with _looking_up:
        return dict(getAllLemmas(word)) if word.isalpha() else {}


def is_known(word: str) -> bool:
    return bool(_lemmas(word.lower()))


@lru_cache(maxsize=20_000)
def can_be(word: str, kind: str) -> bool:
    """`kind` is NOUN, VERB, ADJ or ADV."""
    return kind in _lemmas(word.lower())


@lru_cache(maxsize=20_000)
def verb_of(word: str) -> str | None:
    """The verb behind "send", "sent", "sending" or "re-sends"."""
    word = word.lower()
    if word in VERBS or word in _UNLISTED_VERBS:
        return word
    if found := _lemmas(word).get("VERB"):
        return word if word in found else found[0]
    if (prefix := re.match(r"(?:re|un|de|pre|co|back|double|cross)-?(?=[a-z]{3,20}$)", word)) and not _lemmas(word):
        roots = _lemmas(word[prefix.end() :]).get("VERB")
        return prefix.group() + roots[0] if roots else None
    root = re.sub(r"(?:ing|ed|s)$", "", word)
    return next((form for form in (root, root + "e") if form in VERBS or form in _UNLISTED_VERBS), None)


@lru_cache(maxsize=20_000)
def is_action(word: str) -> bool:
    """A verb in its base form that one can be asked to do."""
    word = word.lower()
    return word in _COMMON_VERBS or (verb_of(word) == word and word not in NOT_WORK and word not in STOP_WORDS)


@lru_cache(maxsize=20_000)
def is_participle(word: str) -> bool:
    """Or a past tense, which is mostly spelt the same."""
    return word.islower() and verb_of(word) not in (None, word) and not word.endswith(("ing", "s"))


def is_gerund(word: str) -> bool:
    return word.endswith("ing") and verb_of(word) not in (None, word.lower())
