"""Signals of whether two passages are about one thing, and of what sort of remark each is."""

import re
from collections.abc import Iterable

from aftermeet_agents.meeting.builtin.korean.lexicon import VERBAL_NOUNS
from aftermeet_agents.memory.comparing.cues import says, says_more
from aftermeet_agents.memory.comparing.phrases import Word
from aftermeet_agents.memory.comparing.subjects import Tie, are_told_apart, has_other_topic, telling, tie_between
from aftermeet_agents.memory.comparing.vocabulary import vocabulary
from aftermeet_agents.memory.weighing.sides import Side, Signals, weight, words_of
from aftermeet_agents.policy.cues import says as says_in_policy

PLENTY = 2.5
"""More shared words than this say no more."""
ONE_PHRASE = 15
"""In characters."""
_NUMBERED = re.compile(r"(\d+)(학년|학기|분기|호점|호기|공장|팀|차|라인)")
OF_THE_ACTION = ("winding_up", "beside", "side_work", "mentioning", "part", "stopping", "denial", "inquiring")
"""Cues that count where the fact has not the same."""
OF_THE_PLEDGE = ("undoing", "declining", "preparing", "committing", "inquiring", "winding_up", "reducing")


def shared_signals(fact: Side, deed: Side) -> Signals:
    old, new = fact.position, deed.position
    tie, anywhere = tie_between(old, new), deed.whole.amount(fact.whole.words)
    subject, asked = old.subject or old.around, fact.afterthoughts
    titled = [word for word in words_of(deed.title) if word in new.subject]
    things = [word for word in _nouns(titled) if word.key not in vocabulary().carriers]
    head = [word for word in _nouns(subject) if word.phrase == _nouns(subject)[0].phrase][:3]
    strange, pledges = _strange_things(fact, deed), "\n".join(deed.pledges)
    return {
        "own words shared": min(deed.own.amount(fact.own.words), PLENTY) / PLENTY,
        "fact's words in the talk": min(deed.whole.amount(fact.own.words), PLENTY) / PLENTY,
        "a word shared": min(anywhere, 1),
        "two words shared": min(max(anywhere - 1, 0), 1),
        "action strange": min(sum(weight(word) for word in new.subject if not fact.whole.holds(word)), 4) / 2,
        "title strange": min(sum(not fact.whole.touches(word) for word in things), 2),
        "object strange": bool(things) and not fact.whole.touches(things[0]),
        "head missing": bool(head) and not deed.whole.touches(head[-1]),
        "both strange": bool(things and head) and not (fact.whole.touches(things[0]) or deed.whole.touches(head[-1])),
        "bare action": not (fact.whole.amount(deed.own.words) or new.choices or new.figures or new.times),
        "talk known": fact.whole.share(deed.around.words),
        "compound shared": not fact.compounds.isdisjoint(deed.compounds),
        "other modifier": _has_other_modifier(fact, deed, {word.key for word in fact.whole.words}),
        "other head": _has_other_head(fact, deed),
        "told apart": are_told_apart(old, new) or _are_numbered_apart(old.text, new.text),
        "other topic": bool(strange) and has_other_topic(new, fact.whole.words),
        "fair tie": tie >= Tie.FAIR,
        "exempt": any(deed.whole.holds(word) == 1 for word in old.exempt),
        "asked about and left out": min(sum(deed.pledged.amount(words) for words, is_in in asked if not is_in), 1.5),
        "left out in the talk": min(sum(deed.near.amount(words) for words, is_in in asked[:2] if not is_in), 1.5),
        "lead-up in the pledge": min(
            deed.pledged.amount(word for word in fact.before.words if not fact.own.holds(word)), 1.5
        ),
        "lead-up in the talk": min(
            deed.whole.amount(word for word in fact.before.words if not fact.own.holds(word)), 1.5
        ),
        "subject only in the talk": bool(deed.whole.amount(subject)) and not deed.pledged.amount(subject),
        "strange topic": any(word.marker in ("은", "는") for word in strange),
        "strange purpose": any(word.marker == "for" for word in strange),
        "strange and known": any(
            word.phrase == each.phrase and 0 < abs(word.start - each.start) < ONE_PHRASE and fact.whole.holds(each)
            for word in strange
            for each in deed.pledged.words
            if not each.is_verb
        ),
        "strange in the lead-up": min(sum(deed.around.holds(word) == 1 for word in strange), 2) / 2,
        "strange compound": any(map({word.key for word in strange}.issuperset, deed.compounds)),
        "points back": says("pronoun", pledges),
        "topic known": any(
            word.marker in ("은", "는") and fact.whole.holds(word) for word in _nouns(deed.pledged.words)
        ),
        "faint word shared": not fact.faint.isdisjoint(deed.faint),
        "own modifier": _has_other_modifier(fact, deed, {word.key for word in old.subject}),
        "modifier missing": bool(_unshared(fact, deed, 0) & {word.key for word in old.subject}),
        "side work in the talk": deed.says("side_work", nearby=True),
        "exemption made": fact.says("exempting", nearby=True),
        "left open": fact.says("undecided", nearby=True) or fact.says("undecided"),
        "set apart": deed.says("apart") or deed.says("apart", nearby=True),
        "as agreed": deed.says("complying") or deed.says("complying", nearby=True),
        "reversal": deed.says("reversal"),
        "committing": deed.says("committing"),
        "name kept in the pledge": any(deed.pledged.holds(word) == 1 for word in fact.held.words if word.is_name),
        "defiant": deed.says("reversal", nearby=True) or says_in_policy("sly", new.text),
        "event": new.is_event,
        "decision": not new.is_errand,
        "rambling": fact.rambles or deed.rambles,
        "short fact": len(telling(fact.own.words)) < 2,
        "choice kept": any(deed.held.holds(each.words[0]) == 1 for each in old.choices if each.is_firm),
        "figure kept": any(one.value == other.value for one in old.figures for other in new.figures),
        "korean": not old.text.isascii() and any(not word.text.isascii() for word in fact.own.words),
    }


