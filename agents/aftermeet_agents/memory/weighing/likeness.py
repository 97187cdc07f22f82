"""Signals of how much of one passage's subject the other touches, by a shared word or a word of the same field."""

from aftermeet_agents.memory.weighing.sides import Side, Signals, weight
from aftermeet_agents.memory.weighing.usage import rarity_of

LEAST_RARITY = 0.25


def likeness(fact: Side, deed: Side) -> Signals:
    old, new = fact.position, deed.position
    subject = [word for word in (old.subject or old.around) if not word.is_verb] or old.subject
    keys = {word.key for word in new.subject}
    things = [word for word in deed.pledged.words if word.key in keys and not (word.is_verb or word.is_name)]
    (own, whole), (its, all_its) = fact.fields, deed.fields
    signals: Signals = {
        "own field": min(len(own & its), 2) / 2 + bool(own & its) / 2,
        "field in the talk": bool(own & all_its),
        "field of the talk": bool(whole & its),
        "any field": min(len(whole & all_its), 3) / 2,
        "other field": bool(its) and not whole & its,
        "field missing": bool(own) and not own & all_its,
    }
    for name, words, bag in (
        ("subject by the pledge", subject, deed.pledged),
        ("subject by the action", subject, deed.near),
        ("subject by the talk", subject, deed.whole),
        ("matter by the action", fact.whole.words, deed.near),
        ("things by the fact", things, fact.own),
        ("things by the matter", things, fact.whole),
        ("action by the matter", deed.near.words, fact.whole),
    ):
        worths = [weight(word) * (LEAST_RARITY + rarity_of(word.text)) for word in words]
        found = [worth * bag.touches(word) for worth, word in zip(worths, words, strict=True)]
        if not words:
            signals[f"{name}, none"] = 1
            continue
        signals[f"{name}, mean"] = sum(found) / sum(worths)
        signals[f"{name}, best"] = max(found)
        signals[f"{name}, worst"] = max(worth - each for worth, each in zip(worths, found, strict=True))
    return signals
