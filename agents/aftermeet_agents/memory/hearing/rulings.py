"""Gives each sentence a chance of stating what was settled, by its words and the talk around it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

import numpy as np

from aftermeet_agents.domain.memory import BINDING
from aftermeet_agents.meeting.builtin.evidence import Features
from aftermeet_agents.meeting.builtin.networks import sigmoid
from aftermeet_agents.meeting.builtin.phrases import words
from aftermeet_agents.memory.comparing import position_of
from aftermeet_agents.memory.comparing.choices import THING
from aftermeet_agents.memory.comparing.cues import says
from aftermeet_agents.memory.comparing.grams import grams_of, hashed, lexicon
from aftermeet_agents.memory.hearing.drafts import Draft
from aftermeet_agents.memory.hearing.remarks import Remark
from aftermeet_agents.memory.hearing.talk import Talk

ONE_MATTER = 10
"""In sentences. Talk that is no longer was mostly recorded for what it arranges."""
REACH = 5
_CUES = words("closing ruling past reporting income undecided diary promise ceiling keeping reversal")
_TUNED = frozenset({"SETTLE", "LIMIT", "NONE"})
"""The rules were written for much of the training talk. Told their verdict, the model would learn nothing else."""
_OWN_WORDS, _NEXT_WORDS, _FAR = 0.6, 0.3, 0.7
_SHORT_REPLY = 25


@dataclass(frozen=True, eq=False)
class Saying:
    """The remarks of one sentence, with what the rules drafted from them."""

    remarks: Sequence[Remark]
    drafts: Sequence[Draft]

    @property
    def text(self) -> str:
        return self.remarks[0].sentence.text

    @property
    def binding(self) -> list[Draft]:
        return [each for each in self.drafts if each.kind in BINDING]

    @cached_property
    def values(self) -> dict[str, frozenset[object]]:
        """The figures, days and names that it gives, and what it rules out."""
        position = position_of(self.text, "", self.remarks[0].sentence.reference)
        chosen = (each.words[0].key for each in position.choices if each.is_firm and each.family != THING)
        found: dict[str, frozenset[object]] = {
            "figure": frozenset(each.value for each in position.figures),
            "day": frozenset(each.when.day or each.when.words for each in position.times),
            "name": frozenset((*chosen, *(word.key for word in position.words if word.is_name))),
            "ban": frozenset(word.key for ban in position.bans for word in ban.words),
        }
        return {kind: values for kind, values in found.items() if values}

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset().union(*(each.terms for each in self.remarks))

    @cached_property
    def traits(self) -> set[str]:
        traits = {*self.values, *(cue for cue in _CUES if says(cue, self.text))}
        for remark in self.remarks:
            traits |= {remark.move.act.name, f"answer {remark.answer.name}", f"leaning {np.sign(remark.leaning)}"}
        traits |= {"asked"} if self.remarks[-1].is_question else set()
        return traits | {"a value" if self.values else "no value"}

    @cached_property
    def grams(self) -> dict[str, float]:
        return dict(grams_of(self.text, self.remarks[0].sentence.reference))


def sayings_in(talk: Talk, drafts: Sequence[Draft]) -> list[Saying]:
    drafted: dict[int, list[Draft]] = {}
    for draft in drafts:
        drafted.setdefault(draft.remark.sentence.index, []).append(draft)
    by_sentence = groupby(talk.remarks, key=lambda remark: remark.sentence.index)
    return [Saying(list(remarks), drafted.get(index, ())) for index, remarks in by_sentence]


def chance_of(sayings: Sequence[Saying], at: int) -> float:
    return float(sigmoid(lexicon("rulings").logits(features_of(sayings, at)))[0])


def features_of(sayings: Sequence[Saying], at: int) -> Features:
    saying = sayings[at]
    own = {*saying.traits - _TUNED, f"terms {min(len(saying.terms), 5)}", f"place {min(at, 3)}"}
    around = {*_around(sayings, at)}
    named = dict.fromkeys(own, 1.0) | dict.fromkeys(around, _FAR)
    size = "short" if len(sayings) <= ONE_MATTER else "long"
    named |= {f"{size}: {name}": value * _FAR for name, value in named.items()} | {size: 1}
    if saying.values:
        named |= {f"valued: {name}": _FAR / 2 for name in around}
    named |= {f"said {gram}": value * _OWN_WORDS for gram, value in saying.grams.items()}
    for side, others in (("before", sayings[max(at - 1, 0) : at]), ("after", sayings[at + 1 : at + 4])):
        short = (each for each in others if len(each.text) <= _SHORT_REPLY or each is others[0])
        named |= {f"{side} {gram}": value * _NEXT_WORDS for each in short for gram, value in each.grams.items()}
    return hashed(named)


def _around(sayings: Sequence[Saying], at: int) -> Iterator[str]:
    saying = sayings[at]
    for place in range(max(0, at - REACH), min(len(sayings), at + REACH + 1)):
        if place == at:
            continue
        other, side = sayings[place], "before" if place < at else "after"
        yield from (f"{side} {trait}" for trait in other.traits)
        if abs(place - at) == 1:
            voice = other.remarks[0].speaker == saying.remarks[0].speaker
            yield from (f"just {side} {voice} {trait}" for trait in other.traits)
        is_firm = bool(other.traits & {"SETTLE", "LIMIT", "ruling", "closing"})
        for kind in saying.values.keys() & other.values.keys():
            yield f"{side} {is_firm} {'same' if saying.values[kind] & other.values[kind] else 'another'} value"
        if other.traits & {"SETTLE", "LIMIT"}:
            yield f"{side} settles {bool(other.values)} {bool(saying.values)}"
        if saying.terms & other.terms:
            yield f"{side} shares {is_firm}"
    yield f"left {min(len(sayings) - at, 5)}"
