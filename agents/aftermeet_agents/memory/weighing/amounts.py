"""Pairs a sum or a count that a fact set with another one in the action."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial
from itertools import combinations, product

from aftermeet_agents.domain.rules import PERCENT
from aftermeet_agents.memory.comparing.against_figures import FARTHEST, FARTHEST_OVER, in_full, lends, on_basis
from aftermeet_agents.memory.comparing.clauses import Clause
from aftermeet_agents.memory.comparing.cues import says, says_more
from aftermeet_agents.memory.comparing.figures import Bound, Figure, as_meant
from aftermeet_agents.memory.comparing.subjects import is_for_something_else
from aftermeet_agents.memory.weighing.sides import Side, Signals, Tension, neighbours
from aftermeet_agents.memory.weighing.sorts import Sorts

MOST = 4
CAPPED = 4
"""How much likelier a word such as "tops" makes it that a figure is a limit."""
_INSTALMENTS = (2, 3, 4, 12)


def other_amounts(fact: Side, deed: Side, sorts: Sorts) -> Iterator[Tension]:
    settled, now = fact.position, deed.position
    earlier = [figure for clause in settled.nearby for figure in clause.figures]
    heard = [figure for clause in deed.lending for figure in clause.figures]
    present = [clause for clause in deed.lending if not says("past", clause.text)]
    lent = [figure for clause in present if lends(clause, settled, now) for figure in clause.figures]
    own, heard, lent = (as_meant(each, settled.figures) for each in (now.figures, heard, lent))
    own, heard, lent = ([in_full(each, settled.figures) for each in part] for part in (own, heard, lent))
    later = [figure.value for clause in fact.sequel for figure in clause.figures]
    said, titled = [*own, *heard], {figure.value for clause in deed.title for figure in clause.figures}
    olds = _distinct(as_meant(settled.figures or earlier, said))
    # The "one" of "eight to one class" only says what the other figure is for.
    olds = [each for each in olds if each.value != 1] or olds
    pledged = [each for each in own if any(each.clause == clause.text for clause in deed.pledge)]
    close = [each for each in heard if any(each.clause == clause.text for clause in present if clause in deed.close)]
    news = _distinct(own if now.typed and own else [*pledged, *own, *lent, *close])
    for first, new in product(olds, [*news, *_totals(news if now.typed else said)]):
        old = _each(in_full(first, said))
        value = _value(old, new, said)
        bound, is_total = _bound(old, fact, sorts), new not in news
        if not value or not old.value or old.value == new.value or _complies(old, value, bound):
            continue
        values = [_value(old, each, said) for each in news]
        if is_total and (bound != "most" or any(each and each > old.value for each in values)):
            continue
        # "Trim it to fourteen" is not charged with the nineteen that it trims.
        is_meant = is_total or new.value in titled or new in pledged
        settles = () if is_meant else (each for each in own if each.value in titled or each in pledged)
        if any(_complies(old, _value(old, each, said), bound) and each.unit in ("", old.unit) for each in settles):
            continue
        distance = abs(math.log(value / old.value))
        # That each part of a total keeps within the limit is no excuse.
        kept = [] if is_total else [each for each in said if _complies(old, _value(old, each, said), bound)]
        is_settled = any(each.value == new.value for each in settled.figures)
        if is_settled or (bound == "exact" and _follows_from(old, new, said, [*settled.figures, *earlier])):
            continue
        signals: Signals = {
            **deed.places(partial(_gives, new)),
            "sort": sorts["amount"] + sorts["limit"],
            "sort of sum" if bound == "exact" else "sort of limit": sorts["amount" if bound == "exact" else "limit"],
            "total": is_total,
            "pledge complies": any(each in kept for each in pledged),
            "talk complies": any(each.value != new.value for each in kept),
            "even part": old.value % value == 0 and old.value / value in _INSTALMENTS and not old.per,
            "rescaled": value != new.value,
            "bare": not new.unit,
            "old is bare": not old.unit,
            "percent": old.unit == "%",
            "another in the title": bool(titled) and new.value not in titled and not is_total,
            "one complies": any(each in kept for each in own),
            "old borrowed": not settled.figures,
            "limit": bound != "exact",
            "lower": bound == "exact" and value < old.value,
            "new is a limit": new.bound != "exact",
            "same unit": bool(old.unit) and old.unit == new.unit,
            "other unit": bool(old.unit and new.unit) and old.unit != new.unit,
            "other basis": old.per != new.per,
            "distance" if bound == "exact" else "excess": min(distance, 3),
            "far": distance > math.log(FARTHEST if bound == "exact" else FARTHEST_OVER),
            "multiple": value % old.value == 0,
            "small": not new.is_money and new.value < 3,
            "old in the talk": any(each.value == old.value for each in said),
            "named afterwards": new.value in later,
            "weighed earlier": new.value not in later and any(each.value == new.value for each in earlier),
            "under a likely limit": sorts["limit"] * (bound == "exact" and value < old.value),
            "adds up": any(
                abs(old.value - new.value) == each.value for each in (*said, *earlier) if each.value != value
            ),
            "rival figures": min(len(olds) - 1, 2),
            "for something else": is_for_something_else(new, settled, now),
            "income": says_more("income", now.text, settled.text),
        }
        yield Tension("amount", _reason(old, new, value, bound), signals | neighbours(new.clause, new.start, new.end))


def _gives(figure: Figure, clause: Clause) -> bool:
    return figure.clause == clause.text or any(each.value == figure.value for each in clause.figures)


def _totals(figures: Sequence[Figure]) -> Iterator[Figure]:
    """Two of a kind may pass a limit together."""
    for one, other in combinations(_distinct(figures), 2):
        is_alike = one.is_money == other.is_money and (one.unit == other.unit or not (one.unit and other.unit))
        # A title repeats the figure of its quote, and may leave out the unit.
        if is_alike and one.value != other.value:
            yield replace(one, value=one.value + other.value, text=f"{one.text} with {other.text}")


def _follows_from(old: Figure, new: Figure, said: Sequence[Figure], earlier: Sequence[Figure]) -> bool:
    """It is so many times the settled sum, a percentage of it that was named, or one of the parts that make it up."""
    counts = (
        each.value / (30 if each.unit == "day" and "month" in old.per else 1) for each in said if not each.is_money
    )
    shares = (old.value * each.value / 100 for each in (*said, *earlier) if each.unit == PERCENT != old.unit)
    rest = (each.value for each in said if each.is_money and (each.clause, each.start) != (new.clause, new.start))
    return new.is_money and (
        any(new.value == old.value * count for count in counts)
        or any(new.value in (share, old.value - share) for share in shares)
        or old.value - new.value in rest
    )


def _each(figure: Figure) -> Figure:
    """ "$2,000 per machine" is for each, whatever the thing."""
    is_each = figure.is_money and not figure.per and re.match(r" (?:per|an?) \w", figure.clause[figure.end :])
    return replace(figure, per=frozenset({"item"})) if is_each else figure


def _distinct(figures: Sequence[Figure]) -> list[Figure]:
    found: dict[tuple[Decimal, str], Figure] = {}
    for figure in figures:
        found.setdefault((figure.value, figure.unit), figure)
    return list(found.values())[:MOST]


def _value(old: Figure, new: Figure, said: Sequence[Figure]) -> Decimal | None:
    """On the basis of `old`. Counts of things with two names, as seats and guests, may count the same."""
    if old.is_money and old.per and new.unit and not new.is_money:
        return None
    if values := on_basis(old, [new], [each for each in said if not each.is_money]):
        return values[0][1]
    if old.is_money and new.is_money and old.per and new.per and len({old.unit, new.unit} - {""}) < 2:
        # One says "each" and the other "a month", and both may mean both.
        return new.value if {"item", "person"} & (old.per ^ new.per) else None
    is_measured = old.is_money or new.is_money or {old.unit, new.unit} & {"%", "minute", "day"}
    is_unlike = "person" in (old.unit, new.unit) and "item" in (old.unit, new.unit)
    return None if is_measured or is_unlike else new.value


def _complies(old: Figure, value: Decimal | None, bound: Bound) -> bool:
    return bool(value and {"exact": value == old.value, "most": value <= old.value, "least": value >= old.value}[bound])


def _bound(figure: Figure, fact: Side, sorts: Sorts) -> Bound:
    if figure.bound != "exact":
        return figure.bound
    if fact.says("least"):
        return "least"
    is_capped = fact.says("ceiling") or fact.says("capping") or any(says("ceiling", each.text) for each in fact.sequel)
    return "most" if sorts["limit"] * (1 + CAPPED * is_capped) > sorts["amount"] else "exact"


def _reason(old: Figure, new: Figure, value: Decimal, bound: Bound) -> str:
    said = new.text if value == new.value else f"{new.text}, which comes to {round(value):,},"
    return {
        "exact": f"{new.text}, not {old.text}",
        "most": f"{said} is over the {old.text} limit",
        "least": f"{said} is under the {old.text} minimum",
    }[bound]
