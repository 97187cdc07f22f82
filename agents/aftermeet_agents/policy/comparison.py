"""Puts a price on the basis of a limit, and says how it breaks it."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from aftermeet_agents.domain.rules import Amount, Basis, Breach, Rule
from aftermeet_agents.language.amounts import say_amount
from aftermeet_agents.policy.concepts import INDIVIDUAL, SHARED, SHARES, is_among
from aftermeet_agents.policy.cues import says
from aftermeet_agents.policy.prices import Price
from aftermeet_agents.policy.terms import Topic, terms_in, things_in
from aftermeet_agents.policy.wording import whose_approval

_MONTHS: dict[str, int] = {"month": 1, "quarter": 3, "year": 12}
WILDLY_OVER = 200
"""A sum so many times a cap is a whole project's budget."""
SEVERAL = {"day": 2, "seat": 2, "person": 8}
"""A sum that names no basis, and is so many times a limit, may well be for several of them."""
_PERIODS = frozenset({"day", "week", *_MONTHS})
_ALIKE = {"item": "person", "night": "day"}


@dataclass(frozen=True)
class Comparison:
    rule: Rule
    limit: Amount
    cost: Amount
    """On the limit's basis."""

    @property
    def is_over(self) -> bool:
        return self.cost.value >= self.limit.value if self.rule.inclusive else self.cost.value > self.limit.value


def compare(rule: Rule, price: Price, what: Topic, counts: Mapping[str, int]) -> Comparison | None:
    """None where it would take a number that nobody said."""
    if (limit := rule.amount) is None or (
        rule.kind == "cap" and price.amount.value > WILDLY_OVER * limit.value > 0 and not limit.per
    ):
        return None
    is_individual = any(is_among(each, INDIVIDUAL) for each in what.concepts)
    is_shared = any(is_among(each, SHARED) for each in (*what.concepts, *things_in(terms_in(rule.subject))))
    is_total = says("whole", price.words)
    value, said = price.amount.value, {_ALIKE.get(basis, basis) for basis in price.amount.per}
    wanted = {_ALIKE.get(basis, basis): basis for basis in limit.per}
    number = {
        _ALIKE.get(basis, basis): counts[basis] for basis in ("day", "night", "item", "person") if basis in counts
    }
    number = {**counts, **number, **({"person": counts["item"]} if "item" in limit.per and "item" in counts else {})}
    if "item" in price.amount.per and "person" in limit.per and "person" not in price.amount.per:
        value /= counts.get("sharing", 1)
    if rule.kind == "cap" and is_total and not wanted and says("per_case", rule.sentence):
        value /= counts.get("item", 1)
    if "person" in wanted and not said and says("one_of_them", price.words):
        said = {"person"}
    is_allowance = bool(wanted.keys() & _MONTHS.keys()) and "person" not in counts and not said
    if is_individual and not is_allowance and not says("whole", rule.sentence) and (rule.kind == "cap" or wanted):
        wanted.setdefault("person", "item")
        if "day" in said and rule.kind == "cap" and not wanted.keys() - {"person"}:
            wanted["day"] = "night"
    if (have := said & _MONTHS.keys()) and (want := wanted.keys() & _MONTHS.keys()):
        value = value * _MONTHS[min(want)] / _MONTHS[min(have)]
        said = said - have | want
    for basis in wanted.keys() - said:
        is_rate = (
            basis == "person"
            and bool(said)
            and (is_individual or said <= _PERIODS)
            and not is_total
            and not says("for_all", price.words)
        )
        times_over = value / limit.value if limit.value else 0
        is_rate = is_rate and (times_over < SEVERAL["seat"] or not said <= _PERIODS or "day" in said)
        if basis in number and not is_rate:
            value /= number[basis]
        elif not is_rate and (
            times_over >= SEVERAL.get(basis, times_over + 1)
            or not _is_one(basis, wanted[basis], is_individual or not (is_shared or is_total), is_total)
        ):
            return None
    per: list[Basis] = list(limit.per)
    # Five bonuses are five payments, and five chairs are one purchase.
    are_separate = not SHARES.isdisjoint(things_in(terms_in(rule.subject))) and not says("whole", rule.sentence)
    for key, basis in {_ALIKE.get(basis, basis): basis for basis in price.amount.per}.items():
        months = number.get("month") or 12 * number.get("year", 0)
        times = counts.get(basis) or number.get(key) or (months // _MONTHS[key] if key in _MONTHS else 0)
        times = 0 if are_separate and key == "person" else times
        if key in said and key not in wanted:
            value *= times or 1
            per += [] if times else [basis]
    if "person" in wanted and not {"person", "item"} & {*per} and number.get("person", 1) > 1:
        per.append("item")
    return Comparison(rule, limit, Amount(value=value, currency=limit.currency, per=tuple(per)))


def _is_one(key: str, basis: str, is_individual: bool, is_total: bool) -> bool:
    """Whether a price that names no such basis is for one: one laptop, or all within one year."""
    if key == "person":
        return is_individual or basis == "item"
    return not is_total if key == "day" else key in _PERIODS


def breach_of(found: Comparison, said: Amount) -> Breach:
    rule, said = found.rule, said.but(currency=found.limit.currency or said.currency)
    rounded = found.cost.value.quantize(Decimal(1) if found.cost.currency == "KRW" else Decimal("0.01"))
    cost = say_amount(found.cost.but(value=rounded), "en")
    limit = say_amount(found.limit.but(per=()), "en")
    if found.cost.value != said.value:
        cost = f"{say_amount(said, 'en')} comes to {'' if rounded == found.cost.value else 'about '}{cost}, which"
    if rule.kind == "cap":
        message = f"{cost} is {'not under' if found.cost.value == found.limit.value else 'over'} the {limit} limit."
    elif found.limit.value:
        reach = f"{limit} or more" if rule.inclusive else f"over {limit}"
        message = f"{cost} is {reach}, so it needs {whose_approval(rule.approver)}."
    else:
        message = f"{cost} needs {whose_approval(rule.approver)}."
    return Breach(
        code="policy_violation" if rule.kind == "cap" else "policy_approval_needed",
        message=message,
        sentence=rule.sentence,
        clause=rule.clause,
        approver=rule.approver,
        amount=said,
    )
