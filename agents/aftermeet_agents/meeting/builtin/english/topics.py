"""Finds what an English meeting is about: the items that are announced and the things that are named."""

import re

from aftermeet_agents.meeting.builtin.english import cues, lexicon
from aftermeet_agents.meeting.builtin.english.clauses import fluent
from aftermeet_agents.meeting.builtin.english.morphology import is_known
from aftermeet_agents.meeting.builtin.english.things import DEFINITE, things_in
from aftermeet_agents.meeting.builtin.phrases import Phrases, words
from aftermeet_agents.meeting.builtin.sentences import Sentence

_TURNING = re.compile(
    r"(?i)(?:(?:okay|ok|right|so|and|good),? )*"
    r"(?:first|next|now|then|lastly|finally|right|okay|item \w+|last (?:thing|one))[,:] "
)
_ASKING = Phrases(
    "where are we (on|with), (any|an) (update|updates|news) on, what's (happening|the status|the latest) (with|on|of)"
)
_PROCEDURE = words("""
    item items topic topics agenda thing things one update updates minutes business questions question feedback
    discussion
""")
_LONGEST = 6


def topic(sentence: Sentence) -> str | None:
    text = fluent(sentence.text[:200])
    bare = lexicon.OPENERS.trim_start(text)
    if opener := cues.TOPIC_OPENERS.opens(text) or cues.TOPIC_OPENERS.opens(bare) or _ASKING.opens(bare):
        named = re.split(r"[,.;?!]", opener.string[opener.end() :].lstrip(" ,:"))[0]
        named = lexicon.TRAILERS.trim_end(lexicon.TAILS.before(named))
    elif turning := _TURNING.match(text):
        named = text[turning.end() :].rstrip(".")
        things = things_in(f"on {named}")
        if not things or named.lower().removeprefix("the ") != " ".join(things[0].words).lower() or things[0].is_name:
            return None
    else:
        return None
    things = things_in(f"on {named}")
    if (
        not things
        or things[0].after != "on"
        or things[0].head in _PROCEDURE
        or things[0].words[0] == "next"
        or not named.isprintable()
    ):
        return None
    is_phrase = len(named.split()) <= _LONGEST and not re.search(r"(?i)\b(?:I|we|you|is|are|that|it|this)\b", named)
    named = named if is_phrase else things[0].text
    first = named.partition(" ")[0]
    return (
        named[0].lower() + named[1:]
        if first == "The" or (named.istitle() and named == first and is_known(first))
        else named
    )


def referent(sentence: Sentence) -> str | None:
    """The sentence's fullest definite noun phrase."""
    things = [
        thing
        for thing in things_in(sentence.text)
        if thing.determiner in DEFINITE
        and not thing.is_person
        and thing.head not in _PROCEDURE
        and thing.words[0] != "next"
    ]
    return max(things, key=lambda thing: min(len(thing.words), 2)).text if things else None
