"""Compares a price with the caps and thresholds that fit it best."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from aftermeet_agents.domain.rules import PERCENT, Breach, Rule
from aftermeet_agents.policy.book import Book
from aftermeet_agents.policy.commitment import is_acted_on
from aftermeet_agents.policy.comparison import Comparison, breach_of, compare
from aftermeet_agents.policy.cues import pattern, says
from aftermeet_agents.policy.doubts import is_in_doubt
from aftermeet_agents.policy.fitting import bought, limits_for, same_currency
from aftermeet_agents.policy.prices import Price
from aftermeet_agents.policy.quantities import counts_among, counts_in, sums_in, value_of
from aftermeet_agents.policy.scenes import Scene
from aftermeet_agents.policy.terms import terms_in, things_in

_FOR_EACH = re.compile(r"[가-힣](?<![식해수담할배정])당 ")
_COUNTER = re.compile(" ?(?:회선|[개명분장편점상곳건])$")
FAR_OFF = 7
"""A sum so many times a cap that was matched only loosely is for something else."""


def overspent(scene: Scene, book: Book) -> Iterator[tuple[Rule, Breach]]:
    prices = [price for price in (scene.current_prices() if book.limits.all else ()) if is_acted_on(price, scene)]
    if not prices:
        return
    together = _together([each for each in prices if not says("refundable", each.words)])
    is_one_purchase = any(says("addition", each.remark.text) for each in prices)
    is_paid_at_once = any(says("both", each.text) for each in scene.deed.own)
    for price in (*prices, *filter(None, [together])):
        what = bought(price, scene)
        fitting = limits_for(price, what, scene, book)
        if price is together and (not is_one_purchase or prices[-1].things not in ([], ["shipping"], prices[0].things)):
            fitting = [
                (fit, rule)
                for fit, rule in fitting
                if says("whole", rule.sentence)
                or ((is_paid_at_once or (is_one_purchase and fit < 1)) and rule.kind == "threshold")
            ]
        if price.things == ["deposit"] and says("refundable", price.words):
            fitting = [(fit, rule) for fit, rule in fitting if "deposit" in things_in(terms_in(rule.subject))]
        own = _counts(price, scene) if fitting else {}
        # A cap on the whole holds beside a cap on each.
        for kind, is_whole in (("cap", False), ("cap", True), ("threshold", False)):
            compared = [
                (fit, _with_earlier_spending(comparison, price, scene))
                for fit, rule in fitting
                if rule.kind == kind and _caps_the_whole(rule) == is_whole
                if (comparison := compare(rule, price, what, own))
            ]
            if broken := _broken(compared):
                is_for_anything = max(fit for fit, _ in compared) < 1
                is_loose = is_for_anything or scene.deed.is_decision
                is_far_off = is_loose and kind == "cap" and broken.cost.value >= FAR_OFF * broken.limit.value
                is_doubted = is_far_off or _may_be_for_several(broken, price, scene)
                if not is_doubted and not is_in_doubt(price, prices, scene, is_for_anything=is_for_anything):
                    yield broken.rule, breach_of(broken, price.amount)
                break


def possibly_overspent(scene: Scene, book: Book, rules: Sequence[Rule]) -> Iterator[tuple[Rule, Breach]]:
    """Of `rules`, those that the last price passes, together with every rule that the words put beside them."""
    prices = scene.current_prices()
    if not prices or scene.deed.only_prepares or is_in_doubt(prices[-1], prices, scene, is_for_anything=False):
        return
    price = prices[-1]
    what, counts = bought(price, scene), _counts(price, scene)
    named = [rule for _, rule in limits_for(price, what, scene, book)]
    for rule in (each for each in rules if same_currency(each, price)):
        rivals = {rule, *(each for each in (*named, *book.read_from(rule.clause.chunk_id)) if each.kind == rule.kind)}
        compared = {each: compare(each, price, what, counts) for each in rivals}
        if (own := compared[rule]) and all(each and each.is_over for each in compared.values()):
            yield rule, breach_of(own, price.amount)


def _may_be_for_several(found: Comparison, price: Price, scene: Scene) -> bool:
    """A Korean cap may be for each of anything ("객실당", "편당"). Then any number in the talk may share out a sum."""
    rule, is_undivided = found.rule, found.cost.value == price.amount.value
    if rule.kind != "cap" or not is_undivided or not _FOR_EACH.search(rule.sentence) or scene.deed.drafted_title:
        return False
    if {"person", "item"} & {*price.amount.per} or "짜리" in price.words or found.cost.value < 2 * found.limit.value:
        return False
    numbers = (each[0] for remark in scene.present for each in pattern("several").finditer(remark.text))
    return any(found.cost.value <= found.limit.value * value_of(_COUNTER.sub("", each)) for each in numbers)


def _counts(price: Price, scene: Scene) -> dict[str, int]:
    talk = [remark.text for remark in scene.present]
    talk += [scene.deed.title.text] * bool(scene.deed.drafted_title or not scene.talk)
    counts = counts_among(talk)
    if "person" in counts and says("sharing", " ".join(talk)):
        counts["sharing"] = counts["person"]
    return counts if scene.deed.drafted_title else counts | counts_in(price.words)


def _with_earlier_spending(found: Comparison, price: Price, scene: Scene) -> Comparison:
    """What the talk says has gone already counts towards a cap for the month or the year."""
    if found.rule.kind != "cap" or price.amount.per or {"month", "quarter", "year"}.isdisjoint(found.limit.per):
        return found
    texts = [each.text for each in scene.remarks if says("spent_so_far", each.text) and each is not price.remark]
    spent = [each.amount for text in texts for each in sums_in(text) if each.amount.currency == found.limit.currency]
    return replace(found, cost=found.cost.but(value=found.cost.value + spent[-1].value)) if spent else found


def _together(prices: Sequence[Price]) -> Price | None:
    """The sum of the parts, such as the food and the room."""
    if len(prices) < 2 or len({(each.amount.currency, each.amount.per) for each in prices}) > 1:
        return None
    if prices[0].amount.currency == PERCENT or any(says("whole", each.words) for each in prices):
        return None
    amount = prices[0].amount.but(value=sum(each.amount.value for each in prices))
    return Price(amount, prices[-1].remark, "", (), ())


def _caps_the_whole(rule: Rule) -> bool:
    return rule.kind == "cap" and not (rule.amount and rule.amount.per) and says("whole", rule.sentence)


def _broken(compared: Sequence[tuple[float, Comparison]]) -> Comparison | None:
    """Where the talk does not tell two rules apart, both have to be broken. Of tiers, the highest counts."""
    best = max((fit for fit, _ in compared), default=0)
    fitting = [each for fit, each in compared if fit == best]
    variants: dict[object, list[Comparison]] = {}
    for each in fitting:
        rule = each.rule
        key = (rule.subject.casefold(), rule.scope) if rule.kind == "cap" else rule.scope
        variants.setdefault(key, []).append(each)
    over = [[each for each in variant if _is_over(each, variant)] for variant in variants.values()]
    return max(chain(*over), key=lambda each: each.limit.value) if over and all(over) else None


def _is_over(found: Comparison, variant: Sequence[Comparison]) -> bool:
    rivals = [each for each in variant if found.rule.kind == "cap" and each.limit.per == found.limit.per]
    return found.is_over and all(each.is_over for each in rivals)
