"""Ties a decision to the one that it replaces a moment later: "May 13." "That's too soon." "The 20th, then." """

from collections.abc import Sequence
from itertools import pairwise

from aftermeet_agents.memory.comparing import Position, position_of
from aftermeet_agents.memory.comparing.cues import begins_with, says
from aftermeet_agents.memory.hearing.drafts import Draft
from aftermeet_agents.memory.hearing.moves import Act, Answer
from aftermeet_agents.memory.hearing.remarks import Remark
from aftermeet_agents.memory.hearing.rulings import Saying

REACH = 8
"""In sentences."""


def tie_revisions(sayings: Sequence[Saying]) -> None:
    bound = [(at, each) for at, each in enumerate(sayings) if each.binding]
    for (start, earlier), (end, later) in pairwise(bound):
        if end - start <= REACH and _revises(later, later.binding[-1].remark, earlier, sayings[start + 1 : end]):
            _replace(earlier.binding[-1], later.binding[-1])


def is_revision(saying: Saying, remark: Remark, before: Sequence[Saying]) -> bool:
    """Whether it changes the last decision in so many words, as "make it sixty instead" does."""
    last = max((at for at, each in enumerate(before) if each.binding), default=None)
    return (
        last is not None
        and says("revising", saying.text)
        and _revises(saying, remark, before[last], before[last + 1 :])
    )


def _revises(later: Saying, remark: Remark, earlier: Saying, between: Sequence[Saying]) -> bool:
    """Another value for the same thing, after somebody else has had their say, and with no new subject."""
    kinds = earlier.values.keys() & later.values.keys() - {"ban"}
    if not kinds or any(later.values[kind] <= earlier.values[kind] for kind in kinds):
        return False
    voice = earlier.remarks[0].speaker
    replies = [one for each in between for one in each.remarks if one.speaker != voice]
    if not any(each.terms and not each.is_question and each.answer is not Answer.AGREE for each in replies):
        return False
    if any(each.move.act is Act.ERRAND and says("promise", each.said) for each in replies):
        return False
    known = {word.key for each in (earlier, *between) for word in _read(each.text, each).words}
    position = _read(remark.said, later)
    chosen = {word.phrase for choice in position.choices for word in choice.words}
    new = [
        word
        for word in position.subject
        if word.weight == 1
        and not (word.is_verb or word.key in known or word.phrase in chosen or says("ceiling", word.text))
    ]
    is_marked = any(says("revising", each.text) for each in (later, *between[-1:]))
    is_apart = all(
        later.values[kind].isdisjoint(earlier.values[kind]) and earlier.values[kind] != {1} for kind in kinds
    )
    concludes = begins_with("concluding", later.text) or later.text.endswith("then.")
    return not new and (is_marked or (is_apart and concludes))


def _read(text: str, saying: Saying) -> Position:
    return position_of(text, "", saying.remarks[0].sentence.reference)


def _replace(old: Draft, new: Draft) -> None:
    new.tie("conflicts_with", old)
    ear = new.remark.ear
    if old.subject and not ear.terms(old.subject) & ear.terms(new.text):
        new.subject, new.text = old.subject, ear.completed(new.text.rpartition(": ")[2], old.subject)
