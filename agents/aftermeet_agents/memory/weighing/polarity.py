"""Pairs what one side rules out with the other side's doing it."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from aftermeet_agents.memory.comparing.against_bans import is_in_force, only_mentions
from aftermeet_agents.memory.comparing.clauses import Ban
from aftermeet_agents.memory.comparing.cues import cue, says
from aftermeet_agents.memory.comparing.phrases import Word
from aftermeet_agents.memory.comparing.subjects import telling
from aftermeet_agents.memory.weighing.sides import Side, Signals, Tension
from aftermeet_agents.memory.weighing.sorts import Sorts

MOST = 4
IMPLIED = 0.25
"""How likely a fact has to be a ban, to be read as one although it has no word for that."""
UNDOES = "undoes it"


def done_anyway(fact: Side, deed: Side, sorts: Sorts) -> Iterator[Tension]:
    settled, now = fact.position, deed.position
    own = {ban.text for ban in settled.bans}
    nearby = [
        ban
        for clause in settled.nearby
        if not clause.is_aside
        for ban in clause.bans
        if ban.text not in own and ban.text.lower() not in settled.text.lower()
    ]
    # "Every contract goes through legal" rules something out with no word for it.
    is_implied = sorts["negation"] > IMPLIED and not (fact.is_negative or fact.will_not_stop)
    implied = [Ban(tuple(settled.words), (), (), settled.text, False)] * is_implied
    for ban in [*settled.bans, *implied, *nearby][:MOST]:
        words = telling(ban.words)
        if says("needless", ban.text) or (ban in nearby and (own or not deed.held.amount(words))):
            continue
        signals: Signals = {
            "borrowed": ban in nearby,
            "implied": ban in implied,
            "only keeps": ban in implied and fact.says("keeping"),
            "sort": sorts["negation"],
            **_likeness(words or fact.around.words, deed),
            "given up": ban.is_left,
            "stops": ban.stops,
            "unnamed": not words,
            "ban in the action": deed.held.share(ban.words),
            "name missing": any(word.is_name and not deed.whole.holds(word) for word in words),
            "new name": any(word.is_name and not fact.whole.holds(word) for word in now.words),
            "lapsed": not is_in_force(ban, settled, now),
            "day ruled out": bool(ban.times) and is_in_force(ban, settled, now),
            "conditional": bool(ban.unless),
            "only mentioned": only_mentions(ban, now),
            "action rules out": deed.is_negative and not (ban.unless or ban in implied),
            "not yet": says("unmet", f"{now.text}\n{now.context}"),
            "cleared": deed.says("cleared") or deed.says("cleared", nearby=True),
            "fact has a figure": bool(settled.figures),
        }
        yield Tension("ban", f"“{ban.text}” rules it out", signals)


def _likeness(banned: Sequence[Word], deed: Side) -> Signals:
    touched = [*map(deed.pledged.touches, banned)] or [0]
    return {"ban like the pledge": fmean(touched), "some like the pledge": max(touched)}


def undone(fact: Side, deed: Side, sorts: Sorts) -> Iterator[Tension]:
    now = deed.position
    stops = [(ban.text, ban.words, ban.stops) for ban in now.bans if not ban.is_left]
    if not stops and cue("ending").search(now.text):
        stops = [(now.text.partition("\n")[0], tuple(now.words), True)]
    for text, words, is_stop in stops[:MOST]:
        signals: Signals = {
            "stops": is_stop,
            "sort": sorts["negation"] * (not fact.is_negative or fact.says("keeping")),
            "in the pledge": any(text in each or each in text for each in deed.pledges),
            "kept": fact.says("keeping"),
            "kept in the talk": fact.says("keeping", nearby=True),
            "fact rules out": fact.is_negative,
            "fact will not stop": fact.will_not_stop,
            "stopped thing in the fact": fact.held.share(words),
            "other name": any(word.is_name and not fact.held.holds(word) for word in words),
            "fact has a value": bool(fact.position.figures or fact.position.times or fact.position.choices),
        }
        yield Tension("stop", f"“{text}” {UNDOES}", signals)
