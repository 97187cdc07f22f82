"""The languages that the analyst reads. Each sentence goes to its own."""

from aftermeet_agents.domain.base import Language
from aftermeet_agents.meeting.builtin import english, korean
from aftermeet_agents.meeting.builtin.acts import Reader, Scene
from aftermeet_agents.meeting.builtin.english import grammar as english_grammar
from aftermeet_agents.meeting.builtin.korean import grammar as korean_grammar
from aftermeet_agents.meeting.builtin.notes import Outline
from aftermeet_agents.meeting.builtin.threads import Grammar, Talk

READERS: dict[Language, Reader] = {"en": english.ENGLISH, "ko": korean.KOREAN}
GRAMMARS: dict[Language, Grammar] = {"en": english_grammar.GRAMMAR, "ko": korean_grammar.GRAMMAR}


def scenes_of(talk: Talk) -> list[Scene | None]:
    """For each sentence. None is a heading or a ticked box."""
    outline = Outline(talk.cast, READERS["en"].headings | READERS["ko"].headings)
    return [outline.place(sentence) for sentence in talk.sentences]
