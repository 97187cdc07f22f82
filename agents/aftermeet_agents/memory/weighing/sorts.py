"""What sort of thing a fact settles, by a trained model of its words."""

from functools import lru_cache

from aftermeet_agents.meeting.builtin.evidence import Features
from aftermeet_agents.meeting.builtin.networks import Lexicon, sigmoid
from aftermeet_agents.memory.comparing import Position
from aftermeet_agents.memory.comparing.clauses import sentences_in
from aftermeet_agents.memory.comparing.cues import says
from aftermeet_agents.memory.comparing.grams import grams_of, hashed, lexicon

SORTS = ("place", "vendor", "day", "amount", "limit", "negation")
_TALK = 0.35

Sorts = dict[str, float]
"""The chance of each."""


@lru_cache(maxsize=4096)
def trained_sorts(fact: Position) -> Sorts:
    return sorts_by(lexicon("sorts"), fact)


def sorts_by(model: Lexicon, fact: Position) -> Sorts:
    return dict(zip(SORTS, sigmoid(model.logits(features_of(fact))).tolist(), strict=True))


def features_of(fact: Position) -> Features:
    named: dict[str, float] = {}
    for part, text, share in (("talk", fact.context, _TALK), ("own", fact.text, 1)):
        for sentence in sentences_in(text):
            named |= {f"{part} {gram}": value * share for gram, value in grams_of(sentence, fact.reference).items()}
        named |= {
            f"{part} {cue}": 1 for cue in ("ceiling", "capping", "keeping", "regular", "where") if says(cue, text)
        }
    traits = [
        *(f"figure {each.bound} {kind}" for each in fact.figures for kind in ("", each.is_money, each.unit)),
        *(f"day {each.role} {kind}" for each in fact.times for kind in ("", *each.when.said.slots())),
        *(f"choice {each.family} {each.is_firm} {bool(each.words[0].trade)}" for each in fact.choices),
        *(f"ban {each.is_left} {each.stops}" for each in fact.bans),
        *(f"name {word.marker}" for word in fact.words if word.is_name),
        f"has {bool(fact.figures)} {bool(fact.times)} {bool(fact.choices)} {bool(fact.bans)}",
    ]
    return hashed(named | dict.fromkeys(traits, 1.5))
