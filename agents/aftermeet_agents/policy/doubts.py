"""Tells when a price that breaks a limit may not be the one that is paid. In doubt, the check stays silent."""

from collections.abc import Sequence

from aftermeet_agents.domain.rules import PERCENT
from aftermeet_agents.policy.concepts import SETTINGS, overlap
from aftermeet_agents.policy.cues import says
from aftermeet_agents.policy.forms import forms_in
from aftermeet_agents.policy.prices import Price, prices_in
from aftermeet_agents.policy.scenes import Scene


def is_in_doubt(price: Price, prices: Sequence[Price], scene: Scene, *, is_for_anything: bool) -> bool:
    """`is_for_anything` if the limit is not known to be for this thing in particular."""
    if price.remark not in scene.talk or scene.deed.drafted_title:
        return False
    return (
        _is_lowered(price, scene)
        or any(says("misspoke", each.text) for each in scene.talk if each.line > price.remark.line)
        or _is_answered_with_the_rule(price, scene)
        or _is_passed_over(price, prices, scene, is_for_anything)
    )


def _is_answered_with_the_rule(price: Price, scene: Scene) -> bool:
    """And what is then promised pays for nothing."""
    replies = scene.talk[scene.talk.index(price.remark) + 1 :]
    own = [remark for remark in (price.remark, *replies) if remark in scene.deed.own]
    if says("proposing", price.remark.text) and replies and says("limit", replies[0].text):
        return not any(says("anyway", remark.text) for remark in replies)
    is_defied = any(each.spends or each is price.remark for each in own) or any(
        says("anyway", remark.text) for remark in replies
    )
    return not is_defied and any(says("limit", remark.text) for remark in replies)


def _is_lowered(price: Price, scene: Scene) -> bool:
    """Part of it is taken off or borne by others, or a lower figure follows that names nothing else."""
    since = scene.talk[scene.talk.index(price.remark) :]
    rest = price.remark.text.partition(price.words)[2] if price.words else ""
    if price.amount.currency != PERCENT and any(
        says("reduced", text) for text in (rest, *(each.text for each in since[1:] if not each.text.endswith("?")))
    ):
        return True
    heard = {each.remark for each in scene.prices}
    later = [each for each in prices_in(price.remark) if each.words in rest]
    later += [each for remark in since[1:] for each in prices_in(remark)]
    lower = [
        each
        for each in later
        if each.amount.value < price.amount.value and each.amount.currency in (None, price.amount.currency)
    ]
    return any(
        (
            says("settling", each.words if each.remark is not price.remark else price.remark.text)
            and not each.amount.per[len(price.amount.per) :]
        )
        or (each.remark not in heard and not each.stands_apart and 3 * each.amount.value > price.amount.value)
        for each in lower
    )


def _is_passed_over(price: Price, prices: Sequence[Price], scene: Scene, is_for_anything: bool) -> bool:
    """The deed names what another price is for. If it names none, "it" is the last."""
    own = scene.deed.own
    if len(prices) < 2 or any(says("both", remark.text) for remark in own):
        return False
    if price not in prices:
        # Their sum is not what is paid if the deed names its own.
        return prices[0].has_own_subject and prices[-1].remark in scene.deed.pledge and prices[0].remark not in own
    if not price.amount.per and any(each.amount.per and says("addition", each.words) for each in prices):
        return True
    named = [each for each in prices if _is_named(each, scene)]
    if price.has_own_subject and any(each.remark in scene.deed.pledge for each in prices):
        return price.remark not in scene.deed.pledge
    return price not in named if named else is_for_anything and price.remark is not prices[-1].remark


def _is_named(price: Price, scene: Scene) -> bool:
    own = scene.deed.pledge
    things = [thing for remark in own for thing in remark.things]
    forms = forms_in(price.words) - SETTINGS
    return price.remark in own or overlap(price.things, things) or any(forms & remark.forms for remark in own)
