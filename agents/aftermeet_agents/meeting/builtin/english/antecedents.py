"""Finds the thing that "it", "them" or "him" means, or that the talk is about."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.english.morphology import can_be
from aftermeet_agents.meeting.builtin.english.tasks import terms
from aftermeet_agents.meeting.builtin.english.things import DEFINITE, PERSONS, PREPOSITIONS, Thing, things_in
from aftermeet_agents.meeting.builtin.phrases import Phrases

SURE = 3.3
"""A thing that the words could do without is added only from this score."""
_NEW_TOPIC = Phrases("(one more|another|last|other|next) (thing|item), moving on, separately, by the way, also")
"""What was said before this is unlikely to be meant."""
_WEIGHTS = {
    "any": 2.5, "distance": -0.55, "earlier": -0.7, "place": -0.5, "echoed": 1.5, "definite": 0.45, "subject": 0.5,
    "compound": 0.7, "wanted": 0.8, "oblique": -0.1, "adjective": -0.7, "name": -1, "person": -0.5, "party": 1,
    "wrong number": -1, "opens": 0.6, "asked": 0.8, "long word": 0.4, "beside verb": 0.6, "possessed": -1,
    "terse": -0.5, "predicate": 0.4, "turn": 0.7,
}  # fmt: skip


def antecedent(
    pronoun: str, context: Sequence[str], cast: Cast, *, apart: str = "", echo: str = "", bar: float = 0
) -> Thing | None:
    """The likeliest meaning in `context`, whose nearest sentence is first. With no pronoun, the topic.

    It shares no word with `apart`, the title that it is for, and is likelier if `echo`, a later remark, repeats it.
    """
    best, highest = None, bar
    for thing, traits in _candidates(pronoun, context, cast, terms(apart), terms(echo)):
        score = sum(_WEIGHTS[name] * value for name, value in traits.items())
        if score > highest:
            best, highest = thing, score
    if best and not best.is_name:
        fuller = (thing for text in context for thing in things_in(text) if thing.head == best.head)
        return next((thing for thing in fuller if len(best.words) == 1 < len(thing.words) <= 3), best)
    return best


def _candidates(
    pronoun: str, context: Sequence[str], cast: Cast, taken: frozenset[str], echoed: frozenset[str]
) -> Iterator[tuple[Thing, dict[str, float]]]:
    wants_party = pronoun in ("him", "her", "they")
    distance = 0.0
    for text in context:
        turns = bool(re.match(r"(?:And|Now|Next|Also|Right|Okay|So|The)\b", text))
        found = [
            thing
            for thing in things_in(text)
            if not cast.knows(thing.words[0].removesuffix("'s")) or thing.words[0].endswith("'s")
        ]
        for place, thing in enumerate(map(_as_party, found) if wants_party else found):
            head = terms(thing.head)
            by_trade = thing.head.removesuffix("s").endswith(("er", "or", "ist", "ian", "man")) and thing.determiner
            is_party = bool(thing.is_person or thing.is_name or by_trade)
            if pronoun == "they" and not (is_party or thing.is_plural or thing.is_subject):
                continue
            if head & taken or (pronoun in ("him", "her") and (thing.is_plural or not is_party)):
                continue
            yield (
                thing,
                {
                    "any": 1,
                    "distance": distance,
                    "place": min(place, 4),
                    "echoed": bool(terms(" ".join(thing.words)) & echoed),
                    "definite": thing.determiner in DEFINITE,
                    "subject": thing.is_subject,
                    "compound": len(thing.words) > 1,
                    "wanted": thing.after in ("need", "needs", "want", "wants", "about")
                    or (thing.after == "for" and bool(re.search(r"\b(?:ask|wait)\w* for", text))),
                    "oblique": thing.after in PREPOSITIONS,
                    "adjective": can_be(thing.head, "ADJ"),
                    "name": thing.is_name and not wants_party,
                    "person": thing.is_person and not wants_party,
                    "party": is_party and wants_party,
                    "wrong number": pronoun
                    in (("it", "one") if thing.is_plural else ("them", "those", "these", "some")),
                    "opens": thing.after in ("", "and", "so", "now", "also"),
                    "asked": text.endswith("?"),
                    "long word": len(thing.head) > 5,
                    "beside verb": bool(taken & terms(text)),
                    "possessed": thing.determiner in ("my", "his", "her", "their"),
                    "terse": len(text.split()) < 5 and not turns,
                    "predicate": thing.after in ("is", "it's", "that's", "was", "are"),
                    "earlier": min(distance, 1),
                    "turn": turns,
                },
            )
        distance += (1 if found else 0.4) + 3 * bool(found and _NEW_TOPIC.find(text[:40]))


def _as_party(thing: Thing) -> Thing:
    """One rings the printer, not the printer quote."""
    return replace(thing, words=thing.words[:1]) if thing.words[0] in PERSONS and not thing.is_person else thing
