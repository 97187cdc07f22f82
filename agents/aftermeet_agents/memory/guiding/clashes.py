"""Holds a turn's sentences against the decisions or the constraints that stand."""

from collections.abc import Collection

from aftermeet_agents.domain.guides import Guide, GuideKind
from aftermeet_agents.domain.memory import Fact, FactKind
from aftermeet_agents.memory.comparing import (
    Position,
    compare,
    position_of,
    position_of_errand,
    position_of_fact,
    standing_index,
)
from aftermeet_agents.memory.comparing.figures import without_days
from aftermeet_agents.memory.comparing.phrases import Word
from aftermeet_agents.memory.comparing.subjects import is_among
from aftermeet_agents.memory.guiding.cues import Words
from aftermeet_agents.memory.guiding.state import GuidingState
from aftermeet_agents.memory.guiding.wording import cite, guide_of
from aftermeet_agents.memory.weighing import contradicted

SETTLED_AFTER = 5
"""Turns. Until then, to go against a fact is to take part in deciding it."""


def clash(
    state: GuidingState, sentence: Words, kind: FactKind, relations: Collection[str], guide: GuideKind
) -> Guide | None:
    """None if the meeting has been told of any fact that the sentence goes against."""
    talk, means = state["talk"], state["means"]
    context = f"{talk.context}\n{talk.words.text.partition(sentence.text)[0]}".strip()
    read = position_of_errand if sentence.is_chore else position_of
    position = undated = read(sentence.text, context, talk.reference)
    if sentence.is_chore and position.times and not sentence.schedules:
        undated = read(without_days(sentence.text, talk.reference), context, talk.reference)

    def relation_to(fact: Fact) -> str | None:
        settled = position_of_fact(fact)
        # "I'll deploy it on Friday" does the very thing whose day was settled.
        does_it = any(word.is_verb and is_among(word, _words(settled)) for word in position.words[:1])
        said = position if does_it else undated
        found = compare(settled, said) if _speaks_of(said, settled) else None
        return found.relation if found else None

    near = [fact for fact in standing_index(means.memory).near(position) if talk.turns_since(fact) >= SETTLED_AFTER]
    against = [fact for fact in near if fact.kind == kind and relation_to(fact) in relations]
    if not against and sentence.takes_a_stand:
        weighed = (fact for fact, _ in contradicted(standing_index(means.memory), position))
        against = [fact for fact in weighed if fact.kind == kind and talk.turns_since(fact) >= SETTLED_AFTER]
    told = {each.key for each in means.given}
    if not against or any(_key(fact) in told for fact in against):
        return None
    # To repeat what stands is no fault, whatever else it seems to go against.
    if "same" in map(relation_to, near):
        return None
    fact = against[0]
    reasons = means.memory.sources(fact, "rationale_of")[:1]
    return guide_of(talk, guide, _key(fact), fact.text, [cite(fact), *(cite(each, "reason") for each in reasons)])


def _speaks_of(said: Position, settled: Position) -> bool:
    """The talk before may name the subject of a named option, a sum or a day, but not that of "we won't do that"."""
    is_definite = said.times or any(each.is_money for each in said.figures) or any(word.is_name for word in said.words)
    is_option = any(choice.family not in ("", "place") for choice in said.choices)
    is_shared = any(is_among(word, _words(settled)) for word in _words(said) if not word.is_verb)
    return bool(is_definite) or is_option or is_shared


def _words(position: Position) -> list[Word]:
    return [*position.words, *(word for ban in position.bans for word in ban.words)]


def _key(fact: Fact) -> str:
    return f"against {fact.id}"