def deed_signals(fact: Side, deed: Side) -> Signals:
    """Whether it carries something out, or only prepares, asks, refuses or tidies up."""
    old, new, pledges = fact.position.text, deed.position.text, "\n".join(deed.pledges)
    return {
        **{cue: deed.says(cue) and says_more(cue, new, old) for cue in OF_THE_ACTION},
        **{f"pledge {cue}": says(cue, pledges) and says_more(cue, pledges, old) for cue in OF_THE_PLEDGE},
        "only tells": says("telling", pledges) and not says("committing", pledges),
        **deed.wording,
    }


def _strange_things(fact: Side, deed: Side) -> list[Word]:
    """What the action is about, and the earlier talk never names."""
    things = (word for word in _nouns(deed.pledged.words) if word in deed.position.subject)
    known = vocabulary()
    return [
        word
        for word in things
        if not (fact.whole.touches(word) or word.key in known.carriers or word.key in known.objects)
    ]


def _nouns(words: Iterable[Word]) -> list[Word]:
    return [word for word in telling(words) if not (word.is_verb or word.is_name or word.key in VERBAL_NOUNS)]


def _are_numbered_apart(old: str, new: str) -> bool:
    """As "1학년" and "2학년" are."""
    ours, theirs = (set(_NUMBERED.findall(text)) for text in (old, new))
    return ours.isdisjoint(theirs) and not {kind for _, kind in ours}.isdisjoint(kind for _, kind in theirs)


def _has_other_modifier(fact: Side, deed: Side, heads: set[str]) -> bool:
    """As "the sales offsite" and "the design offsite" have."""
    return bool(_unshared(fact, deed, 0) & _unshared(deed, fact, 0) & heads)


def _has_other_head(fact: Side, deed: Side) -> bool:
    """As "the party's flowers" has, beside "the party"."""
    return bool(_unshared(deed, fact, 1))


def _unshared(side: Side, other: Side, place: int) -> set[str]:
    """The partner of each word that stands at `place` in a compound, and that the other side never says."""
    chosen = {word.key for choice in side.position.choices if choice.is_firm for word in choice.words}
    # "Customer" says little alone, but "customer webinar" is not "investor webinar".
    words = telling(side.whole.words) if place else side.whole.words
    strange = {word.key for word in words if not word.is_name and not other.whole.holds(word)} - chosen
    known = {word.key for word in other.whole.words}
    return {pair[1 - place] for pair in side.compounds if pair[place] in strange} & known
