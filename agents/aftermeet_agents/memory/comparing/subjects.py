"""Judges how surely two positions are about the same thing."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache

from aftermeet_agents.meeting.builtin.korean.lexicon import VERBAL_NOUNS
from aftermeet_agents.memory.comparing.choices import NAME, NAMED, Choice
from aftermeet_agents.memory.comparing.clauses import Clause
from aftermeet_agents.memory.comparing.cues import begins_with
from aftermeet_agents.memory.comparing.figures import Figure, Time
from aftermeet_agents.memory.comparing.phrases import Word
from aftermeet_agents.memory.comparing.position import Position
from aftermeet_agents.memory.comparing.vocabulary import vocabulary

HALF, THIRD, FIFTH = 0.5, 0.3, 0.2
FEW = 2
_DERIVED = frozenset({"r", "er", "ship", "ment"})
_TOPIC_MARKERS = frozenset({"은", "는"})


class Tie(IntEnum):
    NONE = 0
    FAINT = 1
    """They share a word."""
    FAIR = 2
    """They share their subject, if the nearby talk is counted."""
    CLOSE = 3
    """Their own words share it."""


def are_alike(one: Word, other: Word) -> bool:
    if one.key == other.key or one.key in other.kinds or other.key in one.kinds:
        return True
    if one.text.isascii() or other.text.isascii():
        if one.key[:4] != other.key[:4]:
            return False
        short, long = sorted((one.key, other.key), key=len)
        return len(short) > 3 and long.startswith(short) and long[len(short) :] in _DERIVED
    short, long = sorted((one.text, other.text), key=len)
    return len(short) > 1 and (long.startswith(short) or long.endswith(short))


def is_among(word: Word, others: Iterable[Word]) -> bool:
    return any(are_alike(word, other) for other in others)


class _Lookup:
    """`is_among` for many words. It compares pair by pair only where two words begin or end alike."""

    def __init__(self, words: Sequence[Word]) -> None:
        self.words = words
        self._keys = {word.key for word in words}
        self._kinds = {kind for word in words for kind in word.kinds}
        self._edges = {edge for word in words for edge in _edges(word)}

    def holds(self, word: Word) -> bool:
        if word.key in self._keys or word.key in self._kinds or not self._keys.isdisjoint(word.kinds):
            return True
        return not self._edges.isdisjoint(_edges(word)) and is_among(word, self.words)


def _edges(word: Word) -> tuple[str, ...]:
    return (word.key[:4],) if word.text.isascii() else (word.key[:4], word.text[:2], word.text[-2:])


@lru_cache(maxsize=4096)
def _talk_of(position: Position) -> _Lookup:
    return _Lookup([*position.subject, *position.around])


def share_of(words: Sequence[Word], others: Sequence[Word]) -> float:
    """How much of `words` is among `others`."""
    weights = {word.key: word.weight for word in words}
    found = {word.key for word in filter(_Lookup(others).holds, words)}
    return sum(weights[key] for key in found) / sum(weights.values()) if weights else 0


@lru_cache(maxsize=4096)
def tie_between(settled: Position, new: Position) -> Tie:
    ours, theirs = _talk_of(settled).words, _talk_of(new).words
    shared = list(filter(_talk_of(new).holds, ours))
    if not shared or are_told_apart(settled, new):
        return Tie.NONE
    if has_other_topic(new, ours):
        return Tie.FAINT
    own, their_own = telling(settled.subject), telling(new.subject)
    if not own and settled.subject and share_of(settled.subject, theirs) == 1:
        # "The weekly meeting" has only words that turn up anywhere, so all of them have to.
        if share_of(settled.subject, new.subject) == 1 and _count(their_own) < 2:
            return Tie.CLOSE
        if len(settled.subject) > 1 or any(each.is_firm and each.family in NAMED for each in settled.choices):
            return Tie.FAIR
    is_direct = any(is_among(word, new.subject) for word in own)
    if is_direct and share_of(settled.subject, new.subject) >= HALF:
        return Tie.CLOSE
    if not telling(shared) or (not is_direct and has_other_topic(settled, theirs)):
        return Tie.FAINT
    ours_found, theirs_found = share_of(own, theirs), share_of(their_own, ours)
    is_fair = (
        ours_found >= THIRD
        or (theirs_found >= (HALF if _count(own) > FEW else FIFTH) and (is_direct or _count(own) <= FEW))
        or (_count(telling(shared)) > 1 and bool(ours_found or theirs_found or _count(their_own) <= FEW))
        or (not own and _count(their_own) <= FEW)
    )
    return Tie.FAIR if is_fair else Tie.FAINT


def tie_of_statements(one: Position, other: Position) -> Tie:
    """The same either way round, and stricter, since one may replace the other."""
    for this, that in ((one, other), (other, one)):
        ours, theirs = telling(this.subject), telling(that.subject)
        if ours and (share_of(this.subject, that.subject) if theirs else share_of(ours, that.asked)) < THIRD:
            return Tie.NONE
    ties = tie_between(one, other), tie_between(other, one)
    return max(ties) if min(ties) >= Tie.FAIR else Tie.NONE


def _count(words: Iterable[Word]) -> int:
    return len({word.key for word in words})


def is_for_something_else(value: Choice | Figure | Time, settled: Position, new: Position) -> bool:
    """In "order the party's prizes from Acme", Acme is for the prizes and not for the party."""
    known = [*settled.words, *settled.subject, *settled.around]
    if not telling(known):
        return False
    holders = [each for each in new.clauses if value in (*each.choices, *each.figures, *each.times)]
    return bool(holders) and all(
        any(not is_among(head, known) and _claims(head, value, clause) for head in _heads(clause)) for clause in holders
    )


def _claims(head: Word, value: Choice | Figure | Time, clause: Clause) -> bool:
    if not head.text.isascii():
        is_one_day = isinstance(value, Time) and not value.when.said.repeat
        return is_one_day or begins_with("getting", clause.text[head.end :])
    return head.marker in {"for", "from"} if isinstance(value, Figure) else True


def _heads(clause: Clause) -> list[Word]:
    """The last noun of each phrase, where that says what a thing is."""
    chosen = {
        word.phrase for choice in clause.choices if choice.is_firm and choice.family in NAMED for word in choice.words
    }
    nouns = [word for word in clause.words if not (word.is_verb or word.is_name or word.key in VERBAL_NOUNS)]
    last = {word.phrase: word for word in nouns if word.phrase not in chosen and word.key not in vocabulary().carriers}
    return [word for word in telling(last.values()) if word.marker not in {"in", "at"}]


def telling(words: Iterable[Word]) -> list[Word]:
    """Without those that turn up whatever the subject."""
    return [word for word in words if word.weight == 1]


def has_other_topic(position: Position, others: Sequence[Word]) -> bool:
    heads = {(word.phrase, word.marker): word for word in position.subject if word.marker in _TOPIC_MARKERS}
    topic = telling(heads.values())
    return bool(topic) and not any(is_among(word, others) for word in topic)


def are_told_apart(one: Position, other: Position) -> bool:
    """As "the sales offsite" and "the design offsite" are."""
    lines = vocabulary().qualifies
    ours, theirs = (each.subject if telling(each.subject) else [*each.subject, *each.around] for each in (one, other))
    for word in ours:
        for its in theirs if word.key in lines else ():
            is_rival = word.key != its.key and lines[word.key] == lines.get(its.key)
            if is_rival and not is_among(word, theirs) and not is_among(its, ours):
                return True
    ours, theirs = [*one.subject, *one.around], [*other.subject, *other.around]
    if _names_another(one, theirs) and _names_another(other, ours):
        return True
    shared = {word.key for word in telling(one.subject or one.around) if is_among(word, theirs)}
    parted = set()
    for key in shared:
        first, second = modifiers_of(key, one), modifiers_of(key, other)
        if first and second and first[0].is_name == second[0].is_name and not is_among(first[0], second):
            is_foreign = not any(is_among(word, other.subject or theirs) for word in first)
            parted |= {key} if is_foreign and not any(is_among(word, one.subject) for word in second) else set()
    return bool(parted) and parted == shared


def _names_another(position: Position, others: Sequence[Word]) -> bool:
    """As "the Harris project" does: a name that says which, and is no choice."""
    names = [each.words[0] for each in position.choices if not each.is_firm and each.family == NAME]
    return bool(names) and not any(is_among(name, others) for name in names)


def modifiers_of(key: str, position: Position) -> list[Word]:
    for words in (position.subject, position.around):
        if places := [at for at, word in enumerate(words) if word.key == key]:
            pairs = ((words[at - 1], words[at]) for at in places if at)
            return [
                before
                for before, word in pairs
                if before.phrase == word.phrase and 0 <= word.start - before.end <= 1 and before.weight == 1
            ]
    return []
