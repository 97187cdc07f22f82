"""Has the reader look over the breaches that the words show, and the likeliest breaches that they leave open."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from aftermeet_agents.domain.rules import Breach
from aftermeet_agents.policy.bans import ban_breached, is_on_an_act
from aftermeet_agents.policy.book import Book
from aftermeet_agents.policy.statements import sentences_of
from aftermeet_agents.policy.talk import Deed, Remark
from aftermeet_agents.policy.telling import told
from aftermeet_agents.reading import Pair, Reading

MOST_READ = 6
DROPPED, BANNED, OVERSPENT = -3.0, 3.1, 1.5
"""The log odds below which a flag is dropped, and above which a suspected ban, or limit, is broken."""
SHORT_CLAUSE = 300
"""In bytes. Such a clause of two sentences is read whole, since the other may make an exception."""


class Suspect(NamedTuple):
    likeness: int
    deed: Deed
    breach: Breach


def looked_over(
    found: Mapping[Deed, list[Breach]],
    suspects: Iterable[Suspect],
    remarks: Sequence[Remark],
    book: Book,
    reading: Reading,
) -> dict[Deed, list[Breach]]:
    """Only a loosely matched ban is doubted. About sums, days and plain matches, the reader errs more than code."""
    broken = {breach.sentence for breaches in found.values() for breach in breaches}
    bans = (ban.subject.rule for ban in book.bans.all if ban.subject.rule.sentence in broken)
    loose = {ban_breached(rule, is_loose=True) for rule in bans if is_on_an_act(rule)}
    doubted = {
        (deed, breach): _pair(breach, deed, remarks)
        for deed in found
        if deed.is_as_heard
        for breach in found[deed]
        if breach in loose
    }
    likeliest = sorted(suspects, key=lambda each: -each.likeness)[:MOST_READ]
    suspected = {(deed, breach): _pair(breach, deed, remarks) for _, deed, breach in likeliest}
    odds = reading.of([*doubted.values(), *suspected.values()])

    dropped = {key for key, pair in doubted.items() if odds.get(pair, 0) < DROPPED}
    kept = {deed: [each for each in breaches if (deed, each) not in dropped] for deed, breaches in found.items()}
    for (deed, breach), pair in sorted(suspected.items(), key=lambda each: -odds.get(each[1], 0)):
        if odds.get(pair, 0) > (OVERSPENT if breach.amount else BANNED) and not kept[deed]:
            kept[deed] = [breach]
    return kept


def _pair(breach: Breach, deed: Deed, remarks: Sequence[Remark]) -> Pair:
    clause = breach.clause
    is_short = len(clause.excerpt.encode()) <= SHORT_CLAUSE and breach.sentence in clause.excerpt
    is_short = is_short and len(sentences_of(clause.excerpt.replace("\n", " "))) <= 2
    ground = f"{clause.section or clause.title}: {' '.join((clause.excerpt if is_short else breach.sentence).split())}"
    return ground, told(deed, remarks, [each.text for each in (deed.title, *deed.typed)])
